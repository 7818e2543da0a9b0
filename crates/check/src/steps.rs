//! A check from its build to its report.

use std::io;
use std::time::Duration;

use judge::{Progress, Verdict};
use problemkit::{AnyProblem, Case, Form};

use crate::cause::Cause;
use crate::host::{BuildError, Host, Subject};
use crate::job::Job;
use crate::note::Warning;
use crate::notes::{compile_error, exam_rules, pypy};
use crate::options::Options;
use crate::report::Report;
use crate::tested::{Judged, Tested};
use crate::{explain, locate, luck};

/// What a check is doing.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// It judges a program that reads this form.
    Judging(Progress<'a>, Form),
    /// It looks for what else can be said of the runs.
    Explaining,
    /// All is known but the fault's place and a repair, which may take long.
    Judged(&'a Report),
    /// It looks for those.
    Locating,
}

/// Why there is no verdict.
#[derive(Debug)]
pub enum CheckError {
    /// The options leave no input.
    NothingToRun,
    /// The host cannot build the program, through no fault of the source.
    Build(BuildError),
    /// The host cannot start the program.
    Run(io::Error),
}

/// Checks `subject` on `problem`.
///
/// # Errors
/// If the host or the options are at fault. Whatever the program does is in the report.
pub fn check(
    problem: &dyn AnyProblem,
    subject: Subject<'_>,
    host: &dyn Host,
    options: &Options,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Report, CheckError> {
    if options.cases == 0 && options.own.is_empty() && options.saved.is_empty() {
        return Err(CheckError::NothingToRun);
    }
    let job = Job { problem, subject, host, options };
    let refused = |log, notes| {
        Ok(Report { cause: Cause::DoesNotCompile(log), notes, ..Report::new(options) })
    };
    let program = match host.build(subject, job.build_options()) {
        Ok(program) => program,
        Err(BuildError::Compile { log }) => {
            let notes = [compile_error::notes(&log), exam_rules::of_compile_error(job, &log)];
            return refused(log, notes.concat());
        }
        Err(error) => return Err(CheckError::Build(error)),
    };
    if let Some((log, notes)) = exam_rules::refusal(job) {
        return refused(log, notes);
    }
    Tested::new(job, program).and_then(|tested| examine(tested, on_event)).map_err(CheckError::Run)
}

fn examine(mut tested: Tested<'_>, on_event: &(dyn Fn(Event<'_>) + Sync)) -> io::Result<Report> {
    let (job, form) = (tested.job, tested.delivery.form);
    let progress = |progress: Progress<'_>| on_event(Event::Judging(progress, form));
    let (saved, chance) = (&job.options.saved, pypy::SecondChance::new(&tested));
    let mut judged = tested.judge(saved, Duration::ZERO, &progress, &|run| chance.excuses(run))?;
    let mut pypy_note = None;
    if let Some((under_pypy, note)) = chance.take(&judged) {
        judged = under_pypy.judge(saved, judged.judgement.spent, &progress, &|_| false)?;
        (tested, pypy_note) = (under_pypy, Some(note));
    }
    let (other_mended, still_failing) = retry_other_saved(&tested, &judged)?;
    if let Some(case) = still_failing.filter(|_| judged.judgement.failures.is_empty()) {
        judged = tested.judge(std::slice::from_ref(case), Duration::ZERO, &progress, &|_| false)?;
    }

    on_event(Event::Explaining);
    if judged.judgement.failures.is_empty() {
        luck::examine(&tested, &mut judged)?;
    }
    let mut report = Report { other_mended, ..explain::report(&tested, &judged) };
    report.notes.extend(pypy_note);
    let provisional = job.problem.info().is_provisional.then_some(Warning::Provisional);
    report.warnings.splice(..0, provisional.into_iter().chain(exam_rules::warning(job)));
    on_event(Event::Judged(&report));
    if let Some(time) = job.options.locate_for.filter(|_| report.cause.is_in_the_simulation()) {
        on_event(Event::Locating);
        locate::add_places(&tested, &judged.judgement.runs, time, &mut report);
    }
    Ok(report)
}

/// Runs the saved inputs of the kinds of failure that this check has not met. The result is the
/// kinds that are mended, and an input that still fails.
fn retry_other_saved<'a>(
    tested: &Tested<'a>,
    Judged { judgement, .. }: &Judged,
) -> io::Result<(Vec<Verdict>, Option<&'a Case>)> {
    let options = tested.job.options;
    let (mut mended, mut still_failing) = (Vec::new(), None);
    for (verdict, case) in &options.other_saved {
        let is_asked_for = options.cases > 0
            || options.own.iter().flat_map(|it| &it.cases).any(|it| it.input == case.input);
        if is_asked_for && judgement.failures.iter().all(|it| it.run.verdict != *verdict) {
            let now =
                Verdict::of(&tested.run(&case.input, &tested.allowed.on(case))?, &case.expected);
            mended.extend((now != *verdict).then_some(*verdict));
            still_failing = still_failing.or((now != Verdict::Accepted).then_some(case));
        }
    }
    Ok((mended, still_failing))
}
