//! Known wrong readings, commonest first.

use gridkit::Dir4::{Left, Right};
use problemkit::Change::Delay;
use problemkit::{Game, Misread, Misreadings, Played};

use crate::input::Shark;
use crate::model::{Catch, Eat, Sea, Start, Swim};
use crate::words::{Step, misreading as wrong};

impl Misread for Sea {
    const MISREADINGS: Misreadings<Self> = &[
        (wrong::TURN_FORGOTTEN, &[Swim::replace(forget_turns)]),
        (wrong::SWIMS_ONLY_AFTER_A_CATCH, &[Swim::play_instead(swim_after_a_catch)]),
        (wrong::WRONG_PERIOD, &[Swim::before(|sea| reduce(sea, |along, _| 2 * along))]),
        (wrong::WRONG_PERIOD, &[Swim::before(|sea| reduce(sea, |along, _| along))]),
        (wrong::WRONG_PERIOD, &[Swim::before(|sea| reduce(sea, |_, across| 2 * across - 2))]),
        (wrong::TURNING_TAKES_A_STEP, &[Swim::replace(pause_to_turn)]),
        (wrong::LEFT_AND_RIGHT_SWAPPED, &[Start::after(swap_left_and_right)]),
        (wrong::EATS_BEFORE_ALL_HAVE_SWUM, &[Swim::replace(swim_in_place)]),
        // The last in the order of the cells, the last in that of the input, or the fastest.
        (wrong::WRONG_SHARK_SURVIVES, &[Swim::before(sort_by_cell), Eat::replace(keep_last)]),
        (wrong::WRONG_SHARK_SURVIVES, &[Eat::replace(keep_last)]),
        (wrong::WRONG_SHARK_SURVIVES, &[Eat::replace(keep_fastest)]),
        (wrong::EATER_GROWS, &[Eat::replace(grow)]),
        (wrong::CATCHES_WHOLE_COLUMN, &[Catch::replace(catch_all)]),
        (wrong::CATCHES_THE_LOWEST, &[Catch::replace(catch_lowest)]),
        (wrong::SWIMS_BEFORE_THE_CATCH, &[Delay { step: Step::Catch, until: Step::Eat }]),
    ];
}

fn forget_turns(sea: &mut Sea) {
    for shark in &mut sea.sharks {
        shark.cell = sea.grid.bounced(shark.cell, shark.dir, shark.speed).0;
    }
}

#[expect(clippy::unnecessary_wraps, reason = "it needs the game for the turn")]
fn swim_after_a_catch(game: &mut Game<'_, Sea>) -> Played {
    let column = game.turn() as i32 - 1;
    // Beside a late catch the shark is still in its column. That pair must not stop every shark.
    let is_still_to_come = game.in_column(column).next().is_some();
    if is_still_to_come || game.basket.last().is_some_and(|shark| shark.cell.col == column) {
        game.swim();
    }
    Ok(())
}

/// `period` gets the grid's sides along the shark's path and across it.
fn reduce(sea: &mut Sea, period: fn(u32, u32) -> u32) {
    for shark in &mut sea.sharks {
        let [along, across] = shark.sides(&sea.grid);
        shark.speed %= period(along, across);
    }
}

fn pause_to_turn(sea: &mut Sea) {
    for shark in &mut sea.sharks {
        for _ in 0..shark.speed % (2 * shark.sides(&sea.grid)[0]) {
            if sea.grid.contains(shark.cell.step(shark.dir)) {
                shark.cell = shark.cell.step(shark.dir);
            } else {
                shark.dir = shark.dir.reversed();
            }
        }
    }
}

fn swap_left_and_right(sea: &mut Sea) {
    for shark in sea.sharks.iter_mut().filter(|shark| matches!(shark.dir, Left | Right)) {
        shark.dir = shark.dir.reversed();
    }
}

/// The sharks swim one by one, and each meets whoever is on its new cell at that time.
fn swim_in_place(sea: &mut Sea) {
    let mut sizes = sea.largest();
    for shark in &mut sea.sharks {
        if sizes[shark.cell] == shark.size {
            sizes[shark.cell] = 0;
            (shark.cell, shark.dir) = sea.grid.bounced(shark.cell, shark.dir, shark.speed);
            sizes[shark.cell] = shark.size.max(sizes[shark.cell]);
        }
    }
    sea.sharks.retain(|shark| sizes[shark.cell] == shark.size);
}

fn sort_by_cell(sea: &mut Sea) {
    sea.sharks.sort_by_key(|shark| shark.cell);
}

fn keep_last(sea: &mut Sea) {
    let mut last = sea.grid.map(|()| 0);
    sea.sharks.iter().for_each(|shark| last[shark.cell] = shark.size);
    sea.sharks.retain(|shark| last[shark.cell] == shark.size);
}

fn keep_fastest(sea: &mut Sea) {
    let code = |shark: &Shark| [1, 2, 4, 3][shark.dir as usize];
    sea.sharks.sort_by_key(|shark| (shark.speed, code(shark), shark.size));
    keep_last(sea);
}

fn grow(sea: &mut Sea) {
    let mut sums = sea.grid.map(|()| 0);
    sea.sharks.iter().for_each(|shark| sums[shark.cell] += shark.size);
    sea.eat();
    // Sharks that have grown may be equally large, and then the first takes the sum.
    sea.sharks.iter_mut().for_each(|shark| shark.size = std::mem::take(&mut sums[shark.cell]));
    sea.sharks.retain(|shark| shark.size > 0);
}

fn catch_all(sea: &mut Sea, Catch { column }: Catch) {
    for _ in 0..sea.in_column(column).count() {
        sea.catch(column);
    }
}

fn catch_lowest(sea: &mut Sea, Catch { column }: Catch) {
    if let Some(lowest) = sea.in_column(column).max_by_key(|&shark| sea.sharks[shark].cell.row) {
        sea.basket.push(sea.sharks.remove(lowest));
    }
}
