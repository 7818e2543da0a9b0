//! From a file as somebody saved it to checked numbers.

mod error;
mod plain;
mod scanner;
mod source;

use std::ops::RangeInclusive;

pub use error::Error;
pub use scanner::{Mark, Scanner};
pub use source::{Source, decode, read_input};

/// The largest input that is read.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// A sentence on a `value` that the contest's `range` excludes, or `None` if it is inside.
pub fn outside_contest(name: &str, value: usize, range: &RangeInclusive<usize>) -> Option<String> {
    let (least, most) = (range.start(), range.end());
    (!range.contains(&value))
        .then(|| format!("{name} is {value}, but the contest keeps it from {least} to {most}"))
}
