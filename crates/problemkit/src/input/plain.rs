//! Shortcuts through plain ASCII, which nearly every input is.
//!
//! A shortcut never refuses. On anything unusual it returns `None`, and the scanner reads the same
//! text word by word, so every message comes from one place.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

/// Nine digits cannot overflow an `i32`.
const LONGEST_NUMBER: usize = 9;
const BLANKS: [u8; 4] = *b" \t\n\r";
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// Every digit has this bit, and no blank has.
const DIGIT_BIT: u32 = 4;
/// As many bytes as a word has bits.
const BLOCK: usize = 64;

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
    let &[before, bytes @ ..] = text.first_chunk::<9>()?;
    let (digits, length) = first_digits(bytes)?;
    // The top bit is set in each byte that is 10 or more.
    let others = (digits | digits.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    (others == 0 && is_blank(before) && is_blank(bytes[length]))
        .then(|| (joined(digits), 1 + length))
}

/// The values of the one to seven digits that `bytes` start with, at the top of a word, and their
/// number. Any byte with the [`DIGIT_BIT`] counts as a digit.
#[inline]
fn first_digits(bytes: [u8; 8]) -> Option<(u64, usize)> {
    let word = u64::from_le_bytes(bytes);
    let length = (!word & EACH_BYTE << DIGIT_BIT).trailing_zeros() as usize / 8;
    (1..8)
        .contains(&length)
        .then(|| ((word ^ (EACH_BYTE * u64::from(b'0'))) << (64 - 8 * length), length))
}

/// The number that has a digit in each byte of a word, the last one at the top.
#[inline]
fn joined(digits: u64) -> i32 {
    // Each product joins neighbours in the upper half of a lane. What spills over is not needed.
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i32
}

/// Hands the numbers of `text` to `keep` until it refuses one, and returns the offset of the last
/// kept one's end. It may stop sooner.
///
/// Where the numbers start is found for a whole block at once, so no read waits for the one before.
#[inline]
pub(super) fn numbers(text: &[u8], mut keep: impl FnMut(i32) -> bool) -> usize {
    let (mut start, mut end) = (0, 0);
    if !text.first().copied().is_some_and(is_blank) {
        return end;
    }
    // The last number may reach past its block. A further 16 bytes hold it, and fill a vector.
    while let Some(block) = text[start..].first_chunk::<{ BLOCK + 16 }>() {
        // Unlike the table and `all`, comparisons and a fold become vector code.
        let is_plain =
            |byte| BLANKS.iter().fold(digit(byte) < 10, |is, &blank| is || byte == blank);
        if !block.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            break;
        }
        let digits = digit_bits(&block[..BLOCK]);
        // What comes before the first byte is not known, so the blocks overlap by one.
        let mut firsts = digits & !digits << 1;
        while firsts != 0 {
            let at = firsts.trailing_zeros() as usize;
            firsts &= firsts - 1;
            match block[at..].first_chunk().copied().and_then(first_digits) {
                Some((digits, length)) if keep(joined(digits)) => end = start + (at + length),
                _ => return end,
            }
        }
        start += BLOCK - 1;
    }
    end
}

/// The [`DIGIT_BIT`] of each byte of a block.
#[inline]
fn digit_bits(block: &[u8]) -> u64 {
    (0..).zip(block.as_chunks().0).fold(0, |bits, (index, &bytes)| {
        let flags = u64::from_le_bytes(bytes) >> DIGIT_BIT & EACH_BYTE;
        // The product gathers the eight flags in its top byte.
        bits | flags.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index)
    })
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
    static IS_BLANK: [bool; 256] = {
        let (mut table, mut index) = ([false; 256], 0);
        while index < BLANKS.len() {
            table[BLANKS[index] as usize] = true;
            index += 1;
        }
        table
    };
    IS_BLANK[usize::from(byte)]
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
