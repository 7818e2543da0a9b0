//! Running the locator on a program that has failed.

use std::time::Duration;

use judge::{Confidence, Ending, Run, Verdict};
use locator::{Found, Inquiry, Kept, Location, Passes, Sign, Symptom};
use probe::{Probe, Setup};
use problemkit::{Case, Form};
use source::{Source, Tree};

use crate::crash_log;
use crate::input_source::InputSource;
use crate::note::Warning;
use crate::report::{Fault, Report};
use crate::tested::Tested;

/// Adds each fault's place and a repair to `report`. `runs` are all that were judged.
pub(crate) fn add_places(tested: &Tested<'_>, runs: &[Run], effort: Duration, report: &mut Report) {
    let Some(source) = tested.program.source() else { return };
    // What a program holds says nothing about why it prints nothing.
    let is_silent = report.faults[0].is_silent;
    let symptoms: Vec<Symptom<'_>> =
        report.faults.iter().map(|it| symptom(tested, it, source)).collect();
    let (job, tree) = (tested.job, source.tree().filter(|_| !is_silent));
    let prefix = if tested.delivery.form == Form::Exam { "1\n" } else { "" };
    let checks_bounds =
        report.faults[0].run.verdict == Verdict::RuntimeError && report.faults[0].finding.is_some();
    let setup = Setup { prefix, checks_bounds, input_file: None };
    let found = if let Some((tree, probe)) =
        tree.as_ref().and_then(|it| Some((it, probe(tested, it, setup)?)))
    {
        // Edits are tried on small inputs, but only a large one may show that an array is too short.
        let may_mend = !report.faults[0].run.case.is_large || symptoms[0].overflows();
        let obstacle = may_mend.then(|| obstacle_to_change(tested, runs)).flatten();
        let passes: Passes<'_> = &|text, cases| passes(tested, text, cases);
        let passes = (may_mend && obstacle.is_none()).then_some(passes);
        report.warnings.extend(obstacle);
        let (problem, seed) = (job.problem, job.options.seed);
        locator::locate(
            &Inquiry {
                problem,
                tree,
                probe: &*probe,
                passes,
                runs,
                seed,
                scheduler: job.host,
                effort,
            },
            &symptoms,
        )
    } else {
        let known = symptoms.iter().map(|it| it.known.map(|(line, sign)| Location::at(line, sign)));
        Found { locations: known.collect(), repair: None }
    };
    report.repair = found.repair;
    for (fault, location) in report.faults.iter_mut().zip(found.locations) {
        fault.location = location;
    }
}

/// For a program that passes each of `cases` alone, and fails them in one input.
pub(crate) fn kept_variables(tested: &Tested<'_>, runs: &[Run], cases: &[Case]) -> Option<Kept> {
    let tree = tested.job.options.locate_for.and(tested.program.source())?.tree()?;
    // Resetting a variable changes the program, as a repair does.
    let probe = probe(tested, &tree, Setup::default())
        .filter(|_| obstacle_to_change(tested, runs).is_none())?;
    locator::kept_variables(&tree, &*probe, cases)
}

fn probe<'a>(
    tested: &'a Tested<'_>,
    tree: &'a Tree,
    setup: Setup<'a>,
) -> Option<Box<dyn Probe + 'a>> {
    let input_file = match &tested.input_source {
        InputSource::RelativeFile { name, .. } => Some(name.as_str()),
        _ => None,
    };
    tested.program.probe(tree, Setup { input_file, ..setup })
}

fn symptom<'a>(
    tested: &Tested<'_>,
    Fault { run, diagnosis, finding, log, .. }: &'a Fault,
    source: &Source,
) -> Symptom<'a> {
    let objected = finding.as_ref().and_then(|finding| finding.line);
    let known = match run.verdict {
        Verdict::RuntimeError => objected
            .or_else(|| crash_log::line_in(&run.stderr, &source.name))
            .map(|it| (it, Sign::Crash)),
        verdict => objected
            .map(|it| (it, Sign::Sanitizer))
            .or_else(|| verdict.is_limit().then(|| stuck_at(tested, run))?),
    };
    let is_in_source =
        |(line, _): &(u32, Sign)| (1..=source.text().lines().count()).contains(&(*line as usize));
    let is_exact = diagnosis.confidence == Confidence::Exact;
    Symptom { run, log, reading: &diagnosis.reading, is_exact, known: known.filter(is_in_source) }
}

fn stuck_at(
    Tested { program, delivery, allowed, .. }: &Tested<'_>,
    run: &Run,
) -> Option<(u32, Sign)> {
    let cpu = if run.case.is_large {
        allowed.small.cpu
    } else {
        allowed.usual_cpu * judge::TIMES_THE_USUAL
    };
    let limits = judge::Limits { cpu: cpu.min(allowed.small.cpu), ..allowed.small };
    let loops = program.loops_at_fault(
        delivery.text(&run.case.input).as_bytes(),
        &delivery.files(),
        &limits,
    );
    // The main loop of a large input is never left either, and is not at fault.
    let endless = loops.endless.filter(|_| !run.case.is_large);
    let busiest = loops.busiest.filter(|_| run.verdict == Verdict::TimeLimit && !run.was_idle());
    endless.map(|it| (it, Sign::Loop)).or(busiest.map(|it| (it, Sign::Busy)))
}

/// If the unchanged program behaves differently once it is confined, the edits that pass would be
/// those that take its writing out.
fn obstacle_to_change(
    Tested { program, delivery, allowed, .. }: &Tested<'_>,
    runs: &[Run],
) -> Option<Warning> {
    let run = runs.iter().min_by_key(|run| (run.verdict.is_limit(), run.verdict, run.case.size))?;
    let limits = judge::Limits {
        cpu: if run.verdict.is_limit() { Duration::from_millis(200) } else { allowed.small.cpu },
        ..allowed.small
    };
    let Some(again) =
        program.run_confined(delivery.text(&run.case.input).as_bytes(), &delivery.files(), &limits)
    else {
        return Some(Warning::CannotConfine);
    };
    let stderr = String::from_utf8_lossy(&again.stderr);
    let is_refused = crash_log::exception(&stderr) != crash_log::exception(&run.stderr);
    (matches!(again.ending, Ending::Crashed(_)) && is_refused).then_some(Warning::ReachesOutside)
}

fn passes(
    Tested { program, delivery, allowed, .. }: &Tested<'_>,
    text: &str,
    cases: &[&Case],
) -> bool {
    program.changed(text).is_some_and(|copy| {
        let run = |case: &Case| delivery.run(&*copy, &case.input, &allowed.on(case));
        cases.iter().all(|case| run(case).is_ok_and(|it| judge::is_right(&it, &case.expected)))
    })
}
