//! Known wrong readings, commonest first.

use std::collections::VecDeque;

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::Pos;
use problemkit::Change::{After, Delay, Replace, Skip};
use problemkit::{Misread, Misreadings};

use crate::input::{HEAD, MIDDLE, TAIL};
use crate::model::Playground;
use crate::words::{Step, misreading as wrong};

impl Misread for Playground {
    const MISREADINGS: Misreadings<Self> = &[
        // What follows from it depends on the order in which the program tries directions.
        (wrong::TAIL_FOLLOWS_HEAD, &[After(Step::LineUp, |it| flood(it, [Up, Right, Down, Left]))]),
        (wrong::TAIL_FOLLOWS_HEAD, &[After(Step::LineUp, |it| flood(it, [Up, Down, Left, Right]))]),
        (wrong::TAIL_FOLLOWS_HEAD, &[After(Step::LineUp, |it| flood(it, [Right, Left, Down, Up]))]),
        (wrong::TAIL_FOLLOWS_HEAD, &[After(Step::LineUp, |it| flood(it, [Right, Down, Left, Up]))]),
        (wrong::FULL_TEAM_STANDS, &[Replace(Step::Move, move_if_free)]),
        (wrong::FULL_TEAM_GOES_BACKWARDS, &[Replace(Step::Move, move_back_if_full)]),
        (wrong::COUNTS_THROUGH_TAIL, &[Replace(Step::Score, |it| take_shortcut(it, true))]),
        (wrong::COUNTS_THROUGH_TAIL, &[Replace(Step::Score, |it| take_shortcut(it, false))]),
        (wrong::LINES_NOT_REVERSED, &[After(Step::Aim, |it| mirror(it, &[Left, Down]))]),
        (wrong::LINES_NOT_REVERSED, &[After(Step::Aim, |it| mirror(it, &[Left]))]),
        (wrong::LINES_NOT_REVERSED, &[After(Step::Aim, |it| mirror(it, &[Down]))]),
        (wrong::LAST_LINE_LOST, &[After(Step::Throw, lose_last_line)]),
        (wrong::LAST_LINE_IS_LAST_ROW, &[After(Step::Aim, throw_along_last_row)]),
        (wrong::SHORT_CYCLE, &[After(Step::Start, |it| it.period -= 1)]),
        (wrong::NO_SECOND_CYCLE, &[After(Step::Throw, lose_later_cycles)]),
        (wrong::WRONG_END, &[After(Step::Aim, |it| from_far_end(it, &[Up, Left]))]),
        (wrong::WRONG_END, &[After(Step::Aim, |it| from_far_end(it, &[Up, Down]))]),
        (wrong::SCORES_CELL_CODE, &[Replace(Step::Score, score_code)]),
        (wrong::REVERSES_FIRST, &[Delay { step: Step::Score, until: Step::Reverse }]),
        (wrong::NEVER_REVERSES, &[Skip(Step::Reverse)]),
    ];
}

/// A breadth-first search from each head, which on a full track goes both ways at once.
fn flood(ground: &mut Playground, order: [Dir4; 4]) {
    for index in 0..ground.teams.len() {
        let (people, mut next) = (&ground.teams[index], 0);
        let mut team = VecDeque::from([people[0]]);
        while let Some(&cell) = team.get(next) {
            for other in order.map(|dir| cell.step(dir)) {
                if people.contains(&other) && !team.contains(&other) {
                    team.push_back(other);
                }
            }
            next += 1;
        }
        ground.teams[index] = team;
    }
}

fn move_if_free(ground: &mut Playground) {
    for team in 0..ground.teams.len() {
        if !ground.is_full(team) {
            ground.advance(team);
        }
    }
}

fn move_back_if_full(ground: &mut Playground) {
    for index in 0..ground.teams.len() {
        if !ground.is_full(index) {
            ground.advance(index);
            continue;
        }
        let (board, team) = (&mut ground.board, &mut ground.teams[index]);
        team.rotate_left(1);
        for &cell in &*team {
            board[cell] = MIDDLE;
        }
        (board[team[0]], board[team[team.len() - 1]]) = (HEAD, TAIL);
    }
}

/// Either everybody counts the shorter way round a full track, or only the tail does.
fn take_shortcut(ground: &mut Playground, is_for_all: bool) {
    let Some((team, cell)) = ground.catch else { return };
    let (place, size) = (ground.place(), ground.teams[team].len() as u64);
    let is_short = ground.is_full(team) && (is_for_all || ground.board[cell] == TAIL);
    ground.total += if is_short { place.min(size + 2 - place) } else { place }.pow(2);
}

fn mirror(Playground { ball: (cell, dir), board, .. }: &mut Playground, sides: &[Dir4]) {
    let last = board.rows() as i32 - 1;
    *cell = match dir {
        _ if !sides.contains(dir) => *cell,
        Left | Right => Pos::new(last - cell.row, cell.col),
        Up | Down => Pos::new(cell.row, last - cell.col),
    };
}

fn from_far_end(Playground { ball: (cell, dir), board, .. }: &mut Playground, sides: &[Dir4]) {
    if sides.contains(dir) {
        (*cell, *dir) = (cell.steps(*dir, board.rows() as i32 - 1), dir.reversed());
    }
}

fn lose_last_line(ground: &mut Playground) {
    ground.catch.take_if(|_| ground.round.is_multiple_of(4 * ground.board.rows() as u32));
}

/// Round 4n becomes line 0, and in Python the row before the first is the last.
fn throw_along_last_row(ground: &mut Playground) {
    let side = ground.board.rows();
    if ground.round.is_multiple_of(4 * side as u32) {
        ground.ball = (Pos::new(side as i32 - 1, 0), Right);
    }
}

fn lose_later_cycles(ground: &mut Playground) {
    ground.catch.take_if(|_| ground.round > 4 * ground.board.rows() as u32);
}

fn score_code(ground: &mut Playground) {
    ground.total += ground.catch.map_or(0, |(_, cell)| u64::from(ground.board[cell]).pow(2));
}
