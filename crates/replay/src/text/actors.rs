//! The table of actors as text.

use problemkit::Lang;
use problemkit::trace::Actors;
use unicode_width::UnicodeWidthStr;

use super::board::DIFFERS;
use super::line::{Line, Tone, beside};
use crate::words::text;

const BETWEEN_BLOCKS: &str = "   ";
/// A longer table goes on in blocks to its right, as far as the width allows.
const ROWS_OF_A_BLOCK: usize = 10;

/// The table in at most `height` lines, or three if that is fewer. Entries that are not as in
/// `other` are marked.
pub(crate) fn lines(
    actors: &Actors,
    other: Option<&Actors>,
    lang: Lang,
    width: usize,
    height: usize,
) -> Vec<Line> {
    let differs = |row: &[String], col: usize| {
        // Actors may leave the table, so a row is matched by its first entry and not by its place.
        let twin = |other: &Actors| {
            let mut namesakes = other.rows.iter().filter(|theirs| theirs.first() == row.first());
            namesakes.any(|theirs| theirs.get(col) == row.get(col))
        };
        other.is_some_and(|other| !twin(other))
    };
    let entry = |row: &[String], col: usize| match &row[col] {
        text if differs(row, col) => (format!("{DIFFERS}{text}"), Tone::Wrong),
        text => (text.clone(), Tone::Plain),
    };
    let entries = |row: &Vec<String>| (0..row.len()).map(|col| entry(row, col)).collect();
    let headings: Vec<_> =
        actors.headings.iter().map(|name| (name.get(lang).to_owned(), Tone::Faint)).collect();
    let rows: Vec<Vec<_>> = actors.rows.iter().map(entries).collect();
    let widest = |col: usize| {
        let column = rows.iter().chain([&headings]).filter_map(|row| row.get(col));
        column.map(|(text, _)| text.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
    let line = |entries: &[(String, Tone)], is_highlighted: bool| {
        let start =
            if is_highlighted { Line::new(">", Tone::Chosen) } else { Line::new(" ", Tone::Plain) };
        entries.iter().zip(&widths).enumerate().fold(start, |line, (col, ((text, tone), width))| {
            line.then_right_aligned(text, width + if col == 0 { 0 } else { 2 }, *tone)
        })
    };

    let heading = line(&headings, false);
    let block_step = heading.width() + BETWEEN_BLOCKS.len();
    let blocks = ((width + BETWEEN_BLOCKS.len()) / block_step).max(1);
    let mut per_block = rows.len().div_ceil(blocks).max(ROWS_OF_A_BLOCK).min(height.max(3) - 1);
    if per_block * blocks < rows.len() {
        // The note about the rows that are left out takes a line.
        per_block -= 1;
    }
    let count = rows.len().min(per_block * blocks);
    let differing = rows.iter().position(|row| row.iter().any(|(_, tone)| *tone == Tone::Wrong));
    let focus = differing.or(actors.highlighted).unwrap_or(0);
    let first = focus.saturating_sub(count / 2).min(rows.len() - count);

    let shown: Vec<Line> = (first..first + count)
        .map(|row| line(&rows[row], actors.highlighted == Some(row)))
        .collect();
    let mut lines = Vec::new();
    for (index, block) in shown.chunks(per_block).enumerate() {
        let block = [std::slice::from_ref(&heading), block].concat();
        lines = beside(lines, index * block_step, "", block);
    }
    if count < rows.len() {
        let more = rows.len() - count;
        lines.push(Line::new(format!(" {}", lang.say(text::MoreActors { more })), Tone::Faint));
    }
    lines
}
