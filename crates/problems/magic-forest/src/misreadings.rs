//! Known wrong readings, commonest first.

use gridkit::Dir4::{Down, Left, Right};
use gridkit::Pos;
use problemkit::Change::{After, Before, Replace};
use problemkit::{Misread, Misreadings, set};

use crate::model::{Forest, SKY, cross};
use crate::words::{Step, misreading as wrong};

impl Misread for Forest {
    const MISREADINGS: Misreadings<Self> = &[
        (wrong::ARM_MAY_STICK_OUT, &[set!(highest_rest = SKY)]),
        // The centre may then be outside too.
        (wrong::ARM_MAY_STICK_OUT, &[set!(highest_rest = SKY - 1)]),
        // A start that is too low and a range check that is too strict give much the same answers.
        (wrong::NO_ROLL_ABOVE, &[After(Step::Enter, |forest| forest.golem.centre.row += 1)]),
        (wrong::NO_ROLL_ABOVE, &[After(Step::Enter, |forest| forest.golem.centre.row += 2)]),
        (wrong::NO_ROLL_ABOVE, &[Replace(Step::Roll, |forest| roll_from_row(forest, SKY))]),
        (wrong::NO_ROLL_ABOVE, &[Replace(Step::Roll, |forest| roll_from_row(forest, SKY + 1))]),
        (wrong::NEGATIVE_ROWS, &[After(Step::Enter, wrap_rows), Before(Step::Stop, unwrap_rows)]),
        (wrong::REUSES_EARLIER_ROW, &[Replace(Step::Score, reuse_rows)]),
        (wrong::ONE_TRANSFER, &[After(Step::Walk, keep_neighbours)]),
        (wrong::LEAVES_ANYWHERE, &[Replace(Step::Walk, |forest| forest.spread(0, |_, _| true))]),
        (wrong::ONLY_FIRST_EXIT, &[Replace(Step::Walk, need_only_the_first_exit)]),
        (wrong::STARTS_IN_LOWEST_GAP, &[After(Step::Enter, jump_to_lowest_gap)]),
        (wrong::NEVER_CLIMBS, &[Replace(Step::Walk, never_climb)]),
        (wrong::EXITS_SURVIVE, &[Replace(Step::Clear, clear_golems_only)]),
        (wrong::ROLL_SKIPS_SIDESTEP, &[Replace(Step::Roll, roll_if_it_fits)]),
        (wrong::NO_DROP_AFTER_ROLL, &[Replace(Step::Drop, drop_at_first)]),
        (wrong::NO_TURN_ABOVE, &[After(Step::Roll, |forest| turn_back(forest, SKY - 1, 1))]),
        (wrong::TURNS_WRONG_WAY, &[After(Step::Roll, |forest| turn_back(forest, i32::MAX, 2))]),
        (wrong::EAST_FIRST, &[set!(sides = [Right, Left])]),
        (wrong::TOP_ROW_CLEARS, &[set!(highest_rest = SKY + 2)]),
    ];
}

fn roll_from_row(forest: &mut Forest, row: i32) {
    let side = forest.sides.into_iter().find(|&side| forest.can_roll(side));
    forest.roll_to(side.filter(|_| forest.golem.centre.row >= row));
}

fn drop_at_first(forest: &mut Forest) {
    if forest.rolled.is_none() {
        forest.drop_down();
    }
}

fn sky(forest: &Forest) -> impl Iterator<Item = Pos> + use<> {
    Pos::new(0, 0).rectangle(SKY as usize, forest.owner.cols())
}

/// In Python, the rows above the forest are its last rows.
fn wrap_rows(forest: &mut Forest) {
    for cell in sky(forest) {
        forest.owner[cell] = forest.owner[cell.steps(Down, forest.owner.rows() as i32 - SKY)];
    }
}

fn unwrap_rows(forest: &mut Forest) {
    sky(forest).for_each(|cell| forest.owner[cell] = None);
}

fn beside_exit(forest: &Forest) -> Vec<usize> {
    let cells = cross(forest.golem.exit_cell());
    cells.into_iter().filter_map(|cell| forest.golem_at(cell)).collect()
}

fn reuse_rows(forest: &mut Forest) {
    let rows = beside_exit(forest).into_iter().map(|golem| forest.settled[golem].spirit_row);
    forest.end_in(rows.fold(forest.golem.bottom_row(), i32::max));
}

fn keep_neighbours(forest: &mut Forest) {
    let near = beside_exit(forest);
    forest.reached.retain(|golem| near.contains(golem));
}

fn need_only_the_first_exit(forest: &mut Forest) {
    let own = Some(forest.settled.len() - 1);
    forest.spread(0, |forest, cell| forest.is_exit[cell] || forest.golem_at(cell) != own);
}

fn fits(forest: &Forest, centre: Pos) -> bool {
    cross(centre).into_iter().all(|cell| forest.owner.get(cell) == Some(&None))
}

fn jump_to_lowest_gap(forest: &mut Forest) {
    let column = forest.golem.centre.ray(Down).take(forest.owner.rows());
    let lowest = column.filter(|&centre| fits(forest, centre)).last();
    forest.golem.centre = lowest.unwrap_or(forest.golem.centre);
}

/// The search keeps to the rows from the spirit's first centre down.
fn never_climb(forest: &mut Forest) {
    let top = forest.golem.centre.row;
    forest.spread(top, |forest, cell| forest.is_exit[cell] && cell.row >= top);
}

fn clear_golems_only(forest: &mut Forest) {
    forest.settled.clear();
    forest.owner = forest.owner.map(|_| None);
}

fn roll_if_it_fits(forest: &mut Forest) {
    let has_room = |&side: &_| fits(forest, forest.golem.centre.step(side).step(Down));
    forest.roll_to(forest.sides.into_iter().find(has_room));
}

/// Turns the exit back by `quarters` after a roll that ends in `last_row` or above it.
fn turn_back(Forest { golem, rolled, .. }: &mut Forest, last_row: i32, quarters: usize) {
    for _ in (0..quarters).filter(|_| golem.centre.row <= last_row) {
        golem.exit = match rolled {
            Some(Left) => golem.exit.turned_clockwise(),
            Some(_) => golem.exit.turned_anticlockwise(),
            None => golem.exit,
        };
    }
}
