use std::ops::RangeInclusive;

use super::{Error, MAX_INPUT_BYTES, plain};
use crate::layout::Number;
use crate::words::scanner as text;
use crate::{Message, Say, printable};

/// Reads whole numbers, letters and words from text, whatever separates them.
///
/// Each read takes a function that names its field. It is called only for an error.
#[derive(Debug)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    /// The byte after the last number read.
    at: usize,
}

/// A place in the input, kept to blame a number after later ones were read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark(usize);

impl<'a> Scanner<'a> {
    #[inline]
    pub(crate) fn new(text: &'a str) -> Result<Self, Error> {
        if text.len() > MAX_INPUT_BYTES {
            Err(Error::too_large())
        } else {
            Ok(Self { text, at: 0 })
        }
    }

    /// The next number, if it is short, plain and from `least` to `most`.
    #[inline]
    pub(crate) fn short_number(&mut self, (least, most): (i32, i32)) -> Option<i32> {
        let (value, length) = plain::short_number(self.rest(), most)?;
        (least..=most).contains(&value).then(|| self.take(value, length))
    }

    /// Fills `entries` for as long as the numbers are short, plain and from `least` to `most`, and
    /// returns how many it has filled. It may stop sooner.
    #[inline]
    pub(crate) fn short_numbers<T: Number>(
        &mut self,
        entries: &mut [T],
        (least, most): (i32, i32),
    ) -> usize {
        let (count, mut unfilled) = (entries.len(), entries.iter_mut());
        let length = plain::numbers(self.rest(), |value| {
            (least..=most).contains(&value)
                && unfilled.next().map(|it| *it = T::from_i32(value)).is_some()
        });
        self.take(count - unfilled.len(), length)
    }

    /// The next number, which must be from `least` to `most`.
    #[inline]
    pub(crate) fn number(
        &mut self,
        (least, most): (i32, i32),
        field: &dyn Fn() -> Message,
    ) -> Result<i32, Error> {
        let (value, length) = match plain::number(self.rest()) {
            Some((value, length)) if (least..=most).contains(&value) => (value, length),
            _ => self.careful_number(least..=most, field)?,
        };
        Ok(self.take(value, length))
    }

    /// The place in `allowed` of the next word, which must be one of those letters.
    #[inline]
    pub(crate) fn letter(
        &mut self,
        allowed: &str,
        field: &dyn Fn() -> Message,
    ) -> Result<usize, Error> {
        let (index, length) = match plain::letter(self.rest(), allowed) {
            Some(found) => found,
            None => self.careful_letter(allowed, field)?,
        };
        Ok(self.take(index, length))
    }

    /// The place in `allowed` of the next word, which must be one of those.
    #[inline]
    pub(crate) fn word(
        &mut self,
        allowed: &[&str],
        field: &dyn Fn() -> Message,
    ) -> Result<usize, Error> {
        let (index, length) = match plain::word(self.rest(), allowed) {
            Some(found) => found,
            None => self.careful_word(allowed, field)?,
        };
        Ok(self.take(index, length))
    }

    /// The next word, which must be `cols` of the `digits`.
    pub(crate) fn digit_row(
        &mut self,
        cols: usize,
        digits: &str,
        field: &dyn Fn() -> Message,
    ) -> Result<&'a str, Error> {
        let (start, word) = self.next_word();
        if word.len() == cols && word.chars().all(|digit| digits.contains(digit)) {
            return Ok(self.take(word, start + cols - self.at));
        }
        let (field, allowed) = (&field(), text::DigitRow { cols, digits: spaced(digits) });
        if word.is_empty() {
            return Err(self.ends_early(field, allowed));
        }
        Err(self.error_at(self.mark(), text::OutOfRange { field, word: quoted(word), allowed }))
    }

    /// The next `rows` rows of `cols` letters. A row is one word, or its letters stand apart.
    pub(crate) fn letters(
        &mut self,
        rows: usize,
        cols: usize,
        allowed: &str,
        field: &dyn Fn(usize) -> Message,
        refusal: &mut dyn FnMut(usize, char) -> Option<Message>,
    ) -> Result<Vec<char>, Error> {
        let mut letters = Vec::new();
        while letters.len() < rows * cols {
            let (start, word) = self.next_word();
            let fault = |offset, message| Err(Error::new(message).at(self.text, start + offset));
            if word.is_empty() {
                return Err(self.ends_early(&field(letters.len()), spaced(allowed)));
            }
            let mut numbered = word.char_indices().zip(letters.len()..);
            if let Some(((offset, c), index)) = numbered.find(|((_, c), _)| !allowed.contains(*c)) {
                return fault(offset, not_a_letter(&field(index), &c.to_string(), allowed));
            }
            let length = word.chars().count();
            if length > 1 && (length != cols || letters.len() % cols != 0) {
                let word = quoted(word);
                return fault(0, Message::of(text::RowLength { word, length, cols }));
            }
            for (offset, letter) in word.char_indices() {
                if let Some(message) = refusal(letters.len(), letter) {
                    return fault(offset, message);
                }
                letters.push(letter);
            }
            self.at = start + word.len();
        }
        Ok(letters)
    }

    /// The next `count` numbers, each one digit long. `field` gets the index of a bad one.
    ///
    /// `0010` is refused too: it is a row without spaces, not a number.
    #[inline]
    pub(crate) fn digits(
        &mut self,
        count: usize,
        allowed: RangeInclusive<u8>,
        field: impl FnOnce(usize) -> Message,
    ) -> Result<Vec<u8>, Error> {
        match plain::digits(self.rest(), count, &allowed) {
            Some((digits, length)) => Ok(self.take(digits, length)),
            None => self.careful_digits(count, allowed, field),
        }
    }

    /// The place of the next number.
    #[inline]
    pub(crate) fn mark(&self) -> Mark {
        Mark(self.at)
    }

    /// An error about the number at `mark`.
    #[cold]
    pub(crate) fn error_at(&self, mark: Mark, message: impl Say) -> Error {
        let (start, _) = Self { text: self.text, at: mark.0 }.next_word();
        Error::new(message).at(self.text, start)
    }

    /// The text from `mark` to the end of the last number read.
    pub(crate) fn since(&self, mark: Mark) -> &'a str {
        &self.text[mark.0..self.at]
    }

    /// Checks that nothing follows the last field.
    #[inline]
    pub(crate) fn finish(&self) -> Result<(), Error> {
        let rest = &self.text[self.at..];
        if rest == "\n" || rest.chars().all(is_separator) { Ok(()) } else { Err(self.left_over()) }
    }

    #[cold]
    fn left_over(&self) -> Error {
        let rest = &self.text[self.at..];
        let more = rest.split(is_separator).filter(|word| !word.is_empty()).count() - 1;
        let found = match (quoted(self.next_word().1), more) {
            (word, 0) => Message::of(text::OneLeftOver { word }),
            (word, more) => Message::of(text::MoreLeftOver { word, more }),
        };
        self.error_at(self.mark(), text::LeftOver { found })
    }

    /// Places `error` just after the last number read.
    pub(crate) fn place(&self, error: Error) -> Error {
        error.at(self.text, self.at)
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Moves past the `length` bytes that gave `value`.
    #[inline]
    fn take<T>(&mut self, value: T, length: usize) -> T {
        self.at += length;
        value
    }

    /// The next number and the distance to its end.
    #[cold]
    fn careful_number(
        &self,
        allowed: RangeInclusive<i32>,
        field: impl FnOnce() -> Message,
    ) -> Result<(i32, usize), Error> {
        let (start, word) = self.next_word();
        match word.parse().ok().filter(|_| is_integer(word)) {
            Some(value) if allowed.contains(&value) => Ok((value, start + word.len() - self.at)),
            _ => Err(self.refuse(&allowed, &field(), false)),
        }
    }

    /// The place in `allowed` of the next letter, and the distance to its end.
    #[cold]
    fn careful_letter(
        &self,
        allowed: &str,
        field: &dyn Fn() -> Message,
    ) -> Result<(usize, usize), Error> {
        let (start, word) = self.next_word();
        match allowed.find(word) {
            _ if word.is_empty() => Err(self.ends_early(&field(), spaced(allowed))),
            Some(index) if word.len() == 1 => Ok((index, start + 1 - self.at)),
            _ => Err(self.error_at(self.mark(), not_a_letter(&field(), word, allowed))),
        }
    }

    /// The place in `allowed` of the next word, and the distance to its end.
    #[cold]
    fn careful_word(
        &self,
        allowed: &[&str],
        field: &dyn Fn() -> Message,
    ) -> Result<(usize, usize), Error> {
        let (start, word) = self.next_word();
        if let Some(index) = allowed.iter().position(|&known| known == word) {
            return Ok((index, start + word.len() - self.at));
        }
        let (field, allowed) = (&field(), allowed.join(", "));
        if word.is_empty() {
            return Err(self.ends_early(field, allowed));
        }
        Err(self.error_at(self.mark(), text::NotALetter { field, found: quoted(word), allowed }))
    }

    fn careful_digits(
        &mut self,
        count: usize,
        allowed: RangeInclusive<u8>,
        field: impl FnOnce(usize) -> Message,
    ) -> Result<Vec<u8>, Error> {
        let mut digits = Vec::with_capacity(count.min(self.text.len()));
        let is_allowed = |byte: &u8| allowed.contains(&byte.wrapping_sub(b'0'));
        while digits.len() < count {
            let (start, word) = self.next_word();
            match word.as_bytes() {
                [digit] if is_allowed(digit) => digits.push(digit - b'0'),
                bytes => {
                    let is_row = bytes.len() > 1 && bytes.iter().all(is_allowed);
                    let allowed = i32::from(*allowed.start())..=i32::from(*allowed.end());
                    return Err(self.refuse(&allowed, &field(digits.len()), is_row));
                }
            }
            self.at = start + 1;
        }
        Ok(digits)
    }

    /// The next word and its offset. It is empty at the end of the text.
    fn next_word(&self) -> (usize, &'a str) {
        let rest = self.text[self.at..].trim_start_matches(is_separator);
        let length = rest.find(is_separator).unwrap_or(rest.len());
        (self.text.len() - rest.len(), &rest[..length])
    }

    #[cold]
    fn ends_early(&self, field: &Message, allowed: impl Say) -> Error {
        let state = if self.at == 0 { text::IS_EMPTY } else { text::ENDS_HERE };
        self.place(Error::new(text::MustComeNext { state, field, allowed }))
    }

    #[cold]
    fn refuse(&self, allowed: &RangeInclusive<i32>, field: &Message, is_row: bool) -> Error {
        let (least, most) = (*allowed.start(), *allowed.end());
        if least > most {
            return self.error_at(self.mark(), text::NoPossibleValue { field });
        }
        let allowed = match least.abs_diff(most) {
            0 => Message::of(least),
            1 => Message::of(text::Either { least, most }),
            _ => Message::of(text::Range { least, most }),
        };
        let message = match self.next_word().1 {
            "" => return self.ends_early(field, allowed),
            word if is_integer(word) => {
                Message::of(text::OutOfRange { field, word: quoted(word), allowed })
            }
            word => Message::of(text::NotANumber { field, word: quoted(word), allowed }),
        };
        let message =
            if is_row { Message::of(text::PutSpaces { sentence: message }) } else { message };
        self.error_at(self.mark(), message)
    }
}

fn not_a_letter(field: &Message, found: &str, allowed: &str) -> Message {
    let (found, allowed) = (quoted(found), spaced(allowed));
    Message::of(text::NotALetter { field, found, allowed })
}

fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

/// White space, the invisible characters of a web page, and the punctuation of a pasted list.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | '[' | ']' | '(' | ')' | '{' | '}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A word as an error shows it: short, harmless, and in quotes unless it is a number.
fn quoted(word: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = printable(&word.chars().take(LONGEST).collect::<String>());
    if word.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    if is_integer(word) { shown } else { format!("\"{shown}\"") }
}

#[cfg(test)]
mod tests;
