//! The words around a board.

use problemkit::Lang;
use problemkit::trace::{Frame, Table};
use unicode_width::UnicodeWidthStr;

use super::actors;
use super::board::DIFFERS;
use super::line::{Line, Tone, flowed, wrapped};
use crate::Replay;
use crate::legend::{Appearance, LegendEntry};
use crate::words::{sides, text};

/// The phase, and the number of its rule.
pub(crate) fn phase(frame: &Frame, lang: Lang) -> String {
    let name = frame.phase.name.get(lang);
    match frame.phase.rule {
        Some(rule) => lang.say(text::Phase { name, rule }),
        None => name.to_owned(),
    }
}

/// One side's counters, table, actors and output. Actors are left out to stay within `height`.
pub(crate) fn details(
    replay: &Replay,
    step: usize,
    side: usize,
    width: usize,
    height: usize,
) -> Vec<Line> {
    let Some(frame) = replay.frame(step, side) else { return Vec::new() };
    let lang = replay.lang;
    let named = |name: &str, value: &str, tone| {
        Line::new(format!("{name}: "), Tone::Faint).then(value, tone)
    };
    let counters = frame.counters.iter().map(|(name, n)| named(name.get(lang), n, Tone::Strong));
    let mut lines = flowed(counters, width);
    lines.extend(frame.table.iter().flat_map(|each| table(each, lang, width)));
    if let Some(ours) = &frame.actors {
        let theirs = replay.frame(step, 1 - side).and_then(|other| other.actors.as_ref());
        let room = height.saturating_sub(lines.len() + frame.output.lines().count());
        lines.extend(actors::lines(ours, theirs, lang, width, room));
    }
    let output = |line| named(text::PRINTS.get(lang), line, Tone::Right);
    lines.extend(frame.output.lines().map(output));
    lines
}

fn table(table: &Table, lang: Lang, width: usize) -> Vec<Line> {
    let entry = |row: usize, col: usize| match &table.rows[row][col] {
        text if table.chosen == Some((row, col)) => (format!(">{text}"), Tone::Chosen),
        text => (text.clone(), if row == 0 || col == 0 { Tone::Faint } else { Tone::Plain }),
    };
    let (rows, cols) = (0..table.rows.len(), 0..table.rows.iter().map(Vec::len).min().unwrap_or(0));
    let widest = |col| rows.clone().map(|row| entry(row, col).0.width()).max().unwrap_or(0);
    let widths: Vec<usize> = cols.clone().map(widest).collect();
    let gap = if widths.iter().map(|width| width + 2).sum::<usize>() <= width { 2 } else { 1 };
    let line = |row| {
        cols.clone().fold(Line::default(), |line, col| {
            let (text, tone) = entry(row, col);
            let padding = widths[col] - text.width() + if col == 0 { 0 } else { gap };
            line.then_right_aligned("", padding, Tone::Plain).then(text, tone)
        })
    };
    let mut lines = wrapped(table.title.get(lang), width, Tone::Faint);
    lines.extend(rows.clone().map(line));
    lines
}

/// What the symbols mean.
pub(crate) fn legend(replay: &Replay, width: usize) -> Vec<Line> {
    let entry = |symbol: &str, tone, name: &str| {
        Line::new(symbol, tone).then(format!(" {name}"), Tone::Plain)
    };
    let kinds = replay.legend.iter().map(|&LegendEntry { kind, form }| {
        let symbol = match (form, kind.symbol) {
            (Appearance::Edge, "") => "| -".to_owned(),
            (Appearance::Layer, symbol) | (_, symbol @ "") => format!("{symbol}1"),
            (_, symbol) => symbol.to_owned(),
        };
        let background = (form == Appearance::Area).then_some(kind.role);
        entry(&symbol, Tone::Cell(Some(kind.role), background), kind.name.get(replay.lang))
    });
    let differs =
        replay.is_pair().then(|| entry(DIFFERS, Tone::Wrong, sides::DIFFERS.get(replay.lang)));
    flowed(kinds.chain(differs), width)
}

/// What each misreading does, and what the rule asks.
pub(crate) fn misreadings(replay: &Replay, width: usize) -> Vec<Line> {
    let lang = replay.lang;
    let sentences = replay.reading.iter().flat_map(|misreading| {
        let rule = lang.say(text::Rule { rule: misreading.rule });
        [
            format!("{}: {}", misreading.id, misreading.does.get(lang)),
            format!("{rule}: {}", misreading.asks.get(lang)),
        ]
    });
    sentences.flat_map(|sentence| wrapped(&sentence, width, Tone::Plain)).collect()
}
