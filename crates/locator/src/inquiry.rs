//! What the locator is given.

use std::time::Duration;

use judge::{Run, Scheduler};
use probe::Probe;
use problemkit::{AnyProblem, Case, Misreading};
use source::Tree;

use crate::location::Sign;

/// Whether a changed source passes these cases when it is run as the judge runs it.
pub type Passes<'a> = &'a (dyn Fn(&str, &[&Case]) -> bool + Sync);

/// A program that has failed, and the means to look into it.
pub struct Inquiry<'a> {
    /// What it should solve.
    pub problem: &'a dyn AnyProblem,
    /// Its source.
    pub tree: &'a Tree,
    /// Runs copies of it.
    pub probe: &'a dyn Probe,
    /// `None` if no changed copy may run. No repair is then looked for.
    pub passes: Option<Passes<'a>>,
    /// The judged runs.
    pub runs: &'a [Run],
    /// The seed of the check.
    pub seed: u64,
    /// The clock and the threads.
    pub scheduler: &'a dyn Scheduler,
    /// How much work to spend on edits, as the CPU time that it takes on a usual machine.
    pub effort: Duration,
}

impl<'a> Inquiry<'a> {
    pub(crate) fn source(&self) -> &'a str {
        self.tree.root().text()
    }
}

/// One kind of failure.
pub struct Symptom<'a> {
    /// The run that the report shows.
    pub run: &'a Run,
    /// Its stderr, with what the sanitizers say.
    pub log: &'a str,
    /// The misreadings that the diagnosis names.
    pub reading: &'a [Misreading],
    /// Whether the program behaves exactly as `reading` does.
    pub is_exact: bool,
    /// The line at which it is known to crash, to be stuck, or to upset the sanitizers.
    pub known: Option<(u32, Sign)>,
}

impl Symptom<'_> {
    /// Whether the sanitizers have found an index past the end of an array.
    pub fn overflows(&self) -> bool {
        let index = self.log.split_once("runtime error: index ").map(|it| it.1);
        self.known.is_some() && index.is_some_and(|it| !it.starts_with('-'))
    }

    /// The length that such an index exceeds, which they give as in `for type 'int [8][9]'`.
    pub(crate) fn exceeded_length(&self) -> Option<i64> {
        let (_, of_type) =
            self.log.split_once(" out of bounds for type '").filter(|_| self.overflows())?;
        of_type.split(['[', ']']).nth(1)?.parse().ok()
    }
}
