//! A wrong value beside the right one, in the learner's own terms.

use std::collections::BTreeSet;

use problemkit::trace::Phase;
use problemkit::{Extent, Fact, Sense};

use crate::course::Instead;
use crate::reading::{Arrangement, Key, Leaf, Reading};
use crate::trail::LastWrite;

/// The first variable that is wrong.
#[derive(Clone, Debug)]
pub struct State {
    /// The line after which it is wrong.
    pub line: u32,
    /// As the source has it. The result of a function is `name()`.
    pub variable: String,
    /// The field of the variable that is meant, such as `[1]` or `[i].row`. It may be empty.
    pub field: String,
    /// Its value beside the right one.
    pub now: Snapshot,
    /// The same at the earlier steps, where it is right.
    pub earlier: Vec<Snapshot>,
    /// Its first wrong entry, such as `board[2][3]`, and what last happened to that.
    pub write: Option<(String, LastWrite)>,
    /// The last fact that is known to be right, with its variable and its line.
    pub last_right: Option<(Fact, String, u32)>,
    /// The other steps since then. Nothing shows that they are right, so each may be the cause.
    pub unseen: Vec<&'static Phase>,
    /// The program's index for the first row, column or actor.
    pub base: usize,
    /// The lines that ran since the last right value, and those of the tables.
    pub(crate) lines: BTreeSet<u32>,
    /// Whether it is shown only if an edit bears it out.
    pub(crate) is_doubtful: bool,
}

/// A variable at one step.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// What it should hold, and when.
    pub fact: Fact,
    /// The index of the replay's frame for that step.
    pub frame: usize,
    /// The right entries, row by row. `None` stands where any value will do.
    pub right: Vec<Vec<Option<i64>>>,
    /// The program's entries. `None` stands where it has no number.
    pub yours: Vec<Vec<Option<i64>>>,
}

/// The steps with a rule that lie between the time `since` and `fact`.
pub(crate) fn unseen(fact: &Fact, since: usize, phases: &[&'static Phase]) -> Vec<&'static Phase> {
    let mut unseen = Vec::new();
    for &phase in phases.get(since..fact.time).filter(|_| !fact.is_of_one_step).unwrap_or_default()
    {
        if phase.rule.is_some() && phase != fact.phase && !unseen.contains(&phase) {
            unseen.push(phase);
        }
    }
    unseen
}

/// How the program would write entry `index` of `variable`.
pub(crate) fn entry_name(
    variable: &str,
    reading: &Reading,
    extent: Extent,
    index: usize,
) -> String {
    let (field, base) = (field(reading, extent), reading.base());
    let (marks, place) = match extent {
        Extent::One => ("", String::new()),
        Extent::List => ("[i]", format!("[{}]", index + base)),
        Extent::Grid(cols) => {
            ("[r][c]", format!("[{}][{}]", index / cols + base, index % cols + base))
        }
    };
    match field.split_once(marks) {
        _ if !matches!(reading.arrangement, Arrangement::Table { .. }) => {
            format!("{variable}{field} ({})", place.trim_matches(['[', ']']).replace("][", ", "))
        }
        Some((start, end)) => format!("{variable}{start}{place}{end}"),
        None => format!("{variable}{field}{place}"),
    }
}

impl Snapshot {
    pub(crate) fn new(reading: &Reading, fact: &Fact, instead: &Instead, frame: usize) -> Self {
        let offset = match reading.leaf {
            Leaf::Plus(offset) if fact.sense == Sense::Index => offset,
            _ => 0,
        };
        let cols = if let Extent::Grid(cols) = instead.extent { cols } else { instead.right.len() };
        let rows = |entries: &[Option<i64>]| {
            let shifted = |entry: &Option<i64>| entry.map(|it| it.saturating_add(offset));
            entries.chunks(cols.max(1)).map(|row| row.iter().map(shifted).collect()).collect()
        };
        Self {
            fact: Fact { extent: instead.extent, ..fact.clone() },
            frame,
            right: rows(&instead.right),
            yours: rows(&instead.yours),
        }
    }

    /// For each entry, whether the program's is wrong.
    pub fn differs(&self) -> Vec<Vec<bool>> {
        let row = |(right, yours): (&Vec<Option<i64>>, &Vec<Option<i64>>)| {
            right.iter().zip(yours).map(|(right, own)| right.is_some() && right != own).collect()
        };
        self.right.iter().zip(&self.yours).map(row).collect()
    }
}

pub(crate) fn field(reading: &Reading, extent: Extent) -> String {
    let spell = |keys: &[Key]| {
        let each = keys.iter().map(|key| match key {
            Key::At(index) => format!("[{index}]"),
            Key::Named(name) => format!(".{name}"),
        });
        each.collect::<Vec<_>>().concat()
    };
    let inner = match &reading.arrangement {
        Arrangement::Table { path, .. } if !path.is_empty() => {
            format!("{}{}", if extent == Extent::List { "[i]" } else { "[r][c]" }, spell(path))
        }
        _ => String::new(),
    };
    spell(reading.part.as_slice()) + &inner
}
