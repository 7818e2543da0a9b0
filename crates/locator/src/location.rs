//! A place in the learner's source.

use crate::span::Span;
use crate::state::State;
use crate::trail::Origin;

/// Where a fault shows, and what else is known of it.
#[derive(Clone, Debug)]
pub struct Location {
    /// The line at which the fault shows.
    pub line: u32,
    /// What shows there.
    pub sign: Sign,
    /// The first variable that is wrong. There may be one before a crash too.
    pub state: Option<Box<State>>,
    /// For a crash, the value that brings it about.
    pub origin: Option<Origin>,
    /// The C or C++ array past whose end an index goes.
    pub array: Option<Array>,
    /// The lines to read first, if the evidence is of a kind that seldom misleads.
    pub span: Option<Span>,
}

/// An array that is too short for an index. Either may be the one at fault.
#[derive(Clone, Debug)]
pub struct Array {
    /// Its name.
    pub variable: String,
    /// The length of the side that the index is for.
    pub length: i64,
    /// The line that declares it.
    pub line: u32,
}

/// What is known to happen at a [`Location`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A variable is wrong for the first time.
    WrongState,
    /// The program crashes.
    Crash,
    /// The sanitizers object, though the program goes on.
    Sanitizer,
    /// A loop is never left.
    Loop,
    /// Most of the work is done in this loop or function.
    Busy,
    /// The repair changes this line.
    Repair,
    /// Only the span is told. The line is its first.
    Lines,
}

impl Location {
    /// Nothing more is known.
    pub fn at(line: u32, sign: Sign) -> Self {
        Self { line, sign, state: None, origin: None, array: None, span: None }
    }
}
