//! On a flat board with a closed border, a cell's open directions are one byte, so a shoal finds
//! its way without turning. Each cell's fish are counted once a turn, not once for each path.

use gridkit::{Bordered, Dir8, Pos};

use crate::input::{Answer, Input, SIDE};
use crate::model::{COUNTLESS, FRESH_SMELL, ORDER};

const BOARD: Bordered = Bordered::new(SIDE, SIDE, 1);
const CELLS: usize = BOARD.area();
/// The border smells for ever.
const BORDER: u32 = u32::MAX;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let index = |cell| BOARD.index(cell);
    let strides = Dir8::ALL.map(|dir| BOARD.stride(Pos::default().step(dir)));
    let ahead = |cell: usize, dir: usize| cell.wrapping_add_signed(strides[dir]);
    let inside: Vec<_> = Pos::default().rectangle(SIDE, SIDE).map(index).collect();
    // Each cell has the first turn, from 0, in which it does not smell.
    let (mut fish, mut clean_from) = ([[0_u64; 8]; CELLS], [BORDER; CELLS]);
    for &cell in &inside {
        clean_from[cell] = 0;
    }
    input.fish.iter().for_each(|&(cell, dir)| fish[index(cell)][dir as usize] += 1);

    let (mut shark, mut total) = (index(input.shark), input.fish.len() as u64);
    for turn in 0..input.turns {
        let (mut moved, mut counts) = ([[0; 8]; CELLS], [0; CELLS]);
        let mut is_open = clean_from.map(|from| from <= turn);
        is_open[shark] = false;
        for &cell in &inside {
            let open =
                (0..8).fold(0, |open, dir| open | u8::from(is_open[ahead(cell, dir)]) << dir);
            for (dir, &count) in fish[cell].iter().enumerate() {
                // With no way open, that is eight turns, and the fish face as before.
                let way = (dir + open.rotate_right(dir as u32).trailing_zeros() as usize) % 8;
                let to = if open == 0 { cell } else { ahead(cell, way) };
                moved[to][way] += count;
                counts[to] += count;
            }
        }

        let next = |cell| {
            let cells = ORDER.into_iter().map(move |dir| ahead(cell, Dir8::from(dir) as usize));
            cells.filter(|&cell| clean_from[cell] != BORDER)
        };
        let mut best = None;
        for first in next(shark) {
            for second in next(first) {
                for third in next(second) {
                    let meal =
                        counts[first] + counts[second] + counts[third] * u64::from(third != first);
                    if best.is_none_or(|(most, _)| meal > most) {
                        best = Some((meal, [first, second, third]));
                    }
                }
            }
        }
        let (meal, path) = best?;
        for cell in path.into_iter().filter(|&cell| counts[cell] > 0) {
            (moved[cell], clean_from[cell]) = ([0; 8], turn + FRESH_SMELL);
        }
        (shark, total) = (path[2], 2 * total - meal);
        if total > COUNTLESS {
            return None;
        }
        for &cell in &inside {
            fish[cell].iter_mut().zip(moved[cell]).for_each(|(copies, count)| *copies += count);
        }
    }
    Some(Answer { fish: total })
}
