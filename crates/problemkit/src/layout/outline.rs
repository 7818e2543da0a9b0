//! An input's layout in names and lengths, from which code that reads it can be written.

use std::ops::RangeInclusive;

use gridkit::{Grid, Pos};

use super::{Bounds, Count, Layout, Meaning, Scale, Walk, Walked};
use crate::axes::Axes;
use crate::input::Mark;
use crate::{InputField, Say};

/// A line of single values, or a table of entries that are all alike.
#[derive(Clone, Debug)]
pub struct Part {
    /// The number of lines, and of entries on a line. It is `None` for a line of single values.
    pub size: Option<[Length; 2]>,
    /// The values of one entry, by line. Most entries have one line.
    pub entry: Vec<Vec<Value>>,
    /// Whether the entries are letters without spaces between them.
    pub is_packed: bool,
}

/// How long a side of a table is.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    /// The same in every input.
    Fixed(usize),
    /// The value of this field.
    Of(&'static InputField),
    /// Twice its value.
    Doubled(&'static InputField),
    /// Its square.
    Squared(&'static InputField),
    /// Two to its power.
    PowerOfTwo(&'static InputField),
}

/// One number, letter or word of an entry.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    /// What it is, or is a part of.
    pub field: &'static InputField,
    /// Which part, or how it is written.
    pub kind: ValueKind,
}

/// What a [`Value`] is besides its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    /// The whole field, as a number.
    Number,
    /// The whole field, as a letter.
    Letter,
    /// The whole field, as a word that is no number.
    Word,
    /// The number of cases. The parts after it come once for each.
    Cases,
    /// The row of a cell.
    Row,
    /// The column of a cell.
    Column,
}

impl ValueKind {
    pub(super) fn of(meaning: Meaning) -> Self {
        match meaning {
            Meaning::Row(_) => Self::Row,
            Meaning::Column(_) => Self::Column,
            Meaning::Cases => Self::Cases,
            _ => Self::Number,
        }
    }
}

/// The parts of every input like `input`, or `None` if one of its lists is empty and so shows none.
pub(crate) fn outline(input: &impl Layout, axes: Axes) -> Option<Vec<Part>> {
    let mut outliner = Outliner { axes, parts: Vec::new(), counts: Vec::new(), is_open: false };
    input.clone().walk(&mut outliner).ok()?;
    outliner.finish()
}

struct Outliner {
    axes: Axes,
    parts: Vec<Part>,
    /// The field of each count, by its id.
    counts: Vec<&'static InputField>,
    /// Whether the next value joins the last part.
    is_open: bool,
}

impl Outliner {
    fn finish(mut self) -> Option<Vec<Part>> {
        for part in &mut self.parts {
            part.entry.retain(|line| !line.is_empty());
        }
        self.parts.iter().all(|part| !part.entry.is_empty()).then_some(self.parts)
    }

    fn open(&mut self, size: Option<[Count; 2]>, is_packed: bool) {
        let length = |count: Count| match (count.id.map(|id| self.counts[id as usize]), count.scale)
        {
            (None, _) => Length::Fixed(count.get()),
            (Some(field), Scale::Same) => Length::Of(field),
            (Some(field), Scale::Doubled) => Length::Doubled(field),
            (Some(field), Scale::Squared) => Length::Squared(field),
            (Some(field), Scale::PowerOfTwo) => Length::PowerOfTwo(field),
        };
        let size = size.map(|size| size.map(length));
        self.parts.push(Part { size, entry: vec![Vec::new()], is_packed });
        self.is_open = true;
    }

    fn push(&mut self, field: &'static InputField, kind: ValueKind) {
        if !self.is_open {
            self.open(None, false);
        }
        if let Some(line) = self.parts.last_mut().and_then(|part| part.entry.last_mut()) {
            line.push(Value { field, kind });
        }
    }
}

impl Walk for Outliner {
    fn count(
        &mut self,
        length: usize,
        field: &'static InputField,
        _: impl Into<Bounds>,
    ) -> Walked<Count> {
        self.push(field, ValueKind::Number);
        self.counts.push(field);
        Ok(Count { given: length, id: Some(self.counts.len() as u8 - 1), scale: Scale::Same })
    }

    fn letter_grid<S: Say>(
        &mut self,
        _: &mut Grid<char>,
        size: [Count; 2],
        field: &'static InputField,
        _: &'static str,
        _: impl FnMut(Pos, char) -> Option<S>,
    ) -> Walked {
        self.open(Some(size), true);
        self.push(field, ValueKind::Letter);
        self.is_open = false;
        Ok(())
    }

    fn end_line(&mut self) {
        match self.parts.last_mut() {
            Some(table) if self.is_open && table.size.is_some() => table.entry.push(Vec::new()),
            _ => self.is_open = false,
        }
    }

    fn mark(&self) -> Mark {
        Mark::default()
    }

    fn refuse(&self, _: Mark, _: Option<impl Say>) -> Walked {
        Ok(())
    }

    fn table<T>(
        &mut self,
        entries: &mut [T],
        size: [Count; 2],
        mut entry: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        self.open(Some(size), false);
        entries.first_mut().map(|first| entry(self, first)).transpose()?;
        self.is_open = false;
        Ok(())
    }

    fn value(
        &mut self,
        value: i32,
        field: &'static InputField,
        _: Bounds,
        meaning: Meaning,
    ) -> Walked<i32> {
        self.push(field, ValueKind::of(meaning));
        Ok(value)
    }

    fn letter_index(
        &mut self,
        index: usize,
        field: &'static InputField,
        _: &'static str,
    ) -> Walked<usize> {
        self.push(field, ValueKind::Letter);
        Ok(index)
    }

    fn word_index(
        &mut self,
        index: usize,
        field: &'static InputField,
        words: &'static [&'static str],
    ) -> Walked<usize> {
        let are_numbers = words.iter().all(|word| word.parse::<i32>().is_ok());
        self.push(field, if are_numbers { ValueKind::Number } else { ValueKind::Word });
        Ok(index)
    }

    fn digits(
        &mut self,
        digits: &[u8],
        size: [Count; 2],
        field: &'static InputField,
        _: RangeInclusive<u8>,
    ) -> Walked<Vec<u8>> {
        self.open(Some(size), false);
        self.push(field, ValueKind::Number);
        self.is_open = false;
        Ok(digits.to_vec())
    }

    fn axes(&self) -> Axes {
        self.axes
    }
}
