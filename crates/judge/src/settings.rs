//! What the caller asks of a check, and what it hears while the check runs.

use std::time::Duration;

use crate::outcome::Limits;
use problemkit::Case;

/// How many inputs a check runs unless it is told otherwise.
pub const DEFAULT_CASES: usize = 300;

/// What to run, and within which limits.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The seed of the generated inputs.
    pub seed: u64,
    /// How many built-in and generated inputs to run, at most.
    pub cases: usize,
    /// Stop after this long, or after the first round that has a failure.
    pub duration: Option<Duration>,
    /// Whether to leave inputs out of a slow program's check, so that it ends in about a minute.
    pub is_budgeted: bool,
    /// The CPU time that an earlier try, under another interpreter, has taken from that minute.
    pub spent: Duration,
    /// The limits of one run on a small input.
    pub limits: Limits,
    /// Nearly every run on a small input ends within this, with the start of its runtime.
    pub usual_cpu: Duration,
    /// The CPU time for a large input.
    pub large_cpu: Duration,
    /// A large input that is no worst case passes as slow if it ends within this.
    pub grace: Duration,
    /// Whether slowness on a worst case is a failure.
    pub strict: bool,
    /// The last counter-example. It is counted only if it is the sole failure or the sole input.
    pub saved: Option<Case>,
    /// The learner's own inputs.
    pub own: Vec<Case>,
    /// Whether to shrink and diagnose a failure. Otherwise no other input is run for it.
    pub explains: bool,
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// It starts on the inputs.
    Running,
    /// One more run has ended.
    Ran,
    /// The first input has failed. A smaller one may yet be found.
    Failed(&'a Case),
    /// It starts on the large inputs.
    Large,
    /// It starts to diagnose.
    Diagnosing,
    /// It starts to shrink.
    Shrinking,
}
