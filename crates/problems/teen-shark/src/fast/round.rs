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
    cells: u8x32<S>,
    offsets: [&Row; 2],
    sharks: [u8; 2],
) -> (u8x32<S>, u8x32<S>) {
    let (simd, zero) = (cells.simd, u8x32::splat(cells.simd, 0));
    let from = cells.swizzle_dyn_within_blocks(zero);
    let to = targets(simd, offsets, sharks, 0).swizzle_dyn_within_blocks(from);
    let mut round = Round { cells, steps: zero, from, to };
    // The compiler does not unroll a loop this long, and unrolled it is measurably faster.
    macro_rules! pass_turns {
        ($($fish:literal)*) => {$(
            round.swap_and_pass($fish, targets(simd, offsets, sharks, $fish + 1));
        )*};
    }
    pass_turns!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14);
    round.swap(15);
    // A fish keeps the heading in which it swam.
    (round.cells, round.steps & (FISH as u8 - 1))
}

struct Round<S: Simd> {
    cells: u8x32<S>,
    /// What its move added to the cell of each fish that has swum.
    steps: u8x32<S>,
    /// The cell of the fish whose turn it is, in all the lanes of its sea.
    from: u8x32<S>,
    /// Its target, likewise.
    to: u8x32<S>,
}

impl<S: Simd> Round<S> {
    /// `fish` changes places with the fish or the ghost in its target.
    #[inline(always)]
    fn swap(&mut self, fish: u8) {
        let Self { cells, steps, from, to } = *self;
        let own_lane = u8x32::from_fn(cells.simd, |lane| (lane % FISH) as u8).simd_eq(fish);
        self.cells = cells.simd_eq(to).select(from, own_lane.select(to, cells));
        self.steps = own_lane.select(to - from, steps);
    }

    /// As [`Self::swap`], and then it is the next fish's turn.
    #[inline(always)]
    fn swap_and_pass(&mut self, fish: u8, next_targets: u8x32<S>) {
        let Self { cells, from, to, .. } = *self;
        let next_cell = cells.swizzle_dyn_within_blocks(u8x32::splat(cells.simd, fish + 1));
        self.swap(fish);
        let is_pushed = next_cell.simd_eq(to);
        self.from = is_pushed.select(from, next_cell);
        self.to = is_pushed.select(
            next_targets.swizzle_dyn_within_blocks(from),
            next_targets.swizzle_dyn_within_blocks(next_cell),
        );
    }
}

/// Where `fish` would swim to from each cell.
#[inline(always)]
fn targets<S: Simd>(simd: S, offsets: [&Row; 2], sharks: [u8; 2], fish: usize) -> u8x32<S> {
    join(simd, [0, 1].map(|sea| SWIMS.get(sharks[sea], offsets[sea][fish])))
}
