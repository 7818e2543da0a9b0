//! Time, layout and luck.

use std::time::Duration;

use check::{Cause, NoteKind, Options, Report, Warning};
use judge::{Ending, Outcome, Verdict};
use locator::Sign;
use problemkit::Form;
use source::{Language, Source};

use crate::fake::{Fake, ends, prints};
use crate::{few, misread, right};

fn after(millis: u64, outcome: Outcome) -> Outcome {
    Outcome { cpu: Duration::from_millis(millis), ..outcome }
}

fn answer(program: &Fake<'_>, input: &str) -> String {
    String::from_utf8(program.simulate(input).stdout).unwrap()
}

fn kinds(report: &Report) -> Vec<&NoteKind> {
    report.notes.iter().map(|note| &note.kind).collect()
}

fn spent(program: &Fake<'_>) -> u64 {
    program.spent.lock().unwrap().as_secs()
}

fn slow_if_large(program: &Fake<'_>, input: &str, millis: u64) -> Outcome {
    let is_large = program.problem.case(input).is_ok_and(|case| case.is_large);
    after(if is_large { millis } else { 0 }, program.simulate(input))
}

/// The answers of a program of the exam's form, each after its number and before `end`.
fn numbered(program: &Fake<'_>, input: &str, end: &str) -> Outcome {
    let cases = program.problem.split(input).unwrap_or_default();
    let line = |(number, case)| format!("#{number} {}{end}", answer(program, case).trim());
    prints(&(1..).zip(cases).map(line).collect::<Vec<_>>().concat())
}

#[test]
fn a_slow_wrong_program_is_reported_in_seconds_and_a_slow_right_one_in_a_minute() {
    let act = |it: &Fake<'_>, input: &str| after(400, it.simulate(input));
    let wrong = Fake { act, has_pypy: false, ..misread() };
    let report = wrong.check(&Options { locate_for: None, ..Options::default() });
    assert!(
        report.verdict() == Some(Verdict::WrongAnswer) && spent(&wrong) < 15,
        "{}",
        spent(&wrong)
    );

    let slow = Fake { act, ..right("a.py") };
    let report = slow.check(&Options::default());
    assert!(
        matches!(report.warnings[..], [Warning::LeftOut(count)] if count + report.tally.run() == 300)
    );
    assert!(spent(&slow) < 60 && report.usage.unwrap().cpu == Duration::from_millis(400));
    assert_eq!(slow.check(&Options { is_budgeted: false, ..Options::default() }).tally.run(), 300);
}

#[test]
fn a_try_under_pypy_shares_the_minute() {
    let act = |it: &Fake<'_>, input: &str| {
        let is_stuck = it.built.python.is_none() && input.starts_with("9\n");
        after(if is_stuck { 60_000 } else { 400 }, it.simulate(input))
    };
    let program = Fake { act, ..right("a.py") };
    let report = program.check(&Options::default());
    assert!(matches!(
        (&report.cause, &kinds(&report)[..]),
        (Cause::Nothing, [NoteKind::NeedsPypy(_)])
    ));
    assert!(spent(&program) < 45, "{}", spent(&program));
}

/// It takes `millis` for the inputs with at least three turns, and no time for the others.
fn slow_if_it_turns(program: &Fake<'_>, input: &str, millis: u64) -> Outcome {
    let is_slow = program.built.python.is_none() && input.matches(['L', 'D']).count() >= 3;
    after(if is_slow { millis } else { 0 }, program.simulate(input))
}

#[test]
fn only_the_hang_that_is_shown_waits_for_the_whole_limit() {
    let act = |it: &Fake<'_>, input: &str| slow_if_it_turns(it, input, 60_000);
    let program = Fake { act, has_pypy: false, ..right("a.py") };
    let report = program.check(&Options { locate_for: None, ..few() });
    let run = &report.faults[0].run;
    assert_eq!((run.verdict, run.cpu), (Verdict::TimeLimit, Duration::from_secs(3)));
    assert!(run.case.origin == "given" && spent(&program) < 6, "{}", spent(&program));
}

#[test]
fn a_run_that_only_looks_like_a_hang_passes_and_needs_no_pypy() {
    for has_pypy in [false, true] {
        let act = |it: &Fake<'_>, input: &str| slow_if_it_turns(it, input, 2_500);
        let report = Fake { act, has_pypy, ..right("a.py") }.check(&few());
        assert!(matches!((&report.cause, &kinds(&report)[..]), (Cause::Nothing, [])));
    }
}

#[test]
fn a_run_that_looks_like_a_hang_under_pypy_too_does_not_use_up_its_chance() {
    let act = |it: &Fake<'_>, input: &str| match it.problem.case(input) {
        Ok(case) if case.is_large && it.built.python.is_none() => ends(Ending::TimeLimit),
        _ => after(if input.starts_with("9\n") { 1_200 } else { 0 }, it.simulate(input)),
    };
    let report = Fake { act, ..right("a.py") }.check(&Options::default());
    assert!(matches!(
        (&report.cause, &kinds(&report)[..]),
        (Cause::Nothing, [NoteKind::NeedsPypy(_)])
    ));
}

#[test]
fn without_pypy_only_what_it_could_not_save_fails() {
    let program = |act| Fake { act, has_pypy: false, ..right("a.py") };
    let report = program(|it, input| slow_if_large(it, input, 12_000)).check(&few());
    assert!(matches!(
        (&report.cause, &kinds(&report)[..]),
        (Cause::Nothing, [NoteKind::TooSlowForCpython(_)])
    ));

    let report = program(|it, input| slow_if_large(it, input, 600_000)).check(&few());
    assert_eq!(report.verdict(), Some(Verdict::TimeLimit));
    assert!(matches!(report.faults[0].location.as_ref().unwrap().sign, Sign::Busy));
}

#[test]
fn repeating_a_saved_time_out_gives_its_verdict() {
    let cases = vec![snake::PROBLEM.case("77 0 1 9 D").unwrap()];
    let own = vec![check::OwnInput { name: "saved.in".into(), cases: cases.clone() }];
    let program = Fake { act: |_, _| ends(Ending::TimeLimit), has_pypy: false, ..right("a.py") };
    let report = program.check(&Options { cases: 0, saved: cases, own, ..few() });
    assert_eq!(report.own, [("saved.in".into(), Some(Verdict::TimeLimit))]);
}

#[test]
fn a_slow_start_does_not_hide_the_form() {
    let act = |it: &Fake<'_>, input: &str| after(900, numbered(it, input, "\n"));
    let source = Source::new("a.py", Language::Python, "print('#')");
    let report = Fake { act, source, ..right("a.py") }.check(&Options { cases: 2, ..few() });
    assert_eq!((report.verdict(), report.form), (Some(Verdict::Accepted), Some(Form::Exam)));
}

#[test]
fn a_time_out_of_several_cases_is_not_blamed_on_kept_state() {
    let act = |it: &Fake<'_>, input: &str| match it.problem.split(input) {
        Ok(cases) if cases.len() > 2 => ends(Ending::TimeLimit),
        _ => numbered(it, input, "\n"),
    };
    let report = Fake { act, ..right("a.py") }.check(&few());
    assert!(matches!(report.cause, Cause::SlowTogether) && report.notes.is_empty());
}

#[test]
fn right_numbers_in_a_wrong_layout_fail_and_do_not_hide_a_misreading() {
    let indented = |it: &Fake<'_>, input: &str| prints(&format!(" {}", answer(it, input)));
    let on_one_line = |it: &Fake<'_>, input: &str| numbered(it, input, " ");
    for act in [indented, on_one_line] {
        let report = Fake { act, ..right("a.py") }.check(&few());
        assert!(matches!(
            (report.verdict(), report.cause),
            (Some(Verdict::WrongLayout), Cause::Layout)
        ));
    }
    let report = Fake { act: indented, ..misread() }.check(&few());
    assert!(matches!(
        (&report.cause, &kinds(&report)[..]),
        (Cause::Misreading, [NoteKind::WrongLayout])
    ));

    let act = |it: &Fake<'_>, input: &str| prints(&answer(it, input).replace(' ', ""));
    let report =
        Fake { act, ..Fake::new(medusa::PROBLEM, "A.java") }.check(&Options { cases: 20, ..few() });
    assert!(matches!(
        (&report.cause, &kinds(&report)[..]),
        (Cause::Layout, [NoteKind::RunTogether])
    ));
}

#[test]
fn only_a_write_out_of_range_fails_a_program_whose_answers_are_right() {
    let act = |it: &Fake<'_>, input: &str| {
        let is_out = it.built.check_bounds && input.starts_with("100\n");
        let log = if is_out { "a.cpp:2:4: runtime error: index 100 out of bounds\n" } else { "" };
        Outcome { stderr: log.into(), ..it.simulate(input) }
    };
    let check = |code: &str| {
        let source = Source::new("a.cpp", Language::Cpp, &format!("int main() {{\n{code}\n}}"));
        Fake { act, source, ..right("a.cpp") }.check(&few())
    };
    let (read, written) = (check("a[n] == 1 && f();"), check("a[n] = 1;"));
    assert!(matches!((&read.cause, &kinds(&read)[..]), (Cause::Nothing, [NoteKind::BadRead])));
    assert!(matches!(
        (&written.cause, &kinds(&written)[..]),
        (Cause::Line(2), [NoteKind::BadWrite])
    ));
    assert_eq!((written.tally.failed(), written.tally.run()), (1, read.tally.run()));
}

#[test]
fn one_input_is_no_evidence_for_a_guess() {
    // It follows the misreading, but for a fault of its own on wide boards.
    let act = |it: &Fake<'_>, input: &str| {
        if input.starts_with(['7', '8']) { prints("0") } else { it.simulate(input) }
    };
    let program = Fake { act, ..misread() };
    let saved = vec![judge::smallest_counterexample(program.problem, &program.reading).unwrap()];
    let report = program.check(&Options { cases: 0, saved, ..few() });
    assert!(report.faults[0].diagnosis.reading.is_empty(), "{:?}", report.faults[0].diagnosis);
}
