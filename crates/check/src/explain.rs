//! From the judgement to a report: the faults, the notes and the cause.

use std::iter;

use judge::{Confidence, Diagnosis, Failure, LOG_GAP, Run, SeriesFault, Verdict};
use problemkit::Form;
use source::Language;

use crate::cause::Cause;
use crate::host::{BuildOptions, Runnable};
use crate::note::{Note, NoteKind, Warning};
use crate::notes::{behaviour, compiler_warnings, exam_rules};
use crate::report::{Fault, Report, Texts, Usage};
use crate::sanitizers::{self, Finding};
use crate::tested::{Judged, Tested};

pub(crate) fn report(
    tested: &Tested<'_>,
    Judged { judgement, series, notes: of_luck }: &Judged,
) -> Report {
    let (options, tally, form) = (tested.job.options, &judgement.tally, tested.delivery.form);
    let mut failures = judgement.failures.clone();
    let has_input = tested.input_source.gets_input();
    let is_sanitized = options.sanitize || (!of_luck.is_empty() && !failures.is_empty());
    let fails_alone = series.is_none() && !failures.is_empty() && has_input;
    let other_task = fails_alone.then(|| behaviour::other_task(tested)).flatten();
    // Failures on inputs that the program never saw, or was not written for, say nothing about
    // how it reads these rules.
    if (!has_input && !failures.is_empty()) || other_task.is_some() {
        failures.truncate(1);
        failures[0].diagnosis = Diagnosis::default();
    }
    let needs_sanitizers = fails_alone
        && other_task.is_none()
        && !is_sanitized
        && tested.program.language().is_some_and(Language::is_c_family)
        && failures.iter().any(|failure| failure.run.has_fault());
    let is_small = failures.iter().all(|failure| !failure.run.case.is_large);
    let sanitize = |it: &mut BuildOptions<'_>| (it.sanitize, it.is_for_few_runs) = (true, is_small);
    let sanitized = needs_sanitizers.then(|| tested.job.rebuild(sanitize)).flatten();
    let fault = |failure: Failure| {
        let (run, variation) = (&failure.run, judgement.variation.as_ref());
        let variation = variation.filter(|it| it.failing.case.input == run.case.input);
        Fault {
            other_run: variation.map(|it| it.other.clone()),
            is_silent: run.verdict == Verdict::WrongAnswer
                && run.actual.trim().is_empty()
                && tally.failed() == tally.run(),
            ..fault(tested, failure, series.as_ref(), sanitized.as_deref(), is_sanitized)
        }
    };
    let faults: Vec<Fault> = failures.into_iter().map(fault).collect();

    let mut notes =
        Vec::from_iter(other_task.clone().or_else(|| behaviour::input(&tested.input_source)));
    if has_input && other_task.is_none() {
        notes.extend(exam_rules::of_run(tested, faults.first()));
        match series {
            // A breach of the exam's conditions already explains the failure.
            Some(_) if notes.iter().any(is_exam_limit) => {}
            Some(series) => notes.extend(behaviour::of_series(tested, &judgement.runs, series)),
            None => {
                notes.extend(behaviour::of_destination(tested, faults.first()));
                notes.extend(of_luck.iter().cloned());
                let was_sanitized = sanitized.is_some() || is_sanitized;
                notes.extend(compiler_warnings::notes(tested, &faults, was_sanitized));
                notes.extend(behaviour::of_output(judgement));
            }
        }
    }

    let mut verdicts = tally.own.iter().copied();
    let own = options.own.iter().map(|input| {
        let own: Vec<_> = verdicts.by_ref().take(input.cases.len()).collect();
        let passed = Some(Verdict::Accepted);
        (input.name.clone(), own.into_iter().find(|it| *it != passed).unwrap_or(passed))
    });
    let example = |run: &Run| {
        let actual = form.output(iter::once(&*run.actual));
        (texts(form, iter::once(&run.case), actual), run.stderr.clone())
    };
    let passed_examples =
        judgement.runs.iter().filter(|_| options.only_compares && faults.is_empty());
    let (worst, judged): (Vec<_>, Vec<_>) =
        tally.slow.iter().cloned().partition(|it| it.is_worst_case);
    notes.extend(
        judged.iter().map(|it| it.time).max().map(|it| NoteKind::TooSlowForCpython(it).at(None)),
    );
    let limits = tested.allowed.large;
    let left_out =
        (tally.left_out > 0 && faults.is_empty()).then_some(Warning::LeftOut(tally.left_out));
    Report {
        cause: cause(faults.first(), &notes, has_input),
        is_sanitized,
        source: tested.program.source().map(|it| it.text().to_owned()),
        usage: faults.is_empty().then_some(Usage {
            cpu: tally.most_cpu,
            memory_bytes: tally.most_memory_bytes,
            limits,
        }),
        form: Some(form),
        tally: tally.clone(),
        own: own.collect(),
        examples: passed_examples.map(example).collect(),
        habit: judgement.habit.clone(),
        warnings: worst
            .into_iter()
            .map(|it| Warning::Slow(it, limits.cpu))
            .chain(left_out)
            .collect(),
        saved_is_mended: tally.saved_passes && judgement.variation.is_none() && has_input,
        faults,
        notes,
        ..Report::new(options)
    }
}

fn is_exam_limit(note: &Note) -> bool {
    matches!(note.kind, NoteKind::ExamStack | NoteKind::ExamMemory)
}

fn cause(first: Option<&Fault>, notes: &[Note], has_input: bool) -> Cause {
    let Some(Fault { run, diagnosis, finding, cases_together, .. }) = first else {
        return Cause::Nothing;
    };
    let outside = notes.iter().find_map(|note| match note.kind {
        NoteKind::OtherEdition(other) => Some(Cause::OtherEdition(other)),
        NoteKind::OtherForm(_) => Some(Cause::OtherForm),
        NoteKind::CaseNumbers => Some(Cause::CaseNumbers),
        NoteKind::StateKept(_) => Some(Cause::StateKept),
        _ => is_exam_limit(note).then_some(Cause::ExamLimit),
    });
    let blamed = notes.iter().find_map(|note| match note.kind {
        NoteKind::MissingReturn(_) | NoteKind::PossibleMissingReturn(_) => Some((note.line?, true)),
        NoteKind::OutputFile(_) | NoteKind::NotFlushed | NoteKind::Uninitialized(_) => {
            Some((note.line?, false))
        }
        _ => None,
    });
    let is_exact = diagnosis.confidence == Confidence::Exact;
    let line = blamed.or_else(|| Some((finding.as_ref()?.line?, false))).filter(|_| !is_exact);
    let has = |is: fn(&NoteKind) -> bool| notes.iter().any(|note| is(&note.kind));
    outside.unwrap_or(match line {
        _ if !has_input => Cause::InputNotRead,
        _ if run.verdict == Verdict::WrongLayout
            || (run.runs_together() && has(|it| matches!(it, NoteKind::RunTogether))) =>
        {
            Cause::Layout
        }
        _ if cases_together.is_some() => Cause::SlowTogether,
        _ if has(|it| matches!(it, NoteKind::Varies(_))) => Cause::Varies(line.map(|it| it.0)),
        _ if is_exact => Cause::Misreading,
        Some((line, true)) => Cause::MissingReturn(line),
        Some((line, false)) => Cause::Line(line),
        None if run.is_right_but_for_habit() => Cause::ExtraOutput,
        None => Cause::Unknown,
    })
}

fn fault(
    tested: &Tested<'_>,
    Failure { run, count, mut diagnosis }: Failure,
    series: Option<&SeriesFault>,
    sanitized: Option<&dyn Runnable>,
    is_sanitized: bool,
) -> Fault {
    let (Tested { program, delivery, .. }, form) = (tested, tested.delivery.form);
    let limits = &tested.allowed.on(&run.case);
    let finding = match sanitized {
        Some(sanitized) => Finding::on_rerun(sanitized, delivery, &run, *limits),
        None if is_sanitized => Finding::in_log(&run.stderr, &**program),
        None => None,
    };
    // A line is a better pointer than a situation.
    if finding.as_ref().is_some_and(|finding| finding.line.is_some()) {
        diagnosis.clues.clear();
    }
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let texts = if let Some(series) = series {
        texts(form, series.cases.iter(), series.printed.clone())
    } else {
        // The run has lost its `#1`, which the learner should see as it was printed.
        let again = (form == Form::Exam && !run.verdict.is_limit())
            .then(|| delivery.run_whole(&**program, &delivery.text(&run.case.input), limits));
        let actual = again.and_then(Result::ok).map_or(run.actual.clone(), |it| text(&it.stdout));
        texts(form, iter::once(&run.case), actual)
    };
    // An ordinary run keeps only the ends of a long stderr, so such a run is made again.
    let again = (series.is_none() && run.stderr.contains(LOG_GAP))
        .then(|| delivery.inspect(&**program, &run.case.input, &delivery.files(), limits));
    let again = again.and_then(Result::ok).filter(|again| again.outcome.ending == run.ending);
    let stderr = again.map_or(run.stderr.clone(), |again| text(&again.outcome.stderr));
    Fault {
        limits: *limits,
        cases_together: series.map(|series| series.cases.len()),
        other_run: None,
        is_silent: false,
        log: sanitizers::with_report(&stderr, finding.as_ref()),
        location: None,
        run,
        count,
        diagnosis,
        texts,
        finding,
    }
}

fn texts<'a>(
    form: Form,
    cases: impl ExactSizeIterator<Item = &'a problemkit::Case> + Clone,
    actual: String,
) -> Texts {
    let input = form.input(cases.clone().map(|case| &*case.input));
    Texts { input, expected: form.output(cases.map(|case| &*case.expected)), actual }
}
