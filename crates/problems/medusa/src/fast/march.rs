//! The two steps of every stack, a vector of stacks at a time.

use fearless_simd::prelude::*;
use gridkit::{Dir4, Pos};

use super::crowd::{Crowd, pack, relative};
use super::sight::{self, EDGE, HORIZON_BITS, OCTANTS, Sight};

/// Stacks as she has them before her. A step takes `ahead` or `offset` towards 0.
struct Squad<S: Simd> {
    ahead: S::i32s,
    offset: S::i32s,
    /// As in [`Sight::horizons`], from the present offset inwards.
    horizons: S::i32s,
}

/// Moves whoever is not stone. Returns the steps taken and the warriors that attacked.
#[inline(always)]
pub(super) fn advance<S: Simd>(
    simd: S,
    medusa: Pos,
    facing: Dir4,
    sight: &Sight,
    crowd: &mut Crowd,
) -> (u32, u32) {
    let vertical = matches!(facing, Dir4::Up | Dir4::Down);
    let sign = if matches!(facing, Dir4::Up | Dir4::Left) { -1 } else { 1 };
    let (row, col) = (pack(Pos::new(1, 0)), pack(Pos::new(0, 1)));
    let (forward, sideways) = if vertical { (sign * row, col) } else { (sign * col, row) };
    let zero = S::i32s::splat(simd, 0);
    let [first_octant, second_octant] = sight::octants(facing).map(|octant| zero + octant as i32);
    let table = sight.horizons();

    let (mut steps, mut attackers) = (zero, zero);
    for (cells, weights) in crowd.squads::<S>() {
        let (down, right) = relative(simd, cells, medusa);
        let (along, aside) = if vertical { (down, right) } else { (right, down) };
        let on_second_side = aside.simd_gt(0);
        let offset = aside.abs();
        let places =
            (offset << OCTANTS.ilog2()) | on_second_side.select(second_octant, first_octant);
        let horizons = S::i32s::from_fn(
            simd,
            #[inline(always)]
            |lane| table[places[lane] as usize],
        );
        let mut squad = Squad::<S> { ahead: along * sign, offset, horizons };

        let before = squad.distance();
        let free = !in_sight::<S>(squad.ahead, offset, horizons);
        // The first step prefers up and down, and the second left and right.
        squad.step(free, vertical);
        squad.step(free, !vertical);
        let after = squad.distance();

        let weight = S::i32s::from_slice(simd, weights);
        let attacking = after.simd_eq(0).select(weight, zero);
        steps += (before - after) * weight;
        attackers += attacking;
        (weight - attacking).store_slice(weights);
        let aside = on_second_side.select(squad.offset, zero - squad.offset);
        (squad.ahead * forward + aside * sideways + pack(medusa)).store_slice(cells);
    }
    (steps.reduce_sum() as u32, attackers.reduce_sum() as u32)
}

impl<S: Simd> Squad<S> {
    #[inline(always)]
    fn distance(&self) -> S::i32s {
        self.ahead.abs() + self.offset
    }

    #[inline(always)]
    fn step(&mut self, free: S::mask32s, prefer_along: bool) {
        let Self { ahead, offset, horizons } = *self;
        let along = ahead - ahead.max(-1).min(1);
        let (inwards, inner_horizons) = (offset - 1, horizons >> HORIZON_BITS);
        let may_go_along = free & ahead.simd_ne(0) & !in_sight::<S>(along, offset, horizons);
        let may_go_inwards =
            free & offset.simd_gt(0) & !in_sight::<S>(ahead, inwards, inner_horizons);
        let (goes_along, goes_inwards) = if prefer_along {
            (may_go_along, may_go_inwards & !may_go_along)
        } else {
            (may_go_along & !may_go_inwards, may_go_inwards)
        };
        self.ahead = goes_along.select(along, ahead);
        self.offset = goes_inwards.select(inwards, offset);
        self.horizons = goes_inwards.select(inner_horizons, horizons);
    }
}

#[inline(always)]
fn in_sight<S: Simd>(ahead: S::i32s, offset: S::i32s, horizons: S::i32s) -> S::mask32s {
    let horizon = horizons & ((1 << HORIZON_BITS) - 1);
    ahead.simd_ge(offset.max(1)) & (offset - ahead + EDGE).simd_ge(horizon)
}
