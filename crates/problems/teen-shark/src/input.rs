use std::fmt;

use gridkit::Dir8;
use problemkit::{Error, Scanner, nth_cell};

pub(crate) const SIDE: usize = 4;
pub(crate) const FISH: usize = SIDE * SIDE;

/// A full sea. It displays in the official layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// In reading order.
    pub(crate) fish: [Fish; FISH],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub(crate) number: u8,
    pub(crate) dir: Dir8,
}

impl Input {
    pub(crate) fn read(scanner: &mut Scanner<'_>) -> Result<Self, Error> {
        let cell = |index: usize| nth_cell(index, SIDE);
        let mut fish = [Fish { number: 0, dir: Dir8::Up }; FISH];
        let mut seen = 0_u32;
        for index in 0..FISH {
            let mark = scanner.mark();
            let field = move || format!("the number of the fish at {}", cell(index));
            let number = scanner.number(1..=FISH as u32, field)?;
            if seen & (1 << number) != 0 {
                let earlier = fish.iter().take_while(|fish| fish.number != number as u8).count();
                let message = format!(
                    "{} is {number}, as at {}, but each of 1 to {FISH} must come once",
                    field(),
                    cell(earlier)
                );
                return Err(scanner.error_at(mark, message));
            }
            seen |= 1 << number;
            let dir = scanner.number(1..=8, move || format!("fish {number}'s direction"))?;
            fish[index] = Fish { number: number as u8, dir: Dir8::ALL[dir as usize - 1] };
        }
        Ok(Self { fish })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fish.iter().zip(1..).try_for_each(|(fish, count)| {
            let end = if count % SIDE == 0 { '\n' } else { ' ' };
            write!(f, "{} {}{end}", fish.number, fish.dir as u8 + 1)
        })
    }
}
