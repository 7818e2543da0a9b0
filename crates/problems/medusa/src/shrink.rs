//! A smaller town first, then fewer warriors, fewer turns and fewer blocked cells.

use gridkit::{Grid, Pos};

use crate::generate::{reframed, route};
use crate::input::{CONTEST_SIDE, ROAD};
use crate::model::{self, Event, RULES};
use crate::{Answer, Input};

/// Single changes tried at most, so that a large town does not make thousands.
const MOST_SINGLE_CHANGES: usize = 24;

pub(crate) fn size(input: &Input, answer: &Answer) -> u64 {
    problemkit::size_by([
        input.side(),
        input.warriors.len(),
        answer.turns().len(),
        blocked(input).count(),
    ])
}

pub(crate) fn simpler(input: &Input) -> Vec<Input> {
    let mut inputs: Vec<Input> = shorter_walks(input).collect();
    inputs.extend(later_starts(input));
    inputs.extend(windows(input));
    inputs.extend(fewer_warriors(input));
    inputs.extend(squeezed(input));
    inputs.extend(fewer_blocks(input));
    inputs
}

/// 1, 2, 4, … below `limit`.
fn doublings(limit: usize) -> impl Iterator<Item = usize> {
    (0..).map(|power| 1 << power).take_while(move |&count| count < limit)
}

fn shorter_walks(input: &Input) -> impl Iterator<Item = Input> {
    let route = route(input);
    let ends = doublings(route.len()).chain(route.len().checked_sub(2));
    ends.map(move |end| Input { park: route[end], ..input.clone() })
}

/// The same walk from the end of a later turn, the latest first.
fn later_starts(input: &Input) -> Vec<Input> {
    let mut states = Vec::new();
    model::simulate(input, &RULES, |event| {
        if let Event::Played(scene, _, warriors) = event {
            states.push((scene.medusa, warriors.to_vec()));
        }
    });
    let turns_left = doublings(states.len()).map(|left| states.len() - 1 - left);
    let start_after = |turn: usize| {
        let (house, warriors) = states.get(turn)?.clone();
        Some(Input { house, warriors, ..input.clone() })
    };
    turns_left.chain([0]).filter_map(start_after).collect()
}

/// Smaller squares of the town, pushed to each side of the house and park.
fn windows(input: &Input) -> Vec<Input> {
    let (least, side) = (*CONTEST_SIDE.start(), input.side());
    let mut sides = vec![least, least + 1, least + 2, side / 2, side * 3 / 4, side - 1];
    sides.retain(|smaller| (least..side).contains(smaller));
    sides.sort_unstable();
    sides.dedup();
    let mut inputs = Vec::new();
    for smaller in sides {
        let starts = |a: i32, b: i32| {
            [(a.max(b) + 1 - smaller as i32).max(0), a.min(b).min((side - smaller) as i32)]
        };
        for row in starts(input.house.row, input.park.row) {
            for col in starts(input.house.col, input.park.col) {
                inputs.push(reframed(input, smaller, Pos::new(row, col)));
            }
        }
    }
    inputs.dedup();
    inputs
}

/// Without half of the warriors, a quarter, and so on down to one.
fn fewer_warriors(input: &Input) -> Vec<Input> {
    let count = input.warriors.len();
    let mut inputs = Vec::new();
    for length in doublings(count + 1).collect::<Vec<_>>().into_iter().rev() {
        for start in (0..count).step_by(length).take(MOST_SINGLE_CHANGES) {
            let mut fewer = input.clone();
            fewer.warriors.drain(start..count.min(start + length));
            inputs.push(fewer);
        }
    }
    inputs
}

/// Without one row and one column. Whoever stood there moves to the line before it.
fn squeezed(input: &Input) -> Vec<Input> {
    let side = input.side() - 1;
    let cuts = input.town.positions();
    let stride = (input.town.as_slice().len() / (4 * MOST_SINGLE_CHANGES)) | 1;
    let without = |cut: Pos| {
        let new = |at: i32, cut: i32| (at - i32::from(at >= cut)).max(0);
        let new = |cell: Pos| Pos::new(new(cell.row, cut.row), new(cell.col, cut.col));
        let old = |c: Pos| {
            Pos::new(c.row + i32::from(c.row >= cut.row), c.col + i32::from(c.col >= cut.col))
        };
        Input {
            town: Grid::from_fn(side, side, |cell| input.town[old(cell)]),
            house: new(input.house),
            park: new(input.park),
            warriors: input.warriors.iter().map(|&warrior| new(warrior)).collect(),
        }
    };
    cuts.step_by(stride).map(without).collect()
}

/// All road, then without half of the blocks, then without one.
fn fewer_blocks(input: &Input) -> Vec<Input> {
    let blocks: Vec<Pos> = blocked(input).collect();
    let (first_half, second_half) = blocks.split_at(blocks.len() / 2);
    let groups = [&blocks, first_half, second_half].into_iter();
    let paved = |cells: &[Pos]| {
        let mut paved = input.clone();
        for &cell in cells {
            paved.town[cell] = ROAD;
        }
        paved
    };
    groups.chain(blocks.chunks(1).take(MOST_SINGLE_CHANGES)).map(paved).collect()
}

fn blocked(input: &Input) -> impl Iterator<Item = Pos> {
    input.town.positions().filter(|&cell| !input.is_road(cell))
}
