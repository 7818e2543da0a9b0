//! A number fits 16 bits, so every rule is a vector pass over the discs laid end to end.

use std::iter::zip;

use problemkit::Edition;

use crate::input::{Answer, Input};
use crate::model::turn;

const ERASED: i16 = crate::model::ERASED as i16;

pub(crate) fn solve(Input { edition, numbers, spins }: &Input) -> Answer {
    let places = numbers.cols();
    let mut numbers: Vec<i16> = numbers.as_slice().iter().map(|&number| number as i16).collect();
    let (mut kept, mut beside) = (numbers.clone(), numbers.clone());
    for &spin in spins {
        turn(&mut numbers, places, spin);
        kept.copy_from_slice(&numbers);
        // A disc is a ring, so it is compared with a copy that is turned by one place, each way.
        for first in [1, places - 1] {
            for (copy, disc) in zip(beside.chunks_mut(places), numbers.chunks(places)) {
                copy[..places - first].copy_from_slice(&disc[first..]);
                copy[places - first..].copy_from_slice(&disc[..first]);
            }
            erase_equal(&mut kept, &numbers, &beside);
        }
        erase_equal(&mut kept, &numbers, &numbers[places..]);
        erase_equal(&mut kept[places..], &numbers[places..], &numbers);
        if kept == numbers {
            adjust(&mut numbers, *edition == Edition::Codetree);
        } else {
            numbers.copy_from_slice(&kept);
        }
    }
    Answer { sum: sum(&numbers, i32::from) }
}

/// Erases from `kept` wherever a number equals its neighbour.
fn erase_equal(kept: &mut [i16], numbers: &[i16], neighbours: &[i16]) {
    for (kept, (number, neighbour)) in zip(kept, zip(numbers, neighbours)) {
        *kept = if number == neighbour { ERASED } else { *kept };
    }
}

/// Rule 4.
fn adjust(numbers: &mut [i16], rounds_down: bool) {
    let (total, count) = (sum(numbers, i32::from), sum(numbers, |it| i32::from(it != ERASED)));
    let Some(floor) = total.checked_div(count) else { return };
    let ceiling = if rounds_down { floor } else { (total + count - 1) / count };
    let (floor, ceiling) = (floor as i16, ceiling as i16);
    for number in numbers {
        let rises = *number != ERASED && *number < ceiling;
        *number = number.wrapping_add(i16::from(rises) - i16::from(*number > floor));
    }
}

/// It wraps, since a check for overflow would stop vectorising.
fn sum(numbers: &[i16], value: impl Fn(i16) -> i32) -> i32 {
    numbers.iter().fold(0, |sum, &number| sum.wrapping_add(value(number)))
}
