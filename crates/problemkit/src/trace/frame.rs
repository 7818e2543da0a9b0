//! One phase of one turn.

use std::fmt::Display;

use gridkit::Pos;

use super::{Area, Kind, Piece};
use crate::Text;

/// A step that turns go through.
#[derive(Debug, PartialEq, Eq)]
pub struct Phase {
    /// Its name in JSON. Two simulations are lined up by it.
    pub id: &'static str,
    /// The number of the rule that it applies.
    pub rule: Option<usize>,
    /// Its heading.
    pub name: Text,
}

impl Phase {
    /// The input as it is read, in turn 0.
    pub const START: &Self = &Self { id: "start", rule: None, name: Text::new("Start", "시작") };
    /// The end of a simulation that cannot go on. The recorder draws it.
    pub const STUCK: &Self =
        &Self { id: "stuck", rule: None, name: Text::new("Stuck", "진행 불가") };

    /// The phase that applies `rule`, counted from 1.
    pub const fn new(id: &'static str, rule: usize, en: &'static str, ko: &'static str) -> Self {
        Self { id, rule: Some(rule), name: Text::new(en, ko) }
    }
}

/// The state right after a phase.
///
/// Two simulations part where their areas, pieces, counters or outputs differ. Captions and tables
/// only explain, so they may look ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// From 1. The start is turn 0.
    pub turn: u32,
    /// What has just been done.
    pub phase: &'static Phase,
    /// What happened, in a sentence or two.
    pub caption: String,
    /// They lie on the ground and under the pieces. Later areas cover earlier ones.
    pub areas: Vec<Area>,
    /// Of those that share a cell, the main one comes first.
    pub pieces: Vec<Piece>,
    /// Named figures.
    pub counters: Vec<(Text, String)>,
    /// The alternatives that the phase weighs.
    pub table: Option<Table>,
    /// What the phase prints, without the space or line feed after it.
    pub output: String,
}

impl Frame {
    pub(super) fn new(turn: u32, phase: &'static Phase) -> Self {
        Self {
            turn,
            phase,
            caption: String::new(),
            areas: Vec::new(),
            pieces: Vec::new(),
            counters: Vec::new(),
            table: None,
            output: String::new(),
        }
    }

    /// Adds an area, unless it has no cells.
    pub fn mark(&mut self, kind: &'static Kind, cells: impl IntoIterator<Item = Pos>) {
        self.areas.extend(Some(Area::new(kind, cells)).filter(|area| !area.runs.is_empty()));
    }

    /// Adds a counter.
    pub fn count(&mut self, name: Text, value: impl Display) {
        self.counters.push((name, value.to_string()));
    }

    /// Roughly how many bytes it takes.
    pub(super) fn weight(&self) -> usize {
        let runs: usize = self.areas.iter().map(|area| size_of_val(&*area.runs)).sum();
        let cells: usize = self.table.iter().flat_map(|table| &table.rows).map(Vec::len).sum();
        let strings = 2 * size_of::<String>() * (self.pieces.len() + self.counters.len() + cells);
        size_of::<Self>() + self.caption.len() + runs + size_of_val(&*self.pieces) + strings
    }
}

/// Alternatives side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// What it lists.
    pub title: Text,
    /// The first row and the first column are headings.
    pub rows: Vec<Vec<String>>,
    /// The row and column of the entry that wins.
    pub chosen: Option<(usize, usize)>,
}
