//! Running the program on cases, several at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, panic, thread};

use problemkit::Case;
use runner::{Ending, Limits, Outcome};

use crate::compare::{Habit, same_tokens};
use crate::{Progress, Verdict};

/// Output kept past the expected length. Hundreds of runs are kept, and each may print a megabyte.
const EXTRA_OUTPUT_KEPT: usize = 16 << 10;

/// The program under test.
pub type Program<'a> = &'a (dyn Fn(&str, &Limits) -> io::Result<Outcome> + Sync);

/// One judged run.
#[derive(Clone, Debug)]
pub struct Run {
    /// The input and the right output.
    pub case: Case,
    /// The judgement.
    pub verdict: Verdict,
    /// What alone makes a wrong answer wrong.
    pub habit: Option<Habit>,
    /// How the process ended.
    pub ending: Ending,
    /// Its stdout, cut if very long.
    pub actual: String,
    /// Its stderr. Kept only for a failure.
    pub stderr: String,
    /// Its CPU time.
    pub cpu: Duration,
}

impl Run {
    fn judge(case: &Case, outcome: &Outcome) -> Self {
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let verdict = match outcome.ending {
            Ending::Finished if same_tokens(&case.expected, &stdout) => Verdict::Accepted,
            Ending::Finished => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        };
        let kept = stdout.len().min(2 * case.expected.len() + EXTRA_OUTPUT_KEPT);
        let kept = (0..=kept).rfind(|&end| stdout.is_char_boundary(end)).unwrap_or(0);
        let stderr = if verdict == Verdict::Accepted { &[] } else { &outcome.stderr[..] };
        Self {
            case: case.clone(),
            verdict,
            habit: (verdict == Verdict::WrongAnswer)
                .then(|| Habit::of(&case.expected, &stdout))
                .flatten(),
            ending: outcome.ending,
            actual: stdout[..kept].to_owned(),
            stderr: String::from_utf8_lossy(stderr).into_owned(),
            cpu: outcome.cpu,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// The kind of failure, which shrinking keeps.
    pub(crate) fn kind(&self) -> (Verdict, bool) {
        (self.verdict, self.habit.is_some())
    }

    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}

/// The program, with the conditions under which it runs.
#[derive(Clone, Copy)]
pub(crate) struct Bench<'a> {
    pub(crate) program: Program<'a>,
    pub(crate) limits: Limits,
    pub(crate) jobs: usize,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

impl Bench<'_> {
    pub(crate) fn with_cpu(self, cpu: Duration) -> Self {
        Self { limits: Limits { cpu, ..self.limits }, ..self }
    }

    /// For a program known to hang: long enough for a normal run, short enough to try several.
    pub(crate) fn impatient(self) -> Self {
        self.with_cpu(self.limits.cpu / 6)
    }

    pub(crate) fn run(self, case: &Case) -> io::Result<Run> {
        let run = Run::judge(case, &(self.program)(&case.input, &self.limits)?);
        (self.progress)(Progress::Ran);
        Ok(run)
    }

    /// The runs of `cases` in order, up to and including the first that `stops`.
    /// Runs that had started beyond it are dropped, so the number of jobs does not show.
    pub(crate) fn run_until(
        self,
        cases: &[Case],
        stops: impl Fn(&Run) -> bool + Sync,
    ) -> io::Result<Vec<Run>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    return done;
                }
                let run = self.run(&cases[index]);
                if run.as_ref().map_or(true, &stops) {
                    end.fetch_min(index + 1, Relaxed);
                }
                done.push((index, run));
            }
        };
        let mut done = thread::scope(|scope| {
            let helpers: Vec<_> =
                (1..self.jobs.min(cases.len())).map(|_| scope.spawn(work)).collect();
            let mut done = work();
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|payload| panic::resume_unwind(payload)));
            }
            done
        });
        done.sort_by_key(|(index, _)| *index);
        done.into_iter().take(end.into_inner()).map(|(_, run)| run).collect()
    }
}
