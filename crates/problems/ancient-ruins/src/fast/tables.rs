//! The 27 rotations, worked out at compile time.

use super::{CELLS, LANES};
use crate::input::SIDE;

const ROTATIONS: usize = 27;

/// `SOURCES[rotation][cell]` is the cell whose piece the rotation brings to `cell`.
///
/// Rotations are in the order of the tie-break: angle, then column, then row. The spare lanes
/// repeat the first ones, and lose every tie with them.
pub(super) static SOURCES: [[u8; LANES]; LANES] = {
    let mut sources = [[0; LANES]; LANES];
    let mut index = 0;
    while index < LANES * LANES {
        let (rotation, cell) = (index / LANES, index % LANES);
        sources[rotation][cell] = source(rotation % ROTATIONS, cell) as u8;
        index += 1;
    }
    sources
};

/// One bit plane under every rotation. Aligned, so that no load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Images(pub(super) [u32; LANES]);

/// `COLUMN_IMAGES[column][bits]` is where the rotations take those bits of that column.
pub(super) static COLUMN_IMAGES: [[Images; 1 << SIDE]; SIDE] = {
    let mut images = [[Images([0; LANES]); 1 << SIDE]; SIDE];
    let mut index = 0;
    while index < LANES * CELLS {
        let (rotation, cell) = (index / CELLS, index % CELLS);
        let source = SOURCES[rotation][cell] as usize;
        let mut bits = 0;
        while bits < 1 << SIDE {
            let bit = (bits >> (source % SIDE)) as u32 & 1;
            images[source / SIDE][bits].0[rotation] |= bit << cell;
            bits += 1;
        }
        index += 1;
    }
    images
};

/// The index in reading order of each cell.
pub(super) const READING_ORDER: [u8; LANES] = {
    let mut order = [0; LANES];
    let mut cell = 0;
    while cell < CELLS {
        order[cell] = ((SIDE - 1 - cell % SIDE) * SIDE + cell / SIDE) as u8;
        cell += 1;
    }
    order
};

const fn source(rotation: usize, cell: usize) -> usize {
    let (left, bottom) = (rotation / 3 % 3, 2 - rotation % 3);
    // Within the block, rightwards and upwards.
    let (mut x, mut y) = ((cell / SIDE).wrapping_sub(left), (cell % SIDE).wrapping_sub(bottom));
    if x > 2 || y > 2 {
        return cell;
    }
    let mut quarter_turns = rotation / 9 + 1;
    while quarter_turns > 0 {
        (x, y) = (2 - y, x);
        quarter_turns -= 1;
    }
    (left + x) * SIDE + bottom + y
}
