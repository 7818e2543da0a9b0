//! Known wrong readings, commonest first.

use gridkit::{Dir4, Pos};
use problemkit::Change::{After, Before, Delay, Replace};
use problemkit::{Misread, Misreadings, set};

use crate::model::{Park, Runner};
use crate::words::{Step, misreading as wrong};

impl Misread for Park {
    const MISREADINGS: Misreadings<Self> = &[
        (wrong::BLOCKED_RUNNER_VANISHES, &[Before(Step::Flee, lose_blocked)]),
        // With his back to the edge, he either stays or runs off the board.
        (wrong::BLOCKED_RUNNER_TURNS, &[Before(Step::Bounce, turn_blocked)]),
        (wrong::BLOCKED_RUNNER_TURNS, &[Before(Step::Bounce, flee_backwards)]),
        (wrong::SEES_TO_THE_EDGE, &[set!(sight_length = 199)]),
        (wrong::HIDDEN_RUNNER_VANISHES, &[After(Step::Catch, |park| lose(park, Park::sees))]),
        (
            wrong::HIDDEN_RUNNER_VANISHES,
            &[After(Step::Catch, |park| lose(park, |park, cell| cell == park.seeker))],
        ),
        (wrong::FAR_RUNNER_VANISHES, &[After(Step::Alarm, |park| lose(park, is_far))]),
        // The test for the seeker is missing, or missing only after turning round.
        (wrong::RUNS_INTO_SEEKER, &[Replace(Step::Flee, run_blindly)]),
        (wrong::RUNS_INTO_SEEKER, &[Before(Step::Bounce, bounce_blindly)]),
        (wrong::TURN_IS_FORGOTTEN, &[After(Step::Flee, face_as_at_first)]),
        (wrong::FACES_OUTWARDS, &[After(Step::Face, face_outwards)]),
        (wrong::ONE_PER_CELL, &[Before(Step::Score, count_cells)]),
        (wrong::SEES_TWO_CELLS, &[set!(sight_length = 2)]),
        (wrong::OWN_CELL_UNSEEN, &[After(Step::Look, skip_own_cell)]),
        (
            wrong::OWN_CELL_UNSEEN,
            &[After(Step::Look, look_one_further), After(Step::Look, skip_own_cell)],
        ),
        (wrong::STARTS_UPWARDS, &[After(Step::Start, start_upwards)]),
        (wrong::TREE_BLOCKS_SIGHT, &[Before(Step::Catch, stop_at_a_tree)]),
        (wrong::LOOKS_BEFORE_TURNING, &[Delay { step: Step::Face, until: Step::Catch }]),
        // It happens at both ends, or only in the corner.
        (wrong::NO_TURN_AT_THE_ENDS, &[After(Step::Face, |park| keep_facing(park, &[0, 1]))]),
        (wrong::NO_TURN_AT_THE_ENDS, &[After(Step::Face, |park| keep_facing(park, &[1]))]),
        (wrong::TURNING_TAKES_A_TURN, &[Before(Step::Bounce, only_turn)]),
        (wrong::WRONG_REACH, &[set!(reach = u32::MAX)]),
        (wrong::WRONG_REACH, &[set!(reach = 2)]),
    ];
}

fn is_far(park: &Park, cell: Pos) -> bool {
    cell.manhattan(park.seeker) > park.reach
}

fn lose(park: &mut Park, is_lost: fn(&Park, Pos) -> bool) {
    for index in park.runners_where(|cell| is_lost(park, cell)) {
        park.runners[index].is_out = true;
    }
}

/// Lets `change` work on each runner who may move. It returns whether he still may.
fn for_near(park: &mut Park, change: fn(&Park, &mut Runner) -> bool) {
    let mut near = std::mem::take(&mut park.near);
    near.retain(|&index| {
        let mut runner = park.runners[index];
        let may_move = change(park, &mut runner);
        park.runners[index] = runner;
        may_move
    });
    park.near = near;
}

fn lose_blocked(park: &mut Park) {
    for_near(park, |park, runner| {
        runner.is_out = runner.ahead() == park.seeker;
        !runner.is_out
    });
}

fn turn_blocked(park: &mut Park) {
    for_near(park, |park, runner| {
        if runner.ahead() == park.seeker {
            runner.dir = runner.dir.reversed();
        }
        true
    });
}

fn flee_backwards(park: &mut Park) {
    for_near(park, |park, runner| {
        let is_blocked = runner.ahead() == park.seeker;
        if is_blocked {
            runner.dir = runner.dir.reversed();
            runner.cell = runner.ahead();
        }
        !is_blocked
    });
}

fn only_turn(park: &mut Park) {
    for_near(park, |park, runner| {
        let has_room = park.trees.contains(runner.ahead());
        if !has_room {
            runner.dir = runner.dir.reversed();
        }
        has_room
    });
}

fn bounce_blindly(park: &mut Park) {
    for_near(park, |park, runner| {
        let has_room = park.trees.contains(runner.ahead());
        if !has_room {
            runner.dir = runner.dir.reversed();
            runner.cell = runner.ahead();
        }
        has_room
    });
}

fn run_blindly(park: &mut Park) {
    park.near.iter().for_each(|&index| park.runners[index].cell = park.runners[index].ahead());
}

fn face_as_at_first(park: &mut Park) {
    for runner in &mut park.runners {
        if matches!(runner.dir, Dir4::Up | Dir4::Left) {
            runner.dir = runner.dir.reversed();
        }
    }
}

fn start_upwards(park: &mut Park) {
    park.runners.iter_mut().filter(|it| it.dir == Dir4::Down).for_each(|it| it.dir = Dir4::Up);
}

fn face_outwards(park: &mut Park) {
    if park.progress > park.route.len() / 2 {
        park.facing = park.route[park.route.len() - park.progress];
    }
}

/// `ends` counts halves of the route, so 0 is the centre and 1 is the corner.
fn keep_facing(park: &mut Park, ends: &[usize]) {
    if ends.iter().any(|end| park.progress == end * park.route.len() / 2) {
        park.facing = park.facing.reversed();
    }
}

fn skip_own_cell(park: &mut Park) {
    park.sight.retain(|&cell| cell != park.seeker);
}

fn look_one_further(park: &mut Park) {
    let next = park.seeker.steps(park.facing, park.sight_length);
    park.sight.extend(Some(next).filter(|&cell| park.trees.contains(cell)));
}

fn stop_at_a_tree(park: &mut Park) {
    if let Some(tree) = park.sight.iter().position(|&cell| park.trees[cell]) {
        park.sight.truncate(tree + 1);
    }
}

fn count_cells(park: &mut Park) {
    park.caught.sort_by_key(|&index| park.runners[index].cell);
    park.caught.dedup_by_key(|index| park.runners[*index].cell);
}
