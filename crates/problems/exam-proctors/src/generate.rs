//! Seeded generators. A total passes 32 bits with 2,148 rooms, so only one input has a million.

use std::ops::RangeInclusive;

use problemkit::{Edition, Effort, Generate, Rng, Shape};

use crate::fast::proctors_by_room;
use crate::input::{Answer, Input, MOST};
use crate::words::shape;

/// Nobody follows more rooms than these by hand.
const FEW_ROOMS: usize = 100;

impl Generate for Input {
    const SHAPES: &[Shape<Self>] = &[
        shape::SMALL.from(|rng| school(rng, 1..=5, 1..=20, [8, 6])),
        shape::ROOMY.from(|rng| school(rng, 1..=3, 8..=40, [7, 7])),
        shape::BORDERLINE.from(borderline),
        shape::HIGH_NUMBERS.from(|rng| school(rng, 1..=10, 1..=MOST, [MOST; 2])),
        shape::PAST_32_BITS.from(|rng| school(rng, 2_148..=2_148, 999_900..=MOST, [9, 1])),
        shape::MILLION.from(|rng| school(rng, 1_000_000..=1_000_000, 1..=MOST, [1_000, 3])),
    ];

    fn edge_cases(_: Edition) -> Vec<(&'static str, Self)> {
        let one =
            |room, per_chief, per_assistant| Self { rooms: vec![room], per_chief, per_assistant };
        vec![
            ("smallest", one(1, 1, 1)),
            ("highest-numbers", one(MOST, MOST, MOST)),
            ("most-assistants", one(MOST, 1, 1)),
        ]
    }

    /// Of many rooms: the first few, and the fewest whose total is still past 32 bits.
    fn simpler(self) -> impl Iterator<Item = Self> {
        let mut lists = Vec::new();
        if self.rooms.len() > FEW_ROOMS {
            lists.push(self.rooms[..FEW_ROOMS / 10].to_vec());
            let mut rooms = self.rooms.clone();
            rooms.sort_unstable_by(|a, b| b.cmp(a));
            let (mut total, proctors_for) = (0, proctors_by_room(&self));
            let last = rooms.iter().position(|&room| {
                total += proctors_for(room);
                total > i32::MAX.into()
            });
            lists.extend(last.map(|last| rooms[..=last].to_vec()));
        }
        lists.into_iter().map(move |rooms| Self { rooms, ..self })
    }

    /// Lowering thousands of numbers one by one would take long, and make the input no easier.
    fn size(&self, _: &Answer, effort: Effort) -> u64 {
        effort.length << 32 | if self.rooms.len() > FEW_ROOMS { 0 } else { effort.roughness }
    }

    fn is_large(&self, _: &Answer, _: Effort) -> bool {
        self.rooms.len() > 20_000
    }
}

/// `most` is the highest B and the highest C.
fn school(
    rng: &mut Rng,
    count: RangeInclusive<usize>,
    candidates: RangeInclusive<i32>,
    most: [i32; 2],
) -> Input {
    let rooms = (0..rng.length(count)).map(|_| rng.range(candidates.clone())).collect();
    let [per_chief, per_assistant] = most.map(|most| rng.range(1..=most));
    Input { rooms, per_chief, per_assistant }
}

/// Each room is within one candidate of needing another assistant.
fn borderline(rng: &mut Rng) -> Input {
    let mut input = school(rng, 1..=6, 1..=1, [30, 9]);
    for room in &mut input.rooms {
        let full = input.per_chief + rng.range(-2..=4) * input.per_assistant;
        *room = (full + rng.range(-1..=1)).max(1);
    }
    input
}
