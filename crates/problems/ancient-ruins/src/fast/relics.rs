//! Relics without a flood fill.
//!
//! A piece is in a relic exactly when it has two equal neighbours (a core), or is the equal
//! neighbour of a core:
//!
//! ```text
//! 3 3 1     equal neighbours:  1 2 0     cores:  . # .     relic:  # # .
//! 5 3 3                        1 2 1             . # .             . # #
//! 5 2 4                        1 0 0             . . .             . . .
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::input::SIDE;

/// What a step adds to a cell.
const UP: u32 = 1;
const RIGHT: u32 = SIDE as u32;
/// The cells from which that step stays on the board.
const HAS_UP: u32 = 0b01111_01111_01111_01111_01111;
const HAS_RIGHT: u32 = 0b00000_11111_11111_11111_11111;

/// The cells in relics, from the three bit planes of the pieces.
///
/// `Cells` is a `u32` for one board, or a vector of them for a board in each lane.
#[inline(always)]
pub(super) fn relics<Cells>([low, middle, high]: [Cells; 3]) -> Cells
where
    Cells: Copy + Not<Output = Cells> + BitAnd<u32, Output = Cells>,
    Cells: BitAnd<Output = Cells> + BitOr<Output = Cells> + BitXor<Output = Cells>,
    Cells: Shl<u32, Output = Cells> + Shr<u32, Output = Cells>,
{
    // The cells whose neighbour on that side is equal.
    let up = !((low ^ (low >> UP)) | (middle ^ (middle >> UP)) | (high ^ (high >> UP))) & HAS_UP;
    let right = !((low ^ (low >> RIGHT)) | (middle ^ (middle >> RIGHT)) | (high ^ (high >> RIGHT)))
        & HAS_RIGHT;
    let (down, left) = (up << UP, right << RIGHT);

    let cores = (up & down) | (left & right) | ((up | down) & (left | right));
    let above_or_below = (down & (cores << UP)) | (up & (cores >> UP));
    let beside = (left & (cores << RIGHT)) | (right & (cores >> RIGHT));
    cores | above_or_below | beside
}
