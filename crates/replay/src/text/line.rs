//! Lines of text whose parts know what they mean. A terminal adds the colours.

use std::{fmt, iter};

use problemkit::trace::Role;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Faint,
    Right,
    Wrong,
    Chosen,
    /// What is on top in a cell, and the area that colours its background.
    Cell(Option<Role>, Option<Role>),
}

/// It is one string, since a long replay has a span for each of many million cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    text: String,
    /// The end of each span in `text`, with its tone.
    ends: Vec<(usize, Tone)>,
}

impl Line {
    pub(crate) fn new(text: impl AsRef<str>, tone: Tone) -> Self {
        Self::default().then(text, tone)
    }

    pub(crate) fn then(self, text: impl AsRef<str>, tone: Tone) -> Self {
        self.then_right_aligned(text.as_ref(), 0, tone)
    }

    /// Adds `text` with the spaces before it that make it `width` columns wide.
    pub(crate) fn then_right_aligned(mut self, text: &str, width: usize, tone: Tone) -> Self {
        if width > 0 {
            self.text.extend(iter::repeat_n(' ', width.saturating_sub(columns(text))));
        }
        self.text.push_str(text);
        self.ends.push((self.text.len(), tone));
        self
    }

    pub(crate) fn followed_by(mut self, other: Self) -> Self {
        let start = self.text.len();
        self.ends.extend(other.ends.into_iter().map(|(end, tone)| (start + end, tone)));
        self.text += &other.text;
        self
    }

    pub(crate) fn spans(&self) -> impl Iterator<Item = (&str, Tone)> {
        let starts = iter::once(0).chain(self.ends.iter().map(|&(end, _)| end));
        starts.zip(&self.ends).map(|(start, &(end, tone))| (&self.text[start..end], tone))
    }

    pub(crate) fn width(&self) -> usize {
        self.spans().map(|(text, _)| columns(text)).sum()
    }

    /// Cut or padded to exactly `width` columns.
    pub(crate) fn fitted(mut self, width: usize) -> Self {
        let (mut used, mut length) = (0, 0);
        for letter in self.text.chars() {
            let next = used + letter.width().unwrap_or(0);
            if next > width {
                break;
            }
            (used, length) = (next, length + letter.len_utf8());
        }
        self.text.truncate(length);
        self.ends.iter_mut().for_each(|(end, _)| *end = length.min(*end));
        self.then_right_aligned("", width - used, Tone::Plain)
    }
}

/// Without its tones and its trailing spaces.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}

/// The columns that `text` takes. Nearly every token is plain, and needs no table.
pub(crate) fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

pub(crate) fn right_aligned(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(columns(text))) + text
}

pub(crate) fn wrapped(text: &str, width: usize, tone: Tone) -> Vec<Line> {
    // Korean breaks at spaces too.
    let options =
        textwrap::Options::new(width.max(2)).word_separator(textwrap::WordSeparator::AsciiSpace);
    let filled = with_whole_cells(text, |glued| textwrap::fill(glued, options));
    filled.split('\n').map(|line| Line::new(line, tone)).collect()
}

/// What `wrap` makes of `text`, with no line break inside a cell such as `(1, 2)`.
pub fn with_whole_cells(text: &str, wrap: impl FnOnce(&str) -> String) -> String {
    let glued = text.split_inclusive(", ").fold(String::new(), |glued, part| {
        let is_in_cell = part.rsplit_once('(').is_some_and(|(_, inside)| !inside.contains(')'));
        match part.strip_suffix(' ') {
            Some(start) if is_in_cell => glued + start + "\u{a0}",
            _ => glued + part,
        }
    });
    wrap(&glued).replace('\u{a0}', " ")
}

/// `items` in as few lines of `width` as they need, none of them split.
pub(crate) fn flowed(items: impl IntoIterator<Item = Line>, width: usize) -> Vec<Line> {
    const GAP: &str = "   ";
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        let line = match lines.pop_if(|last| last.width() + GAP.len() + item.width() <= width) {
            Some(last) => last.then(GAP, Tone::Plain).followed_by(item),
            None => item,
        };
        lines.push(line);
    }
    lines
}

/// `right` next to `left`, which gets `width` columns.
pub(crate) fn beside(left: Vec<Line>, width: usize, gap: &str, right: Vec<Line>) -> Vec<Line> {
    let height = left.len().max(right.len());
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| {
        let start = left.next().unwrap_or_default().fitted(width).then(gap, Tone::Faint);
        start.followed_by(right.next().unwrap_or_default())
    };
    (0..height).map(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_counts_hangul_twice_and_never_splits_it() {
        let line = Line::new("↗전사", Tone::Plain).then("x", Tone::Strong);
        let fitted = line.fitted(4);
        assert_eq!((fitted.to_string().as_str(), fitted.width()), ("↗전", 4));
    }

    #[test]
    fn wrapping_keeps_a_cell_in_one_piece() {
        let lines = wrapped("moves to (1, 2), then stops", 13, Tone::Plain);
        let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
        assert_eq!(lines, ["moves to", "(1, 2), then", "stops"]);
    }
}
