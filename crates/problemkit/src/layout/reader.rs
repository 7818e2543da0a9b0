//! The walk that reads an input from its text.

use std::ops::RangeInclusive;

use gridkit::{Grid, Pos};

use super::{Bounds, Broken, Count, Layout, Meaning, Number, Walk, Walked};
use crate::axes::Axes;
use crate::input::{Mark, Scanner};
use crate::words::reader as text;
use crate::{Error, Info, InputField, Message, Say, Style};

pub(crate) struct Reader<'a> {
    scanner: Scanner<'a>,
    axes: Axes,
    entry: Slot,
    /// For each field, the first of its values that the contest excludes.
    outside: Vec<(&'static str, Message)>,
}

/// The entry of a list or a grid that is being read.
#[derive(Clone, Copy)]
struct Slot {
    index: usize,
    count: usize,
    cols: usize,
}

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn new(text: &'a str, info: &Info) -> Walked<Self> {
        Ok(Self {
            scanner: Scanner::new(text)?,
            axes: info.axes,
            entry: Slot { index: 0, count: 1, cols: 1 },
            outside: Vec::new(),
        })
    }

    /// Reads the whole text.
    #[inline]
    pub(crate) fn read<L: Layout>(&mut self, info: &Info) -> Walked<L> {
        let mut input = L::blank(info.edition);
        input.walk(self)?;
        self.scanner.finish()?;
        Ok(input)
    }

    /// Reads a number of cases, and then that many inputs. Each is added to `texts` once it is read.
    pub(crate) fn read_cases(
        &mut self,
        read_input: &mut dyn FnMut(&mut Self) -> Walked,
        texts: &mut Vec<&'a str>,
    ) -> Walked {
        const MOST_CASES: i32 = 100_000;
        let name = || Message::of(text::NUMBER_OF_CASES);
        for _ in 0..self.scanner.number((1, MOST_CASES), &name)? {
            let start = self.scanner.mark();
            read_input(self)?;
            texts.push(self.scanner.since(start));
        }
        self.scanner.finish()
    }

    /// Places `error` at the end of what was read.
    pub(crate) fn place(&self, error: Error) -> Error {
        self.scanner.place(error)
    }

    /// The limits that the text breaks.
    pub(crate) fn broken(self) -> Broken {
        let sentences = self.outside.into_iter().map(|(_, sentence)| sentence).collect();
        Broken { axes: self.axes, sentences }
    }

    /// A number that is long, oddly spaced or outside the contest's limits.
    #[inline(never)]
    fn any_value(
        &mut self,
        field: &'static InputField,
        Bounds { contest, read }: Bounds,
        meaning: Meaning,
    ) -> Walked<i32> {
        let (entry, axes) = (&self.entry, &self.axes);
        let value = self.scanner.number(read, &|| entry.name(field, meaning, *axes))?;
        if !(contest.0..=contest.1).contains(&value) {
            self.note_outside(field, value, contest);
        }
        Ok(value)
    }

    #[cold]
    fn name(&self, field: &InputField, meaning: Meaning) -> Message {
        self.entry.name(field, meaning, self.axes)
    }

    #[cold]
    fn note_outside(&mut self, field: &'static InputField, value: i32, (least, most): (i32, i32)) {
        if self.outside.iter().all(|(id, _)| *id != field.id) {
            let name = field.symbol.map_or_else(|| self.name(field, Meaning::Amount), Message::of);
            let sentence = Message::of(text::OutsideTheLimits { name, value, least, most });
            self.outside.push((field.id, sentence));
        }
    }
}

impl Slot {
    #[inline]
    fn first_of([rows, cols]: [Count; 2]) -> Self {
        Self { index: 0, count: rows.get() * cols.get(), cols: cols.get().max(1) }
    }

    fn cell(self) -> Pos {
        Pos::new((self.index / self.cols) as i32, (self.index % self.cols) as i32)
    }

    #[cold]
    fn name(self, field: &InputField, meaning: Meaning, axes: Axes) -> Message {
        let values: [(_, &dyn Say); 3] =
            [("n", &(self.index + 1)), ("count", &self.count), ("cell", &self.cell())];
        let name = Message::from_fn(|lang| Style { lang, axes }.fill(field.name, &values));
        match meaning {
            Meaning::Row(_) => Message::of(text::RowOf { name }),
            Meaning::Column(_) => Message::of(text::ColumnOf { name }),
            _ => name,
        }
    }
}

impl Walk for Reader<'_> {
    #[inline]
    fn count(
        &mut self,
        _: usize,
        field: &'static InputField,
        limits: impl Into<Bounds>,
    ) -> Walked<Count> {
        Ok(Count::fixed(self.value(0, field, limits.into(), Meaning::Amount)? as usize))
    }

    fn letter_grid<S: Say>(
        &mut self,
        grid: &mut Grid<char>,
        size: [Count; 2],
        field: &'static InputField,
        letters: &'static str,
        mut fault: impl FnMut(Pos, char) -> Option<S>,
    ) -> Walked {
        let ([rows, cols], first, axes) = (size.map(Count::get), Slot::first_of(size), self.axes);
        let name = |index| Slot { index, ..first }.name(field, Meaning::Code, axes);
        let mut fault = |index, letter| {
            Some(Message::with_axes(&fault(Slot { index, ..first }.cell(), letter)?, axes))
        };
        *grid = Grid::from_vec(
            rows,
            cols,
            self.scanner.letters(rows, cols, letters, &name, &mut fault)?,
        );
        Ok(())
    }

    fn digit_rows(
        &mut self,
        grid: &mut Grid<char>,
        size: [Count; 2],
        field: &'static InputField,
        digits: &'static str,
    ) -> Walked {
        let ([rows, cols], axes) = (size.map(Count::get), self.axes);
        let mut cells = Vec::with_capacity(rows * cols);
        for index in 0..rows {
            let name = || Slot { index, count: rows, cols: 1 }.name(field, Meaning::Code, axes);
            cells.extend(self.scanner.digit_row(cols, digits, &name)?.chars());
        }
        *grid = Grid::from_vec(rows, cols, cells);
        Ok(())
    }

    #[inline]
    fn end_line(&mut self) {}

    #[inline]
    fn mark(&self) -> Mark {
        self.scanner.mark()
    }

    #[inline]
    fn refuse(&self, mark: Mark, fault: Option<impl Say>) -> Walked {
        fault.map_or(Ok(()), |fault| {
            Err(self.scanner.error_at(mark, Message::with_axes(&fault, self.axes)))
        })
    }

    #[inline]
    fn table<T>(
        &mut self,
        entries: &mut [T],
        size: [Count; 2],
        mut entry: impl FnMut(&mut Self, &mut T) -> Walked,
    ) -> Walked {
        self.entry = Slot::first_of(size);
        for (index, each) in entries.iter_mut().enumerate() {
            self.entry.index = index;
            entry(self, each)?;
        }
        Ok(())
    }

    #[inline]
    fn amounts<T: Number>(
        &mut self,
        entries: &mut [T],
        size: [Count; 2],
        field: &'static InputField,
        limits: Bounds,
    ) -> Walked {
        self.entry = Slot::first_of(size);
        let filled = self.scanner.short_numbers(entries, limits.contest);
        for (index, each) in entries.iter_mut().enumerate().skip(filled) {
            self.entry.index = index;
            self.number(each, field, limits)?;
        }
        Ok(())
    }

    #[expect(clippy::inline_always, reason = "the limits are constants only in the caller")]
    #[inline(always)]
    fn value(
        &mut self,
        _: i32,
        field: &'static InputField,
        Bounds { contest, read }: Bounds,
        meaning: Meaning,
    ) -> Walked<i32> {
        // The contest's limits lie within those that are read.
        match self.scanner.short_number(contest) {
            Some(value) => Ok(value),
            None => self.any_value(field, Bounds { contest, read }, meaning),
        }
    }

    #[inline]
    fn letter_index(
        &mut self,
        _: usize,
        field: &'static InputField,
        letters: &'static str,
    ) -> Walked<usize> {
        let (entry, axes) = (&self.entry, &self.axes);
        self.scanner.letter(letters, &|| entry.name(field, Meaning::Code, *axes))
    }

    #[inline]
    fn word_index(
        &mut self,
        _: usize,
        field: &'static InputField,
        words: &'static [&'static str],
    ) -> Walked<usize> {
        let (entry, axes) = (&self.entry, &self.axes);
        self.scanner.word(words, &|| entry.name(field, Meaning::Code, *axes))
    }

    #[inline]
    fn digits(
        &mut self,
        _: &[u8],
        size: [Count; 2],
        field: &'static InputField,
        allowed: RangeInclusive<u8>,
    ) -> Walked<Vec<u8>> {
        let (first, axes) = (Slot::first_of(size), self.axes);
        let name = |index| Slot { index, ..first }.name(field, Meaning::Amount, axes);
        self.scanner.digits(first.count, allowed, name)
    }

    #[inline]
    fn axes(&self) -> Axes {
        self.axes
    }
}
