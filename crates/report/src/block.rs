//! The parts of a report, which a terminal and a page each lay out in their own way.

use std::fmt::Write;

use anstyle::Style;
use textwrap::core::display_width;

use crate::layout::{BOLD, paragraph};

const GAP: usize = 4;

/// A part of a section. Its texts may hold the styles of [`layout`](crate::layout).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A heading or a sentence, which a terminal leaves on one line.
    Line(String),
    /// A label, which may be only an indent, and the text that hangs from it.
    Paragraph(String, String),
    /// Whole lines whose spaces matter.
    Fixed(String),
    /// Two headings, and the lines under them, side by side.
    Columns([String; 2], Vec<[String; 2]>),
}

/// What a section is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Topic {
    Verdict,
    Notes,
    Run,
    Diagnosis,
    Location,
    Repair,
    Advice,
}

/// Blocks that belong together.
pub type Section = (Topic, Vec<Block>);

impl Block {
    /// The heading of what follows.
    pub fn title(text: &str) -> Self {
        Self::Line(format!("{BOLD}{text}{BOLD:#}"))
    }

    pub(crate) fn hanging(label: &str, text: &str) -> Self {
        Self::Paragraph(label.to_owned(), text.to_owned())
    }

    pub(crate) fn plain(text: &str) -> Self {
        Self::hanging("", text)
    }

    pub(crate) fn labelled(style: Style, label: &str, text: &str) -> Self {
        Self::hanging(&format!("{style}{label}{style:#} "), text)
    }

    fn for_terminal(&self) -> String {
        let (headings, rows) = match self {
            Self::Line(text) => return format!("{text}\n"),
            Self::Paragraph(label, text) => return paragraph(label, text),
            Self::Fixed(lines) => return lines.clone(),
            Self::Columns(headings, rows) => (headings, rows),
        };
        let first = [format!("  {BOLD}{}", headings[0]), format!("{}{BOLD:#}", headings[1])];
        let rows = || [&first].into_iter().chain(rows);
        let width = rows().map(|[left, _]| display_width(left)).fold(0, usize::max) + GAP;
        rows().fold(String::new(), |mut text, [left, right]| {
            let line = format!("{left}{}{right}", " ".repeat(width - display_width(left)));
            let _ = writeln!(text, "{}", line.trim_end());
            text
        })
    }
}

pub(crate) fn for_terminal(blocks: &[Block]) -> String {
    blocks.iter().map(Block::for_terminal).collect()
}
