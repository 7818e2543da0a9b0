//! One round of the fish, in two seas at once.
//!
//! A fish may have been pushed by the one before it, so a round is a chain of sixteen moves, and
//! its time is the length of that chain. To keep each link short, the next fish's target is looked
//! up early for both cases, pushed and not. A link is then one comparison and one select.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::join;
use super::tables::{Row, SWIMS};
use crate::input::FISH;

/// The cells and headings after every fish has swum. `offsets` are 16 times the headings before.
#[inline(always)]
pub(super) fn swim<S: Simd>(
    mut cells: u8x32<S>,
    offsets: [&Row; 2],
    sharks: [u8; 2],
) -> (u8x32<S>, u8x32<S>) {
    let simd = cells.simd;
    let lanes = u8x32::from_fn(simd, |lane| (lane % FISH) as u8);
    let mut steps = u8x32::splat(simd, 0);
    // `swimmer`, `from` and `to` each fill all the lanes of their sea.
    let mut swimmer = u8x32::splat(simd, 0);
    let mut from = cells.swizzle_dyn_within_blocks(swimmer);
    let mut to = targets(simd, offsets, sharks, 0).swizzle_dyn_within_blocks(from);
    for fish in 0..FISH {
        let next_swimmer = (swimmer + 1) & (FISH as u8 - 1);
        let next_targets = targets(simd, offsets, sharks, (fish + 1) % FISH);
        let next_cell = cells.swizzle_dyn_within_blocks(next_swimmer);

        let own_lane = lanes.simd_eq(swimmer);
        cells = cells.simd_eq(to).select(from, own_lane.select(to, cells));
        steps = own_lane.select(to - from, steps);

        let is_pushed = next_cell.simd_eq(to);
        to = is_pushed.select(
            next_targets.swizzle_dyn_within_blocks(from),
            next_targets.swizzle_dyn_within_blocks(next_cell),
        );
        from = is_pushed.select(from, next_cell);
        swimmer = next_swimmer;
    }
    // A fish keeps the heading in which it swam.
    (cells, steps & (FISH as u8 - 1))
}

/// Where `fish` would swim to from each cell.
#[inline(always)]
fn targets<S: Simd>(simd: S, offsets: [&Row; 2], sharks: [u8; 2], fish: usize) -> u8x32<S> {
    join(simd, [0, 1].map(|sea| SWIMS.get(sharks[sea], offsets[sea][fish])))
}
