//! From a file as somebody saved it to checked numbers.

mod error;
mod plain;
mod scanner;
mod source;

use std::ops::RangeInclusive;

pub use error::Error;
use gridkit::Pos;
pub use scanner::{Mark, Scanner};
pub use source::{Source, decode, read_input};

/// The largest input that is read.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

/// The cell at `index` in the reading order of a board that is `cols` wide.
pub fn nth_cell(index: usize, cols: usize) -> Pos {
    Pos::new((index / cols) as i32, (index % cols) as i32)
}

/// A sentence on a `value` that the contest's `range` excludes, or `None` if it is inside.
pub fn outside_contest(name: &str, value: usize, range: &RangeInclusive<usize>) -> Option<String> {
    let (least, most) = (range.start(), range.end());
    (!range.contains(&value))
        .then(|| format!("{name} is {value}, but the contest keeps it from {least} to {most}"))
}
