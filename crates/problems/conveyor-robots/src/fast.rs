//! The top of the belt fits one word, so a round costs only as much as the cells that it wears.
//!
//! Bit 0 is the exit, and bit N - 1 is position 1. The durabilities never move.

use crate::input::{Answer, Input};

pub(crate) fn solve(Input { limit, durabilities }: &Input) -> Answer {
    let mut left = durabilities.clone();
    let (cells, entry) = (left.len(), left.len() / 2 - 1);
    let entry_bit = 1_u128 << entry;
    let mut worn = left.iter().filter(|&&durability| durability == 0).count();
    let mut sound = left[..=entry].iter().fold(0, |bits, &it| bits << 1 | u128::from(it > 0));
    // `first` is the cell that is at position 1.
    let (mut robots, mut first, mut rounds) = (0_u128, 0, 0);
    loop {
        rounds += 1;
        first = if first == 0 { cells } else { first } - 1;
        sound = sound >> 1 | if left[first] > 0 { entry_bit } else { 0 };
        robots = robots >> 1 & !1;

        // The carry runs from each robot with a free cell ahead through those that follow it.
        let willing = robots & sound << 1;
        let leaders = willing & !(robots << 1);
        let walkers = willing & !(willing + leaders);
        let entered = walkers >> 1 | sound & entry_bit;
        robots = (robots & !walkers | entered) & !1;

        // A loop over each half is faster than one over 128 bits.
        for (lowest, mut half) in [(0, entered as u64), (64, (entered >> 64) as u64)] {
            while half != 0 {
                let bit = lowest + half.trailing_zeros() as usize;
                half &= half - 1;
                let cell = first + entry - bit;
                let durability = &mut left[if cell < cells { cell } else { cell - cells }];
                *durability -= 1;
                if *durability == 0 {
                    sound &= !(1 << bit);
                    worn += 1;
                }
            }
        }
        if worn >= *limit {
            return Answer { rounds };
        }
    }
}
