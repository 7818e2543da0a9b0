//! A scent is one word on a walled board, and a shark chooses its way without a branch. A shark
//! that finds this turn's scent on its cell is out, so meetings need no board of their own.

use std::hint::select_unpredictable;

use gridkit::{Bordered, Dir4};

use crate::input::{Answer, Input};
use crate::model::MOST_TURNS;

/// The largest board that is read fits, with its walls and some spare rows.
const BOARD: Bordered = Bordered::new(62, 62, 1);
const WIDTH: usize = BOARD.width();
const CELLS: usize = BOARD.area();
/// A scent has its owner's index in the low half, and above it the turn in which it is gone.
const OWNER_BITS: u32 = u16::BITS;
/// Nobody's scent, which lasts for ever.
const WALL: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Shark {
    index: u16,
    cell: u16,
    dir: u8,
    orders: [[Way; 4]; 4],
}

/// A direction, above the distance from the cell over a shark to its neighbour in that direction.
type Way = u16;

pub(crate) fn solve(input: &Input) -> Answer {
    let mut scents = [WALL; CELLS];
    let mut sharks = vec![Shark::default(); input.dirs.len()];
    for (cell, &number) in input.cells.iter() {
        let cell = BOARD.index(cell);
        scents[cell] = 0;
        if let Some(index) = number.checked_sub(1) {
            let (dir, orders) =
                (input.dirs[index] as u8, input.orders[index].map(|order| order.map(way)));
            sharks[index] = Shark { index: index as u16, cell: cell as u16, dir, orders };
        }
    }
    // A scent that outlasts the game need last no longer.
    let duration = input.duration.min(MOST_TURNS + 1);
    for turn in 0..=MOST_TURNS {
        let fresh = (turn + duration) << OWNER_BITS;
        sharks.retain(|shark| {
            let scent = &mut scents[usize::from(shark.cell) % CELLS];
            let is_first = *scent < fresh;
            if is_first {
                *scent = fresh | u32::from(shark.index);
            }
            is_first
        });
        if sharks.len() == 1 {
            return Answer { turns: Some(turn) };
        }
        for shark in &mut sharks {
            shark.swim(&scents, (turn + 1) << OWNER_BITS);
        }
    }
    Answer { turns: None }
}

fn way(dir: Dir4) -> Way {
    const DISTANCES: [usize; 4] = [0, 2 * WIDTH, WIDTH - 1, WIDTH + 1];
    Way::from_be_bytes([dir as u8, DISTANCES[dir as usize] as u8])
}

impl Shark {
    /// Scents below `lasting` are gone. There is always a way: back, if no other.
    fn swim(&mut self, scents: &[u32; CELLS], lasting: u32) {
        let above = usize::from(self.cell).wrapping_sub(WIDTH) % CELLS;
        // Any byte indexes this many cells without a check.
        let near = &scents[above..][..256];
        let (mut free, mut own) = (Way::MAX, Way::MAX);
        for &way in self.orders[usize::from(self.dir) % 4].iter().rev() {
            let scent = near[usize::from(way as u8)];
            free = select_unpredictable(scent < lasting, way, free);
            own = select_unpredictable(scent as u16 == self.index, way, own);
        }
        let [dir, distance] = select_unpredictable(free == Way::MAX, own, free).to_be_bytes();
        (self.cell, self.dir) = ((above + usize::from(distance)) as u16, dir);
    }
}
