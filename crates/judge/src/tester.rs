//! Running the program on cases, several at once.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::outcome::{Ending, Limits, Outcome};
use problemkit::Case;

use crate::budget::Spent;
use crate::habit::{AnswerForm, Cleanup};
use crate::run::Run;
use crate::scheduler::Scheduler;
use crate::settings::Progress;
use crate::verdict::Verdict;

/// A run is repeated only to be surer if it takes less than this.
pub(crate) const CHEAP: Duration = Duration::from_millis(500);

/// A run may take this many times as long as any before it, and still be a usual one.
const TIMES_THE_SLOWEST: u32 = 10;
/// A run looks like a hang once it has had this many times what a usual one may take.
pub const TIMES_THE_USUAL: u32 = 4;

/// Runs the program under test on an input.
pub type RunFn<'a> = &'a (dyn Fn(&str, &Limits) -> io::Result<Outcome> + Sync);

/// The program, with the conditions under which it runs.
#[derive(Clone, Copy)]
pub(crate) struct Tester<'a> {
    pub(crate) program: RunFn<'a>,
    /// A quicker way to run it, whose failures must be confirmed.
    pub(crate) quick: Option<RunFn<'a>>,
    pub(crate) limits: Limits,
    /// The CPU time for a large input.
    pub(crate) large_cpu: Duration,
    /// A run on a small input that needs more than this has probably hung.
    pub(crate) usual_cpu: Duration,
    pub(crate) spent: &'a Spent,
    /// Once that much is spent, a list of inputs is cut short.
    pub(crate) budget: Duration,
    pub(crate) scheduler: &'a dyn Scheduler,
    /// The form of the problem's answers. It is learned only if an output is wrong.
    pub(crate) form: &'a (dyn Fn() -> &'a AnswerForm + Sync),
    pub(crate) cleanup: Cleanup,
    /// Whether an input is worth running, that is, unlikely to be cut off.
    pub(crate) is_worth_running: &'a (dyn Fn(&Case) -> bool + Sync),
    pub(crate) progress: &'a (dyn Fn(Progress<'_>) + Sync),
    /// Whether a failing input has been announced.
    pub(crate) has_told: &'a AtomicBool,
}

impl Tester<'_> {
    pub(crate) fn with_cpu(self, cpu: Duration) -> Self {
        Self { limits: Limits { cpu, ..self.limits }, large_cpu: cpu, ..self }
    }

    /// A normal run still fits, and a hang costs less.
    pub(crate) fn with_short_limit(self) -> Self {
        Self { large_cpu: self.large_cpu, ..self.with_cpu(self.usual_cpu.min(self.limits.cpu / 6)) }
    }

    /// It expects as much time as the small ones among `runs` suggest.
    pub(crate) fn having_seen<'r>(self, runs: impl Iterator<Item = &'r Run>) -> Self {
        let ended = runs.filter(|run| !run.case.is_large && !run.verdict.is_limit());
        let slowest = ended.map(|run| run.cpu).max().unwrap_or_default();
        Self { usual_cpu: self.usual_cpu.max(slowest * TIMES_THE_SLOWEST), ..self }
    }

    pub(crate) fn is_out_of_time(self) -> bool {
        self.spent.total() >= self.budget
    }

    /// For runs that must be made as a judge makes them.
    pub(crate) fn without_shortcut(self) -> Self {
        Self { quick: None, ..self }
    }

    pub(crate) fn run(self, case: &Case) -> io::Result<Run> {
        // On a large input the start-up hardly counts, and the time is reported.
        let quick = self.quick.filter(|_| !case.is_large);
        let limits = Limits {
            cpu: if case.is_large { self.large_cpu } else { self.limits.cpu },
            ..self.limits
        };
        let outcome = quick.unwrap_or(self.program)(&case.input, &limits)?;
        // A program that sleeps wastes as much of the learner's time as one that computes.
        self.spent.add(if outcome.ending == Ending::TimeLimit {
            outcome.cpu.max(limits.cpu)
        } else {
            outcome.cpu
        });
        let mut run = Run::judge(case, &outcome, &limits, self.form);
        run.was_quick = quick.is_some();
        run.clean(self.cleanup);
        (self.progress)(Progress::Ran);
        // A run that is cut off may be forgiven later.
        if run.failed()
            && !run.verdict.is_limit()
            && !self.has_told.swap(true, Relaxed)
            && run.cpu < CHEAP
            && self.confirm(&run)?.is_some()
        {
            (self.progress)(Progress::Failed(case));
        }
        Ok(run)
    }

    /// A run that looks like a hang long before the limit, and so is presumed to be one. The whole
    /// limit can then be kept for the input that is shown.
    pub(crate) fn presume_hang(self, case: &Case) -> io::Result<Run> {
        let (whole, cpu) = (self.without_shortcut(), self.usual_cpu * TIMES_THE_USUAL);
        if cpu * 2 > self.limits.cpu {
            return whole.run(case);
        }
        let run = whole.with_cpu(cpu).run(case)?;
        let memory_by_then = run.memory_bytes as f64 * self.limits.cpu.div_duration_f64(cpu);
        match run.verdict {
            // It may reach the limit on memory first.
            Verdict::TimeLimit if memory_by_then > self.limits.memory_bytes as f64 => {
                whole.run(case)
            }
            verdict => Ok(Run { is_presumed: verdict == Verdict::TimeLimit, ..run }),
        }
    }

    /// `run` as a judge would have made it, or `None` if that ends in another way.
    pub(crate) fn confirm(self, run: &Run) -> io::Result<Option<Run>> {
        if !(run.was_quick || run.is_presumed) {
            return Ok(Some(run.clone()));
        }
        let again = self.without_shortcut().run(&run.case)?;
        let is_same = again.fails_like(run) && (!run.finished() || again.actual == run.actual);
        Ok(is_same.then_some(again))
    }

    /// The runs of `cases` in order, up to and including the first that `stops` or spends the budget.
    /// Runs that had started beyond it are dropped, so only a budget makes the result depend on `jobs`.
    pub(crate) fn run_until(
        self,
        cases: &[Case],
        stops: impl Fn(&Run) -> bool + Sync,
    ) -> io::Result<Vec<Run>> {
        self.run_each(cases.len(), |index| self.run(&cases[index]), stops)
    }

    /// As [`Self::run_until`], for `count` runs that `run` makes.
    pub(crate) fn run_each(
        self,
        count: usize,
        run: impl Fn(usize) -> io::Result<Run> + Sync,
        stops: impl Fn(&Run) -> bool + Sync,
    ) -> io::Result<Vec<Run>> {
        let count = if self.is_out_of_time() { 0 } else { count };
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let work = |_| {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) {
                    return done;
                }
                let run = run(index);
                if run.as_ref().map_or(true, &stops) || self.is_out_of_time() {
                    end.fetch_min(index + 1, Relaxed);
                }
                done.push((index, run));
            }
        };
        let done = self.scheduler.map(self.scheduler.jobs().min(count), work);
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|(index, _)| *index);
        done.into_iter().take(end.into_inner()).map(|(_, run)| run).collect()
    }
}
