//! What is kept of one check.

use check::{Cause, Report, Scope};
use judge::{Confidence, Verdict};
use problemkit::AnyProblem;
use serde::{Deserialize, Serialize};
use source::Language;

use crate::starter::is_untouched;

/// A pass on fewer inputs says too little to call the problem solved.
const FEWEST_INPUTS: usize = 50;

/// One check of a source. It is stored, so it holds ids and no words, and may only gain fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The version of this layout.
    pub format: u32,
    /// The problem's id.
    pub problem: String,
    /// The source's name.
    pub source: String,
    /// When it was checked, in seconds since 1970.
    pub time: u64,
    /// Whether it was accepted.
    pub is_solved: bool,
    /// The verdict's id.
    pub verdict: String,
    /// The ids of the misreadings that it behaves exactly like.
    #[serde(default)]
    pub misreadings: Vec<String>,
    /// Whether it carries something from one case into the next.
    #[serde(default)]
    pub keeps_state: bool,
}

impl Attempt {
    /// The version that this release writes, and the latest that it reads.
    pub const FORMAT: u32 = 1;

    /// `None` if the check says nothing about progress: it ran only the examples, it passed only a
    /// few inputs, or the source is an untouched starter.
    ///
    /// A redacted report gives an attempt without misreadings, so progress gives no hint away.
    pub fn of(
        problem: &dyn AnyProblem,
        report: &Report,
        source_name: &str,
        time: u64,
    ) -> Option<Self> {
        let is_solved = report.verdict() == Some(Verdict::Accepted);
        // A slow program gets fewer inputs, though the learner asked for all.
        let is_thorough = report.scope == Scope::Generated
            && report.tally.run() + report.tally.left_out >= FEWEST_INPUTS;
        let is_starter =
            |code: &str| Language::ALL.iter().any(|&it| is_untouched(problem, it, code));
        if report.scope == Scope::Examples
            || (is_solved && !is_thorough)
            || report.source.as_deref().is_some_and(is_starter)
        {
            return None;
        }
        let diagnoses = report.faults.iter().map(|fault| &fault.diagnosis);
        // A right program for the other judge has misread nothing.
        let is_misread = !matches!(report.cause, Cause::OtherEdition(_));
        let exact = diagnoses.filter(|it| is_misread && it.confidence == Confidence::Exact);
        Some(Self {
            format: Self::FORMAT,
            problem: problem.info().id.to_owned(),
            source: source_name.to_owned(),
            time,
            is_solved,
            verdict: report.verdict_id().to_owned(),
            misreadings: exact.flat_map(|it| &it.reading).map(|it| it.id.to_owned()).collect(),
            keeps_state: matches!(report.cause, Cause::StateKept),
        })
    }
}
