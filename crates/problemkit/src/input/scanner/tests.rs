//! The shortcuts must change nothing: not a value, not a place, not a message.

use super::{Scanner, plain};
use crate::{Message, Rng};

const SEPARATORS: &[&str] = &["", " ", "\n", "\r\n", "\t", "\x0b", ",", "\u{a0}"];
/// Bytes on both sides of the digits and the blanks, and other text that is no number.
const NEAR_MISSES: &[&str] = &["\0", "\x1f", "!", "/", ":", "-", "+", "x", "\u{b0}", "예"];
/// More digits, up to the most that a shortcut takes and past it, and a space without width.
const PADDING: &[&str] = &["0", "8", "42", "999999999", "4294967296", "\u{200b}"];

/// `count` numbers up to `largest`, damaged in up to three places.
fn damaged_text(rng: &mut Rng, count: usize, largest: i32) -> String {
    let damage = [SEPARATORS, NEAR_MISSES, PADDING].concat();
    let mut parts = Vec::new();
    for _ in 0..count {
        parts.push(rng.range(1..=largest).to_string());
        parts.push(rng.pick(&[" ", " ", "\n"]).to_owned());
    }
    for _ in 0..rng.range(0..=3) {
        let place = rng.range(0..=parts.len() as i32 - 1) as usize;
        let kept = rng.pick(&["", &parts[place]]);
        parts[place] = format!("{kept}{}", rng.pick(&damage));
    }
    parts.concat()
}

#[test]
fn numbers_are_read_as_on_the_careful_path() {
    for seed in 0..20_000 {
        let rng = &mut Rng::new(seed);
        let largest = rng.pick(&[8, 16, 120, 1_000_000]);
        let text = damaged_text(rng, 8, largest);
        let allowed = rng.pick(&[1, 1, -5])..=rng.pick(&[largest, i32::MAX]);
        let mut scanner = Scanner::new(&text).unwrap();
        loop {
            let (start, expected) =
                (scanner.at, scanner.careful_number(allowed.clone(), Message::default));
            let range = allowed.clone().into_inner();
            let found = scanner
                .short_number(range)
                .map_or_else(|| scanner.number(range, &Message::default), Ok);
            assert_eq!(found.map(|value| (value, scanner.at - start)), expected, "{text:?}");
            if expected.is_err() {
                break;
            }
        }
    }
}

#[test]
fn many_numbers_at_once_are_read_as_on_the_careful_path() {
    let mut most_filled = 0;
    for seed in 0..5_000 {
        let rng = &mut Rng::new(seed);
        let largest = rng.pick(&[8, 120, 1_000_000]);
        let text = rng.pick(&["\n", "\r\n", ""]).to_owned() + &damaged_text(rng, 120, largest);
        let mut entries = vec![0; rng.length(0..=120)];
        let [mut quick, mut careful] = [(); 2].map(|()| Scanner::new(&text).unwrap());
        let filled = quick.short_numbers(&mut entries, (1, largest));
        for &entry in &entries[..filled] {
            let (value, length) = careful.careful_number(1..=largest, Message::default).unwrap();
            assert_eq!(entry, careful.take(value, length), "{text:?}");
        }
        assert_eq!(quick.at, careful.at, "{text:?}");
        most_filled = most_filled.max(filled);
    }
    assert!(most_filled > 100, "the shortcut gives up early");
}

#[test]
fn digits_are_read_as_on_the_careful_path() {
    for seed in 0..20_000 {
        let rng = &mut Rng::new(seed);
        let written = rng.range(2..=70);
        let text = damaged_text(rng, written as usize, 7);
        let count = (written + rng.range(-2..=1)) as usize;
        let [mut quick, mut careful] = [(); 2].map(|()| Scanner::new(&text).unwrap());
        assert_eq!(
            (quick.digits(count, 1..=7, Message::of), quick.at),
            (careful.careful_digits(count, 1..=7, Message::of), careful.at),
            "{count} digits of {text:?}"
        );
    }
}

#[test]
fn letters_are_read_as_on_the_careful_path() {
    for seed in 0..2_000 {
        let text = damaged_text(&mut Rng::new(seed), 8, 4);
        let mut scanner = Scanner::new(&text).unwrap();
        loop {
            let (start, expected) = (scanner.at, scanner.careful_letter("x123", &Message::default));
            let found = scanner.letter("x123", &Message::default);
            assert_eq!(found.map(|index| (index, scanner.at - start)), expected, "{text:?}");
            if expected.is_err() {
                break;
            }
        }
    }
}

#[test]
fn the_official_layout_takes_the_shortcuts() {
    assert_eq!(plain::number(b"300 1"), Some((300, 3)));
    assert_eq!(plain::short_number(b"\n16 2", 16), Some((16, 3)));
    assert_eq!(plain::short_number(b" 8\n", 8), Some((8, 2)));
    assert_eq!(plain::short_number(b" 417 1000 3", 1000), Some((417, 4)));
    assert_eq!(plain::letter(b" L\n", "DL"), Some((1, 2)));
    let rows = "1 0 1 0 1\n".repeat(5);
    let digits = [1, 0, 1, 0, 1].repeat(5);
    assert_eq!(plain::digits(rows.as_bytes(), 25, &(0..=1)), Some((digits, 49)));
}

#[test]
#[expect(clippy::reversed_empty_ranges)]
fn an_empty_range_is_refused_without_overflow() {
    let message = "line 1, column 2: it has no possible value, given the numbers before it";
    let scanner = || Scanner::new(" 1 1 1 ").unwrap();
    assert_eq!(scanner().short_number((1, 0)), None);
    assert_eq!(scanner().number((1, 0), &|| Message::of("it")).unwrap_err().to_string(), message);
    assert_eq!(scanner().digits(2, 1..=0, |_| Message::of("it")).unwrap_err().to_string(), message);
    assert_eq!(scanner().number((i32::MIN, i32::MAX), &Message::default), Ok(1));
}
