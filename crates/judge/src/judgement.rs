//! The steps from the first input to the last diagnosis.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use problemkit::AnyProblem;

use crate::budget::{self, Spent};
use crate::compare::is_right;
use crate::diagnosis::Diagnosis;
use crate::failure::{Failure, Findings};
use crate::habit::{AnswerForm, Cleanup, Habit};
use crate::outcome::Limits;
use crate::plan::plan;
use crate::run::Run;
use crate::scheduler::Scheduler;
use crate::settings::{Progress, Settings};
use crate::suite;
use crate::tally::Tally;
use crate::tester::{CHEAP, RunFn, Tester};
use crate::variation::{self, Variation};

/// The form of a problem's answers is learned from this many.
const SAMPLE_ANSWERS: usize = 60;

/// What the runs of a program have shown.
#[derive(Debug, Default)]
pub struct Judgement {
    /// What was run, and how it went.
    pub tally: Tally,
    /// One for each kind of failure, the commonest first. An accepted program has none.
    pub failures: Vec<Failure>,
    /// What the program prints besides its answer, on any input.
    pub habit: Habit,
    /// Present if the program was seen to give two results for one input.
    pub variation: Option<Variation>,
    /// The runs that were kept as evidence.
    pub runs: Vec<Run>,
    /// The CPU time of all the runs.
    pub spent: Duration,
}

/// Judges `program`. Unless it is slow enough to spend a budget, the result depends on the seed
/// and not on the number of jobs.
///
/// Most inputs run through `quick`, if there is one, which should give what `program` gives.
/// `program` confirms each failure that is reported, and one pass. If it does not, the check is
/// made again without `quick`.
///
/// # Errors
/// If the program cannot be started.
pub fn judge(
    problem: &dyn AnyProblem,
    program: RunFn<'_>,
    quick: Option<RunFn<'_>>,
    settings: &Settings,
    scheduler: &dyn Scheduler,
    progress: &(dyn Fn(Progress<'_>) + Sync),
) -> io::Result<Judgement> {
    judge_unless(problem, program, quick, settings, scheduler, progress, &|_| false)
}

/// As [`judge`], but if every failure is at a limit and the first one `is_excused`, no time is spent
/// on explaining it.
///
/// # Errors
/// If the program cannot be started.
pub fn judge_unless(
    problem: &dyn AnyProblem,
    program: RunFn<'_>,
    quick: Option<RunFn<'_>>,
    settings: &Settings,
    scheduler: &dyn Scheduler,
    progress: &(dyn Fn(Progress<'_>) + Sync),
    is_excused: &dyn Fn(&Run) -> bool,
) -> io::Result<Judgement> {
    let mut shortcuts = Shortcuts { quick, presumes_hangs: true };
    loop {
        match attempt(problem, program, shortcuts, settings, scheduler, progress, is_excused)? {
            Ok(judgement) => return Ok(judgement),
            Err(Refuted::Presumption) => shortcuts.presumes_hangs = false,
            Err(Refuted::QuickRun) => shortcuts.quick = None,
        }
    }
}

/// The ways to save time. Whatever they find is confirmed before it is reported.
#[derive(Clone, Copy)]
struct Shortcuts<'a> {
    quick: Option<RunFn<'a>>,
    presumes_hangs: bool,
}

/// The shortcut that has given a result which a real run does not.
enum Refuted {
    QuickRun,
    Presumption,
}

impl Refuted {
    fn of(run: &Run) -> Self {
        if run.is_presumed { Self::Presumption } else { Self::QuickRun }
    }
}

/// Whether `program` passes the small ones among the first `count` inputs. It stops at a failure.
///
/// # Errors
/// If the program cannot be started.
pub fn passes(
    problem: &dyn AnyProblem,
    program: RunFn<'_>,
    limits: &Limits,
    count: usize,
) -> io::Result<bool> {
    for case in plan(problem, 1).take(count).filter(|case| !case.is_large) {
        if !is_right(&program(&case.input, limits)?, &case.expected) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn attempt(
    problem: &dyn AnyProblem,
    program: RunFn<'_>,
    Shortcuts { quick, presumes_hangs }: Shortcuts<'_>,
    settings: &Settings,
    scheduler: &dyn Scheduler,
    progress: &(dyn Fn(Progress<'_>) + Sync),
    is_excused: &dyn Fn(&Run) -> bool,
) -> io::Result<Result<Judgement, Refuted>> {
    let form = OnceLock::new();
    let learn_form =
        || AnswerForm::of(plan(problem, 0).take(SAMPLE_ANSWERS).map(|case| case.expected));
    let tester = Tester {
        program,
        quick,
        limits: settings.limits,
        large_cpu: settings.large_cpu,
        usual_cpu: settings.usual_cpu,
        spent: &Spent::after(settings.spent),
        budget: Duration::MAX,
        scheduler,
        form: &|| form.get_or_init(learn_form),
        cleanup: Cleanup::Nothing,
        is_worth_running: &|_| true,
        progress,
        has_told: &AtomicBool::new(false),
    };
    progress(Progress::Running);
    let mut suite = suite::run(problem, tester, settings, presumes_hangs)?;
    let passes = suite.runs.iter().filter(|run| run.was_quick && !run.failed() && run.cpu < CHEAP);
    if let Some(largest) = passes.max_by_key(|run| run.case.size) {
        let Some(again) = tester.confirm(largest)? else { return Ok(Err(Refuted::QuickRun)) };
        suite.tally.note_usage(&again);
    }
    let failed = || suite.runs.iter().filter(|run| run.failed());
    if failed().all(|run| run.verdict.is_limit()) && failed().next().is_none_or(is_excused) {
        let mut failures = Vec::new();
        if let Some(run) = failed().next() {
            let confirmed = if run.is_presumed { tester.confirm(run)? } else { Some(run.clone()) };
            let Some(run) = confirmed else { return Ok(Err(Refuted::Presumption)) };
            failures.push(Failure {
                run,
                count: suite.tally.failed(),
                diagnosis: Diagnosis::default(),
            });
        }
        let spent = tester.spent.total();
        let (tally, runs) = (suite.tally, suite.runs);
        return Ok(Ok(Judgement { tally, failures, runs, spent, ..Judgement::default() }));
    }

    progress(Progress::Diagnosing);
    let cleanup = suite.clean();
    let budget = budget::EXPLAINING.max(tester.spent.total() + budget::LEAST_EXPLAINING);
    let tester = Tester {
        cleanup,
        budget,
        is_worth_running: &|case| suite.is_worth_running(case),
        ..tester.having_seen(suite.runs.iter())
    };
    let variation = variation::find(tester, &suite.runs)?;
    // Warm runs may be what differs, unless a new process fails in the same way.
    if let Some(variation) = &variation
        && tester.confirm(&variation.failing)?.is_none()
    {
        return Ok(Err(Refuted::QuickRun));
    }
    let findings = Findings {
        problem,
        tester,
        suite: &suite,
        variation: variation.as_ref(),
        seed: settings.seed,
        explains: settings.explains,
    };
    let mut failures = findings.failures()?;
    for failure in &mut failures {
        let Some(run) = tester.confirm(&failure.run)? else {
            return Ok(Err(Refuted::of(&failure.run)));
        };
        failure.run = run;
    }
    let runs = failures.first().map(|failure| &failure.run).into_iter().chain(&suite.runs);
    let habit = runs.fold(Habit::default(), |all, run| all.merge(&run.habit));
    let spent = tester.spent.total();
    Ok(Ok(Judgement { tally: suite.tally, failures, habit, variation, runs: suite.runs, spent }))
}
