//! The solver that the binary runs. It works on bytes, so that a row turns and melts in a few instructions.

use gridkit::Grid;
use problemkit::Edition;

use crate::input::{Answer, Input};
use crate::model::measure;

/// The largest grid, with a border of cells without ice.
type Padded = [[u8; 66]; 66];

pub(crate) fn solve(input: &Input) -> Answer {
    let side = input.ice.rows();
    let [mut ice, mut turned]: [&mut Padded; 2] = [&mut [[0; 66]; 66], &mut [[0; 66]; 66]];
    for (row, values) in ice[1..].iter_mut().zip(input.ice.as_slice().chunks(side)) {
        row[1..=side].copy_from_slice(values);
    }
    for &level in &input.levels {
        // A block turns if its quarters move, and then their quarters, and so on. On Codetree only
        // the first of those happens.
        let depth = if input.edition == Edition::Codetree { 1 } else { level as usize };
        for half in (0..level).rev().take(depth).map(|exponent| 1 << exponent) {
            move_quarters(&mut ice[1..=side], half);
        }
        std::mem::swap(&mut ice, &mut turned);
        for (row, near) in ice[1..=side].iter_mut().zip(turned.windows(3)) {
            for col in 1..65 {
                let around = [near[0][col], near[2][col], near[1][col - 1], near[1][col + 1]];
                // A check for overflow would keep this from becoming vector code.
                let count = around.into_iter().fold(0, |count, ice| ice.min(1).wrapping_add(count));
                row[col] = near[1][col].saturating_sub(u8::from(count < 3));
            }
        }
    }
    measure(&Grid::from_fn(side, side, |at| ice[at.row as usize + 1][at.col as usize + 1].into()))
}

/// Moves the quarters of each block of side 2 × `half` one place clockwise, without turning them.
fn move_quarters(rows: &mut [[u8; 66]], half: usize) {
    for block in rows.chunks_mut(2 * half) {
        let (upper, lower) = block.split_at_mut(half);
        for (top, bottom) in upper.iter_mut().zip(lower) {
            let (top, bottom) = (&mut top[1..65], &mut bottom[1..65]);
            match half {
                1 => move_in_words::<1>(top, bottom),
                2 => move_in_words::<2>(top, bottom),
                4 => move_in_words::<4>(top, bottom),
                8 => move_whole::<8>(top, bottom),
                16 => move_whole::<16>(top, bottom),
                _ => move_whole::<32>(top, bottom),
            }
        }
    }
}

/// For two rows of blocks that fit a word, whose low bytes are on the left.
fn move_in_words<const HALF: usize>(top: &mut [u8], bottom: &mut [u8]) {
    let (shift, left) = (8 * HALF, u64::MAX / ((1 << (8 * HALF)) + 1));
    for (top, bottom) in top.as_chunks_mut().0.iter_mut().zip(bottom.as_chunks_mut().0) {
        let (upper, lower) = (u64::from_le_bytes(*top), u64::from_le_bytes(*bottom));
        *top = (lower & left | (upper & left) << shift).to_le_bytes();
        *bottom = (lower >> shift & left | upper & !left).to_le_bytes();
    }
}

/// For two rows of wider blocks.
fn move_whole<const HALF: usize>(top: &mut [u8], bottom: &mut [u8]) {
    let [top, bottom] = [top, bottom].map(|row| row.as_chunks_mut::<HALF>().0.as_chunks_mut().0);
    for (top, bottom) in top.iter_mut().zip(bottom) {
        (*top, *bottom) = ([bottom[0], top[0]], [bottom[1], top[1]]);
    }
}
