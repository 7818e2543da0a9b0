//! One description of an input, from which reading, printing, the limits and shrinking follow.
//!
//! A problem walks over its input in the order of the text. When the walk reads, each call fills in
//! a field. Otherwise each call takes the field down, and the kit works on what it has taken down.

mod document;
mod outline;
mod reader;
mod shrink;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::ops::RangeInclusive;

pub(crate) use document::Document;
pub use document::Peak;
use gridkit::{Grid, Pos};
pub(crate) use outline::outline;
pub use outline::{Length, Part, Value, ValueKind};
pub(crate) use reader::Reader;

use crate::axes::{Axes, AxisOrder};
use crate::input::Mark;
use crate::{Edition, Error, InputField, Message, Say};

/// The result of a walk. Only reading can fail.
pub type Walked<T = ()> = Result<T, Error>;

/// An input, as its text lays it out.
pub trait Layout: Clone + Default + 'static {
    /// It displays as the judge's output.
    type Answer: Display + 'static;

    /// Visits every number of the input, in the order of the text.
    ///
    /// # Errors
    /// If the text that is read is no input for which the rules define an answer.
    fn walk(&mut self, walk: &mut impl Walk) -> Walked;

    /// Notes each of the contest's guarantees that the input breaks. The walk notes its limits.
    fn guarantees(&self, _answer: &Self::Answer, _broken: &mut Broken) {}

    /// The input that reading starts from. A problem with two editions notes the edition in it.
    fn blank(_edition: Edition) -> Self {
        Self::default()
    }
}

/// The limits and guarantees that an input breaks, a sentence each.
#[derive(Debug)]
pub struct Broken {
    pub(crate) axes: Axes,
    pub(crate) sentences: Vec<Message>,
}

impl Broken {
    /// Adds a sentence, if there is one.
    pub fn add(&mut self, sentence: Option<impl Say>) {
        self.sentences.extend(sentence.map(|sentence| Message::with_axes(&sentence, self.axes)));
    }
}

/// The values of a number. A plain range is both the contest's and the only one that is read.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    contest: (i32, i32),
    read: (i32, i32),
}

/// A number that the contest keeps in `range`. Follow it with [`Bounds::reads`].
#[inline]
pub fn contest(range: RangeInclusive<i32>) -> Bounds {
    range.into()
}

impl Bounds {
    /// Also reads the rest of `range`, and answers with a warning.
    #[inline]
    #[must_use]
    pub fn reads(self, range: RangeInclusive<i32>) -> Self {
        Self { read: range.into_inner(), ..self }
    }
}

impl From<RangeInclusive<i32>> for Bounds {
    #[inline]
    fn from(range: RangeInclusive<i32>) -> Self {
        let range = range.into_inner();
        Self { contest: range, read: range }
    }
}

/// A length: a number that the input has given, or a fixed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    given: usize,
    /// Which of the input's counts it is.
    id: Option<u8>,
    scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    Same,
    Doubled,
    Squared,
    PowerOfTwo,
}

impl Count {
    /// A length that every input has.
    #[inline]
    pub const fn fixed(length: usize) -> Self {
        Self { given: length, id: None, scale: Scale::Same }
    }

    /// 2N, where this is N.
    #[must_use]
    pub fn doubled(self) -> Self {
        Self { scale: Scale::Doubled, ..self }
    }

    /// N², where this is N.
    #[must_use]
    pub fn squared(self) -> Self {
        Self { scale: Scale::Squared, ..self }
    }

    /// 2^N, where this is N.
    #[must_use]
    pub fn power_of_two(self) -> Self {
        Self { scale: Scale::PowerOfTwo, ..self }
    }

    /// The length.
    #[inline]
    pub fn get(self) -> usize {
        match self.scale {
            Scale::Same => self.given,
            Scale::Doubled => 2 * self.given,
            Scale::Squared => self.given * self.given,
            Scale::PowerOfTwo => 1 << self.given,
        }
    }
}

/// What a number means, which decides how it can be made simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// An amount. A smaller one is simpler.
    Amount,
    /// An amount that is at most a count.
    UpTo(Count),
    /// A code for something, such as a direction.
    Code,
    /// A row of a board with this many.
    Row(Count),
    /// A column of a board with this many.
    Column(Count),
    /// The number, from 1, of an entry of a list with this many.
    Entry(Count),
    /// The number of cases that follow.
    Cases,
}

/// A type of whole number that a field can have.
pub trait Number: Copy {
    /// The number, which its limits have kept in this type's range.
    fn from_i32(value: i32) -> Self;
    /// The number.
    fn to_i32(self) -> i32;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        #[allow(clippy::cast_lossless, clippy::unnecessary_cast, reason = "one cast serves all")]
        impl Number for $kind {
            #[inline]
            fn from_i32(value: i32) -> Self {
                value as Self
            }

            #[inline]
            fn to_i32(self) -> i32 {
                self as i32
            }
        }
    )*};
}

numbers!(u8, u32, usize, i32);

/// The parts that an input is made of.
///
/// Numbers that follow each other share a line, until [`Self::end_line`], a list or a grid.
#[expect(clippy::missing_errors_doc, reason = "each fails if the text lacks what it reads")]
pub trait Walk: Sized {
    /// The length of a list or a side of a board. `length` is what it is in the input as it stands.
    fn count(
        &mut self,
        length: usize,
        field: &'static InputField,
        limits: impl Into<Bounds>,
    ) -> Walked<Count>;

    /// An amount.
    #[inline]
    fn number<T: Number>(
        &mut self,
        value: &mut T,
        field: &'static InputField,
        limits: impl Into<Bounds>,
    ) -> Walked {
        *value = T::from_i32(self.value(value.to_i32(), field, limits.into(), Meaning::Amount)?);
        Ok(())
    }

    /// An amount from 1 to `most`.
    fn up_to<T: Number>(
        &mut self,
        value: &mut T,
        field: &'static InputField,
        most: Count,
    ) -> Walked {
        let limits = (1..=most.get() as i32).into();
        *value = T::from_i32(self.value(value.to_i32(), field, limits, Meaning::UpTo(most))?);
        Ok(())
    }

    /// The index of an entry in a list of `count`. The text counts from 1, and `index` from 0.
    fn entry(&mut self, index: &mut usize, field: &'static InputField, count: Count) -> Walked {
        let limits = (1..=count.get() as i32).into();
        *index = self.value(*index as i32 + 1, field, limits, Meaning::Entry(count))? as usize - 1;
        Ok(())
    }

    /// One of `meanings`, which are numbered from `first`. Put the plainest first.
    #[inline]
    fn code<T: Copy + PartialEq>(
        &mut self,
        value: &mut T,
        field: &'static InputField,
        first: i32,
        meanings: &[T],
    ) -> Walked {
        let index = meanings.iter().position(|known| known == value).map_or(-1, |at| at as i32);
        let limits = (first..=first + meanings.len() as i32 - 1).into();
        let code = self.value(first + index, field, limits, Meaning::Code)?;
        *value = meanings.get((code - first) as usize).copied().unwrap_or(*value);
        Ok(())
    }

    /// One of `meanings`, each written as its letter in `letters`. Put the plainest first.
    fn letter<T: Copy + PartialEq>(
        &mut self,
        value: &mut T,
        field: &'static InputField,
        letters: &'static str,
        meanings: &[T],
    ) -> Walked {
        let index = meanings.iter().position(|known| known == value).unwrap_or(0);
        *value = meanings[self.letter_index(index, field, letters)?];
        Ok(())
    }

    /// One of `meanings`, each written as its word in `words`, such as `L-`. Put the plainest first.
    ///
    /// The words may be numbers that do not follow each other, such as 1 and -1.
    #[inline]
    fn word<T: Copy + PartialEq>(
        &mut self,
        value: &mut T,
        field: &'static InputField,
        words: &'static [&'static str],
        meanings: &[T],
    ) -> Walked {
        let index = meanings.iter().position(|known| known == value).unwrap_or(0);
        *value = meanings[self.word_index(index, field, words)?];
        Ok(())
    }

    /// A line with the number of cases, and then each case. It must be the whole input.
    fn cases<T: Default>(
        &mut self,
        list: &mut Vec<T>,
        field: &'static InputField,
        limits: impl Into<Bounds>,
        mut case: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        let count = self.value(list.len() as i32, field, limits.into(), Meaning::Cases)?;
        list.resize_with(count as usize, T::default);
        list.iter_mut().try_for_each(|each| {
            self.end_line();
            case(self, each)
        })
    }

    /// A cell of a board of `[rows, columns]`, written as `problem.toml` says. `cell` is from 0.
    #[expect(clippy::inline_always, reason = "a call would cost as much as reading the numbers")]
    #[inline(always)]
    fn cell(&mut self, cell: &mut Pos, field: &'static InputField, size: [Count; 2]) -> Walked {
        let is_row_first = self.axes().order == AxisOrder::RowFirst;
        if is_row_first {
            coordinate(self, &mut cell.row, field, size[0], Meaning::Row)?;
        }
        coordinate(self, &mut cell.col, field, size[1], Meaning::Column)?;
        if is_row_first {
            Ok(())
        } else {
            coordinate(self, &mut cell.row, field, size[0], Meaning::Row)
        }
    }

    /// A list with a line for each entry.
    #[inline]
    fn lines<T: Default>(
        &mut self,
        list: &mut Vec<T>,
        count: Count,
        entry: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        list.resize_with(count.get(), T::default);
        self.table(list, [count, Count::fixed(1)], entry)
    }

    /// A list on one line. The line is there even if it is empty.
    #[inline]
    fn line<T: Default>(
        &mut self,
        list: &mut Vec<T>,
        count: Count,
        entry: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        list.resize_with(count.get(), T::default);
        self.table(list, [Count::fixed(1), count], entry)
    }

    /// A board of `[rows, columns]`, with a line for each row.
    fn grid<T: Clone + Default>(
        &mut self,
        grid: &mut Grid<T>,
        size: [Count; 2],
        cell: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        let mut cells = grid.as_slice().to_vec();
        cells.resize_with(size[0].get() * size[1].get(), T::default);
        self.table(&mut cells, size, cell)?;
        *grid = Grid::from_vec(size[0].get(), size[1].get(), cells);
        Ok(())
    }

    /// A line of amounts. Where they are many and long, it is read faster than by [`Self::line`].
    #[inline]
    fn number_line<T: Number + Default>(
        &mut self,
        list: &mut Vec<T>,
        count: Count,
        field: &'static InputField,
        limits: impl Into<Bounds>,
    ) -> Walked {
        list.resize_with(count.get(), T::default);
        self.amounts(list, [Count::fixed(1), count], field, limits.into())
    }

    /// A board of one-digit amounts. It is read faster than by [`Self::grid`].
    #[inline]
    fn digit_grid(
        &mut self,
        grid: &mut Grid<u8>,
        size: [Count; 2],
        field: &'static InputField,
        allowed: RangeInclusive<u8>,
    ) -> Walked {
        let cells = self.digits(grid.as_slice(), size, field, allowed)?;
        *grid = Grid::from_vec(size[0].get(), size[1].get(), cells);
        Ok(())
    }

    /// A line of one-digit amounts. It is read faster than by [`Self::line`].
    #[inline]
    fn digit_line(
        &mut self,
        list: &mut Vec<u8>,
        count: Count,
        field: &'static InputField,
        allowed: RangeInclusive<u8>,
    ) -> Walked {
        *list = self.digits(list, [Count::fixed(1), count], field, allowed)?;
        Ok(())
    }

    /// A board of `letters` without spaces between them. Put the plainest letter first.
    ///
    /// Reading shows each letter to `fault`, and refuses the text there if that finds one.
    fn letter_grid<S: Say>(
        &mut self,
        grid: &mut Grid<char>,
        size: [Count; 2],
        field: &'static InputField,
        letters: &'static str,
        fault: impl FnMut(Pos, char) -> Option<S>,
    ) -> Walked;

    /// Rows of `digits` without spaces between them, such as `00101101`. `field` names a whole row.
    fn digit_rows(
        &mut self,
        grid: &mut Grid<char>,
        size: [Count; 2],
        field: &'static InputField,
        digits: &'static str,
    ) -> Walked {
        self.letter_grid(grid, size, field, digits, |_, _| None::<Message>)
    }

    /// Ends the line.
    fn end_line(&mut self);

    /// The place of the next number, for [`Self::refuse`].
    fn mark(&self) -> Mark;

    /// Refuses the text if there is a `fault`, and blames the number at `mark`.
    fn refuse(&self, mark: Mark, fault: Option<impl Say>) -> Walked;

    /// `entries` in reading order, as `[lines, entries on a line]`. Lists and grids are made of this.
    fn table<T>(
        &mut self,
        entries: &mut [T],
        size: [Count; 2],
        entry: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked;

    /// One number. The methods for single fields are made of this.
    #[doc(hidden)]
    fn value(
        &mut self,
        value: i32,
        field: &'static InputField,
        limits: Bounds,
        meaning: Meaning,
    ) -> Walked<i32>;

    /// A table of amounts.
    #[doc(hidden)]
    fn amounts<T: Number>(
        &mut self,
        entries: &mut [T],
        size: [Count; 2],
        field: &'static InputField,
        limits: Bounds,
    ) -> Walked {
        self.table(entries, size, |walk, entry| walk.number(entry, field, limits))
    }

    /// One letter, as its place in `letters`.
    #[doc(hidden)]
    fn letter_index(
        &mut self,
        index: usize,
        field: &'static InputField,
        letters: &'static str,
    ) -> Walked<usize>;

    /// One word, as its place in `words`.
    #[doc(hidden)]
    fn word_index(
        &mut self,
        index: usize,
        field: &'static InputField,
        words: &'static [&'static str],
    ) -> Walked<usize>;

    /// A table of digits.
    #[doc(hidden)]
    fn digits(
        &mut self,
        digits: &[u8],
        size: [Count; 2],
        field: &'static InputField,
        allowed: RangeInclusive<u8>,
    ) -> Walked<Vec<u8>>;

    /// How the text writes a cell.
    #[doc(hidden)]
    fn axes(&self) -> Axes;
}

/// A row or a column, of `count`. `value` is from 0.
#[expect(clippy::inline_always, reason = "a call would cost as much as reading the number")]
#[inline(always)]
fn coordinate(
    walk: &mut impl Walk,
    value: &mut i32,
    field: &'static InputField,
    count: Count,
    meaning: fn(Count) -> Meaning,
) -> Walked {
    let origin = walk.axes().origin;
    let limits = (origin..=origin + count.get() as i32 - 1).into();
    *value = walk.value(*value + origin, field, limits, meaning(count))? - origin;
    Ok(())
}
