//! Lines as escape sequences.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Color, ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use problemkit::trace::Role;
use unicode_width::UnicodeWidthStr;

use crate::text::line::{Line, Tone};

/// Light enough for black text, on a light and on a dark theme.
const LIT: Color = Color::AnsiValue(229);
const SHADE: Color = Color::AnsiValue(250);
const PICKED: Color = Color::AnsiValue(122);
const FRESH: Color = Color::AnsiValue(153);
const HAZARD: Color = Color::AnsiValue(216);
const RED: Color = Color::AnsiValue(217);
const BLUE: Color = Color::AnsiValue(117);
const GREEN: Color = Color::AnsiValue(157);

/// Covers the screen with `lines`.
pub(super) fn paint(out: &mut impl Write, lines: &[Line], has_colour: bool) -> io::Result<()> {
    queue!(out, BeginSynchronizedUpdate)?;
    for (row, line) in (0..).zip(lines) {
        let mut col = 0;
        for (text, tone) in line.spans().filter(|(text, _)| !text.is_empty()) {
            let style = if has_colour { style(tone) } else { ContentStyle::new() };
            // Korean terminals may draw arrows twice as wide, so no span relies on the one before.
            queue!(out, MoveTo(col, row), PrintStyledContent(style.apply(text)))?;
            col += text.width() as u16;
        }
    }
    queue!(out, EndSynchronizedUpdate)
}

fn style(tone: Tone) -> ContentStyle {
    let plain = ContentStyle::new();
    match tone {
        Tone::Plain => plain,
        Tone::Strong => plain.bold(),
        Tone::Faint => plain.dim(),
        Tone::Right => plain.dark_green().bold(),
        Tone::Wrong => plain.red().bold(),
        Tone::Chosen => plain.reverse().bold(),
        Tone::Cell(top, Some(Role::Lit)) => on_light(top).on(LIT),
        Tone::Cell(top, Some(Role::Shade)) => on_light(top).on(SHADE),
        Tone::Cell(top, Some(Role::Picked)) => on_light(top).on(PICKED),
        Tone::Cell(top, Some(Role::Fresh)) => on_light(top).on(FRESH),
        Tone::Cell(top, Some(Role::Hazard)) => on_light(top).on(HAZARD),
        Tone::Cell(top, Some(Role::Red)) => on_light(top).on(RED),
        Tone::Cell(top, Some(Role::Blue)) => on_light(top).on(BLUE),
        Tone::Cell(top, Some(Role::Green | Role::Goal)) => on_light(top).on(GREEN),
        Tone::Cell(top, _) => match top {
            Some(Role::Hero) => plain.dark_magenta().bold(),
            Some(Role::Actor) => plain.dark_cyan().bold(),
            Some(Role::Active) => plain.dark_cyan().bold().reverse(),
            Some(Role::Gone | Role::Red) => plain.red().bold(),
            Some(Role::Blue) => plain.blue().bold(),
            Some(Role::Green) => plain.dark_green().bold(),
            Some(Role::Hazard) => plain.dark_yellow(),
            Some(Role::Path | Role::Place) => plain.dark_green(),
            Some(Role::Frozen | Role::Tile) => plain.bold(),
            Some(_) => plain,
            None => plain.dim(),
        },
    }
}

fn on_light(top: Option<Role>) -> ContentStyle {
    // The sixteen named colours follow the theme, which could make them light as well.
    let ink = |index| ContentStyle::new().with(Color::AnsiValue(index));
    match top {
        Some(Role::Lit | Role::Shade | Role::Picked | Role::Fresh) | None => ink(242),
        Some(Role::Hero) => ink(90).bold(),
        Some(Role::Actor | Role::Active) => ink(19).bold(),
        Some(Role::Red) => ink(124).bold(),
        Some(Role::Blue) => ink(21).bold(),
        Some(Role::Green) => ink(22).bold(),
        Some(_) => ink(16).bold(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_colour_no_style_is_sent_and_hangul_takes_two_columns() {
        let lines = [Line::new("전사", Tone::Wrong).then("W2", Tone::Cell(None, Some(Role::Lit)))];
        let mut out = Vec::new();
        paint(&mut out, &lines, false).unwrap();
        let expected = "\x1b[?2026h\x1b[1;1H전사\x1b[1;5HW2\x1b[?2026l";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
