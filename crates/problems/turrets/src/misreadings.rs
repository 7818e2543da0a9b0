//! Known wrong readings, commonest first.

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::Pos;
use problemkit::Change::{After, Before, Replace};
use problemkit::{Misread, Misreadings, set};

use crate::model::Battle;
use crate::words::{Step, misreading as wrong};

impl Misread for Battle {
    const MISREADINGS: Misreadings<Self> = &[
        (wrong::SHELL_HURTS_ATTACKER, &[After(Step::Shell, include_attacker)]),
        // The last turret shoots itself, gains power in every turn, or gains it once.
        (wrong::LAST_TURRET_GOES_ON, &[Before(Step::Print, |it| go_on(it, |_, _, _| 0))]),
        (
            wrong::LAST_TURRET_GOES_ON,
            &[Before(Step::Print, |it| go_on(it, |power, gain, turns| power + gain * turns))],
        ),
        (
            wrong::LAST_TURRET_GOES_ON,
            &[Before(Step::Print, |it| go_on(it, |power, gain, _| power + gain))],
        ),
        // A search from a cell to itself finds an empty path, or none.
        (wrong::TARGETS_ITSELF, &[Replace(Step::Target, |it| it.pick_target(None))]),
        (
            wrong::TARGETS_ITSELF,
            &[
                Replace(Step::Target, |it| it.pick_target(None)),
                After(Step::Laser, |it| it.has_path &= it.attacker != it.target),
            ],
        ),
        (wrong::FIRST_TURN_IS_ZERO, &[After(Step::Boost, |it| it.last_attack[it.attacker] -= 1)]),
        (wrong::SAME_TIME_FOR_ALL, &[After(Step::Boost, |it| it.last_attack[it.attacker] = 1)]),
        (
            wrong::TIME_IGNORED,
            &[set!(attacker_ties[0] = |_, _| 0), set!(target_ties[0] = |_, _| 0)],
        ),
        (wrong::ATTACKER_LEAST_RECENT, &[set!(attacker_ties[0] = age)]),
        (wrong::TARGET_MOST_RECENT, &[set!(target_ties[0] = age)]),
        (wrong::ATTACKER_SMALLER_SUM, &[set!(attacker_ties[1] = |_, cell| -cell.row - cell.col)]),
        (wrong::ATTACKER_BY_ROW, &[set!(attacker_ties[2] = |_, cell| cell.row)]),
        (wrong::TARGET_BY_ROW, &[set!(target_ties[2] = |_, cell| cell.row)]),
        (wrong::LASER_ORDER, &[set!(laser_order = [Right, Down, Up, Left])]),
        (wrong::LASER_ORDER, &[set!(laser_order = [Down, Right, Up, Left])]),
        (wrong::LASER_ORDER, &[set!(laser_order = Dir4::ALL)]),
        (wrong::LASER_ORDER, &[set!(laser_order = Dir4::CLOCKWISE)]),
        (wrong::LASER_PASSES_BROKEN, &[Replace(Step::Laser, |it| it.aim_laser(|_| true))]),
        (wrong::SHELL_STOPS_AT_EDGE, &[After(Step::Shell, stop_at_the_edge)]),
        (wrong::TARGET_HIT_TWICE, &[After(Step::Shell, |it| it.splash.push(it.target))]),
        (wrong::TARGET_HIT_TWICE, &[After(Step::Laser, |it| it.splash.push(it.target))]),
        (
            wrong::NEGATIVE_IS_NOT_BROKEN,
            &[Replace(Step::Break, break_only_at_zero), After(Step::Repair, break_only_at_zero)],
        ),
        (wrong::REPAIRS_THOSE_INVOLVED, &[After(Step::Repair, |it| repair(it, it.attacker))]),
        (wrong::REPAIRS_THOSE_INVOLVED, &[After(Step::Repair, |it| repair(it, it.target))]),
        (wrong::REPAIRS_THOSE_INVOLVED, &[After(Step::Repair, repair_target_of_shell)]),
        (wrong::REPAIRS_THOSE_INVOLVED, &[Before(Step::Repair, |it| it.splash.clear())]),
    ];
}

fn age(battle: &Battle, cell: Pos) -> i32 {
    -battle.last_attack[cell]
}

fn include_attacker(battle: &mut Battle) {
    if battle.around_target().contains(&battle.attacker) {
        battle.splash.push(battle.attacker);
    }
}

/// `outcome` gives the last turret's power from its present one, N + M and the turns that are left.
fn go_on(battle: &mut Battle, outcome: fn(i32, i32, i32) -> i32) {
    let turns = (battle.last_turn - battle.turn) as i32;
    if let (&[last], 1..) = (&battle.standing[..], turns) {
        battle.powers[last] = outcome(battle.powers[last], battle.handicap(), turns);
    }
}

fn stop_at_the_edge(battle: &mut Battle) {
    battle.splash.retain(|cell| cell.squared_distance(battle.target) <= 2);
}

fn break_only_at_zero(battle: &mut Battle) {
    battle.standing.retain(|&cell| battle.powers[cell] != 0);
}

fn repair(battle: &mut Battle, cell: Pos) {
    battle.powers[cell] += i32::from(battle.powers[cell] > 0);
}

fn repair_target_of_shell(battle: &mut Battle) {
    if !battle.has_path {
        repair(battle, battle.target);
    }
}
