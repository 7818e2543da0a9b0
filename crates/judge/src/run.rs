//! One run of the program, with its verdict.

use std::sync::Arc;
use std::time::Duration;

use crate::outcome::{Ending, Limits, Outcome};
use problemkit::Case;

use crate::compare::same_tokens;
use crate::habit::{AnswerForm, Candidates, Cleanup, Habit};
use crate::verdict::Verdict;

/// Output kept past the expected length. Hundreds of runs are kept, and each may print a megabyte.
const EXTRA_OUTPUT_KEPT: usize = 16 << 10;

/// One judged run.
#[derive(Clone, Debug)]
pub struct Run {
    /// The input and the right output.
    pub case: Case,
    /// The judgement.
    pub verdict: Verdict,
    /// What a wrong output has besides the answer.
    pub habit: Habit,
    /// The output without the habit, cut if very long.
    pub answer: String,
    /// How the process ended.
    pub ending: Ending,
    /// Its stdout, cut if very long.
    pub actual: String,
    /// Its stderr, cut if it is long.
    pub stderr: String,
    /// Its CPU time.
    pub cpu: Duration,
    /// The peak of its memory in use.
    pub memory_bytes: u64,
    /// The CPU time that it was allowed.
    pub cpu_limit: Duration,
    /// Whether it was made in the quick way.
    pub(crate) was_quick: bool,
    /// Whether it was cut off early, and is only presumed to pass the whole time limit.
    pub(crate) is_presumed: bool,
    /// Present for a wrong answer.
    pub(crate) candidates: Option<Arc<Candidates>>,
}

impl Run {
    pub(crate) fn judge<'a>(
        case: &Case,
        outcome: &Outcome,
        limits: &Limits,
        form: impl FnOnce() -> &'a AnswerForm,
    ) -> Self {
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let verdict = Verdict::of(outcome, &case.expected);
        let kept = stdout.len().min(2 * case.expected.len() + EXTRA_OUTPUT_KEPT);
        let kept = (0..=kept).rfind(|&end| stdout.is_char_boundary(end)).unwrap_or(0);
        Self {
            case: case.clone(),
            verdict,
            habit: Habit::default(),
            answer: stdout[..kept].to_owned(),
            candidates: (verdict == Verdict::WrongAnswer)
                .then(|| Candidates::new(form(), &case.expected, &stdout).into()),
            cpu_limit: limits.cpu,
            ending: outcome.ending,
            actual: stdout[..kept].to_owned(),
            stderr: String::from_utf8_lossy(&outcome.stderr).into_owned(),
            cpu: outcome.cpu,
            memory_bytes: outcome.memory_bytes,
            was_quick: false,
            is_presumed: false,
        }
    }

    /// Finds the answer in a wrong output by `cleanup`.
    pub(crate) fn clean(&mut self, cleanup: Cleanup) {
        if let Some(candidates) = &self.candidates {
            let cleaned = candidates.after(cleanup);
            (self.answer, self.habit) = (cleaned.answer.clone(), cleaned.habit.clone());
        }
    }

    /// Whether the output is wrong only because of its habit.
    pub fn is_right_but_for_habit(&self) -> bool {
        self.verdict == Verdict::WrongAnswer && same_tokens(&self.case.expected, &self.answer)
    }

    /// The output to set beside the expected one. A habit is left out if it would hide a wrong answer.
    pub fn shown_output(&self) -> &str {
        if self.hides_habit() { &self.answer } else { &self.actual }
    }

    /// Whether [`Self::shown_output`] leaves something out.
    pub fn hides_habit(&self) -> bool {
        self.has_fault() && !self.habit.is_empty()
    }

    /// Whether the run would fail without its habit, and in the right layout, too.
    pub fn has_fault(&self) -> bool {
        self.failed() && self.verdict != Verdict::WrongLayout && !self.is_right_but_for_habit()
    }

    /// Whether it computed so little of its time that it must have been waiting.
    pub fn was_idle(&self) -> bool {
        self.cpu < self.cpu_limit / 10
    }

    /// Whether the output has the right characters, and only lacks spaces between its numbers.
    pub fn runs_together(&self) -> bool {
        let [expected, actual] =
            [&self.case.expected, &self.answer].map(|it| it.split_ascii_whitespace());
        self.verdict == Verdict::WrongAnswer
            && actual.clone().count() < expected.clone().count()
            && actual.flat_map(str::bytes).eq(expected.flat_map(str::bytes))
    }

    pub(crate) fn finished(&self) -> bool {
        self.ending == Ending::Finished
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// The kind of failure, which shrinking keeps.
    pub(crate) fn kind(&self) -> (Verdict, bool) {
        (self.verdict, self.is_right_but_for_habit())
    }

    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}
