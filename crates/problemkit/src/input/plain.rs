//! Shortcuts through plain ASCII, which nearly every input is.
//!
//! A shortcut never refuses. On anything unusual it returns `None`, and the scanner reads the same
//! text word by word, so every message comes from one place.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

/// Nine digits cannot overflow an `i32`.
const LONGEST_NUMBER: usize = 9;

/// As [`number`], for one blank and then as many digits as `largest` makes likely.
#[inline]
pub(super) fn short_number(text: &[u8], largest: i32) -> Option<(i32, usize)> {
    match largest {
        ..10 => one_digit(text),
        10..100 => one_or_two_digits(text),
        _ => up_to_seven_digits(text),
    }
}

/// The length is fixed, so the next read need not wait for this one.
#[inline]
fn one_digit(text: &[u8]) -> Option<(i32, usize)> {
    let &[before, only, after] = text.first_chunk()?;
    (is_blank(before) && digit(only) < 10 && is_blank(after)).then_some((digit(only).into(), 2))
}

/// The length cannot be predicted, so nothing branches on it.
#[inline]
fn one_or_two_digits(text: &[u8]) -> Option<(i32, usize)> {
    let &[before, first, second, third] = text.first_chunk()?;
    let (high, low) = (digit(first), digit(second));
    let is_long = low < 10;
    let after = select_unpredictable(is_long, third, second);
    let value = select_unpredictable(is_long, high.wrapping_mul(10).wrapping_add(low), high);
    (is_blank(before) && high < 10 && is_blank(after))
        .then_some((value.into(), 2 + usize::from(is_long)))
}

/// All digits are found and added up at once, as the bytes of one word.
#[inline]
fn up_to_seven_digits(text: &[u8]) -> Option<(i32, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let &[before, bytes @ ..] = text.first_chunk::<9>()?;
    let digits = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // The next read waits for the length, so that comes from one bit which tells blanks from digits.
    let length = (!u64::from_le_bytes(bytes) & (EACH_BYTE * 0x10)).trailing_zeros() as usize / 8;
    if length == 0 || !is_blank(before) || !is_blank(*bytes.get(length)?) {
        return None;
    }
    let digits = digits << (64 - 8 * length);
    // The top bit is set in each byte that is 10 or more.
    if (digits | digits.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80) != 0 {
        return None;
    }
    // Each product joins neighbours in the upper half of a lane. What spills over is not needed.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32, 1 + length))
}

/// The first number in `text`, and the offset of its end.
#[inline]
pub(super) fn number(text: &[u8]) -> Option<(i32, usize)> {
    let start = text.iter().position(|&byte| !is_blank(byte))?;
    let mut value = 0;
    for (end, &byte) in text.iter().enumerate().skip(start).take(LONGEST_NUMBER) {
        match byte {
            b'0'..=b'9' => value = value * 10 + i32::from(digit(byte)),
            _ => return is_blank(byte).then_some((value, end)),
        }
    }
    None
}

/// The place in `allowed` of the lone letter after one blank, and the offset of its end.
#[inline]
pub(super) fn letter(text: &[u8], allowed: &str) -> Option<(usize, usize)> {
    let &[before, only, after] = text.first_chunk()?;
    let index = allowed.bytes().position(|known| known == only)?;
    (is_blank(before) && is_blank(after)).then_some((index, 2))
}

/// The place in `allowed` of the word after one blank, and the offset of its end.
#[inline]
pub(super) fn word(text: &[u8], allowed: &[&str]) -> Option<(usize, usize)> {
    let text = text.split_first().filter(|&(&before, _)| is_blank(before))?.1;
    let word = &text[..text.iter().position(|&byte| is_blank(byte))?];
    let index = allowed.iter().position(|known| known.as_bytes().iter().eq(word))?;
    Some((index, 1 + word.len()))
}

/// The first `count` digits in `text`, if one blank follows each, and the offset of their end.
#[inline]
pub(super) fn digits(
    text: &[u8],
    count: usize,
    allowed: &RangeInclusive<u8>,
) -> Option<(Vec<u8>, usize)> {
    let start = text.iter().position(|&byte| !is_blank(byte))?;
    let spread = allowed.end().checked_sub(*allowed.start())?;
    let pairs = text[start..].as_chunks().0.get(..count)?;
    let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
    let fits = |pair: u16, blank: u8| {
        let least = u16::from_le_bytes([b'0' + allowed.start(), blank]);
        pair.wrapping_sub(least) <= spread.into()
    };
    let is_wrong = |pair| !fits(pair, b' ') && !fits(pair, b'\n');
    // Unlike `any`, a fold has no early exit, so it becomes vector code.
    let faults = pairs.clone().fold(0, |faults, pair| faults | u16::from(is_wrong(pair)));
    let end = start + (2 * count).checked_sub(1)?;
    (faults == 0).then(|| (pairs.map(|pair| digit(pair as u8)).collect(), end))
}

/// The value of a digit. Any other byte gives 10 or more.
#[inline]
fn digit(byte: u8) -> u8 {
    byte.wrapping_sub(b'0')
}

/// A table, because comparisons would become branches that tell a space from a line break.
#[inline]
fn is_blank(byte: u8) -> bool {
    static BLANKS: [bool; 256] = {
        let mut blanks = [false; 256];
        blanks[b' ' as usize] = true;
        blanks[b'\t' as usize] = true;
        blanks[b'\n' as usize] = true;
        blanks[b'\r' as usize] = true;
        blanks
    };
    BLANKS[usize::from(byte)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_seven_digits_are_read_at_once_and_all_else_is_left() {
        let read = |word: &str| up_to_seven_digits(format!(" {word}\n1 2 3 4").as_bytes());
        for word in ["0", "7", "042", "90817", "999999", "1000000", "9999999"] {
            assert_eq!(read(word), Some((word.parse().unwrap(), 1 + word.len())));
        }
        for word in ["", "-1", "12345678", "12:", "12/", "1,", "1가", "1x", "1\x102"] {
            assert_eq!(read(word), None, "{word}");
        }
    }
}
