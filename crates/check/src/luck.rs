//! A C or C++ program that passes may do so by luck, so it also runs under bounds checks.

use std::io;
use std::time::Duration;

use judge::{Crash, Ending, LOG_GAP, Limits, Outcome, Settings, Verdict};
use problemkit::Case;
use regex_lite::Regex;
use source::Source;

use crate::note::{Note, NoteKind};
use crate::sanitizers::{self, Finding};
use crate::tested::{Judged, Tested};

const MOST_INPUTS: usize = 100;
const MOST_CPU: Duration = Duration::from_secs(3);
/// The checked build is not optimised, and what it has not found by then it would hardly find later.
const CPU_PER_RUN: Duration = Duration::from_secs(1);

/// Fails `judged` on a write out of range. A bad read or an overflow gives a note.
pub(crate) fn examine(tested: &Tested<'_>, judged: &mut Judged) -> io::Result<()> {
    let job = tested.job;
    let is_due = |source: &&Source| {
        source.language().is_c_family() && !job.options.sanitize && !job.options.only_compares
    };
    let Some(source) = job.source().filter(is_due) else { return Ok(()) };
    let Some(checked) = job.rebuild(|it| it.check_bounds = true) else { return Ok(()) };
    let limits = Limits { cpu: CPU_PER_RUN, ..tested.allowed.small };
    let run = |input: &str| {
        let delivery = &tested.delivery;
        let warm =
            tested.may_run_warm(&*checked).then(|| delivery.run_warm(&*checked, input, &limits));
        // A warm run keeps only the ends of a long log.
        let is_whole = |it: &Outcome| !String::from_utf8_lossy(&it.stderr).contains(LOG_GAP);
        let seen = match warm.transpose()?.filter(is_whole) {
            Some(seen) => seen,
            None => delivery.inspect(&*checked, input, &delivery.files(), &limits)?.outcome,
        };
        let log = String::from_utf8_lossy(&seen.stderr);
        let slips = sanitizers::reports(&log)
            .filter_map(|it| Some((slip(it, source)?, Finding::in_log(it, &*checked)?)));
        io::Result::Ok((slips.collect::<Vec<_>>(), seen))
    };

    let (mut spent, mut written) = (Duration::ZERO, None);
    let cases = telling(judged, &job.options.saved);
    for some in cases.chunks(job.host.jobs()) {
        let host: &dyn judge::Scheduler = job.host;
        for (case, result) in some.iter().zip(host.map(some.len(), |index| run(&some[index].input)))
        {
            let (slips, outcome) = result?;
            spent += outcome.cpu;
            for (kind, finding) in slips {
                let is_known =
                    |it: &Note| std::mem::discriminant(&it.kind) == std::mem::discriminant(&kind);
                if matches!(kind, NoteKind::BadWrite) {
                    written.get_or_insert((case.clone(), finding.line));
                } else if !judged.notes.iter().any(is_known) {
                    judged.notes.push(kind.at(finding.line));
                }
            }
        }
        if written.is_some() || spent >= MOST_CPU {
            break;
        }
    }
    let Some((case, line)) = written else { return Ok(()) };

    // The judge shrinks the input, with that write as the only way to fail.
    let writes = |input: &str, _: &Limits| {
        let (slips, outcome) = run(input)?;
        let write = slips
            .into_iter()
            .find(|(kind, it)| matches!(kind, NoteKind::BadWrite) && it.line == line);
        let answer = || job.problem.solve(input).map(|it| it.output).unwrap_or_default();
        Ok(match write {
            Some((_, it)) => Outcome {
                ending: Ending::Crashed(Crash::BadMemoryAccess),
                stdout: Vec::new(),
                stderr: it.log.into(),
                ..outcome
            },
            None => Outcome { ending: Ending::Finished, stdout: answer().into(), ..outcome },
        })
    };
    let settings =
        Settings { cases: 0, duration: None, own: vec![case.clone()], ..tested.settings(None) };
    let failures = judge::judge(job.problem, &writes, None, &settings, job.host, &|_| {})?.failures;
    if !failures.is_empty() {
        let tally = &mut judged.judgement.tally;
        tally.verdicts.entry(Verdict::Accepted).and_modify(|count| *count -= 1);
        tally.verdicts.insert(Verdict::RuntimeError, 1);
        let own = job.options.own.iter().flat_map(|it| &it.cases).zip(&mut tally.own);
        own.filter(|(it, _)| it.input == case.input)
            .for_each(|(_, it)| *it = Some(Verdict::RuntimeError));
        tally.saved_passes = false;
        (judged.judgement.failures, judged.notes) = (failures, vec![NoteKind::BadWrite.at(line)]);
    }
    Ok(())
}

/// The inputs that were given, and then the largest of each shape, the second largest, and so on.
fn telling(judged: &Judged, saved: &[Case]) -> Vec<Case> {
    let mut cases: Vec<Case> = judged.judgement.runs.iter().map(|run| run.case.clone()).collect();
    cases.sort_by_key(|case| std::cmp::Reverse(case.size));
    judge::put_rarest_shapes_first(&mut cases, &[]);
    cases.sort_by_key(|case| case.origin != "given");
    saved.iter().cloned().chain(cases).take(MOST_INPUTS).collect()
}

/// What one report of the checks is about.
fn slip(report: &str, source: &Source) -> Option<NoteKind> {
    let index = Regex::new(r"\A(.+?):(\d+):(\d+): runtime error: index ").ok()?.captures(report);
    let is_write = match index {
        Some(at) => {
            at[1] == source.name
                && source.writes_element_at(at[2].parse().ok()?, at[3].parse().ok()?)
        }
        None if report.contains("runtime error: signed integer overflow") => {
            return Some(NoteKind::Overflow);
        }
        None if report.contains("-overflow on") || report.contains("-underflow on") => {
            report.contains("\nWRITE of size")
        }
        None => return None,
    };
    Some(if is_write { NoteKind::BadWrite } else { NoteKind::BadRead })
}
