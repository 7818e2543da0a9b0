//! Notes on what the program was seen to read and print.

use judge::{Judgement, Limits, Run, SeriesCause, SeriesFault, Verdict};
use problemkit::Form;
use source::{Kind, Node, Role, Tree};

use crate::delivery::Delivery;
use crate::input_source::{InputSource, written_file};
use crate::locate;
use crate::note::{Note, NoteKind};
use crate::report::Fault;
use crate::tested::Tested;

/// A program for one form hardly passes a single input of the other.
const CASES_IN_THE_OTHER_FORM: usize = 20;

pub(crate) fn input(source: &InputSource) -> Option<Note> {
    Some(match source.clone() {
        InputSource::Stdin => return None,
        InputSource::RelativeFile { name, line } => NoteKind::ReadsRelativeFile(name).at(line),
        InputSource::OtherFile { name, line } => NoteKind::ReadsOtherFile(name).at(line),
        InputSource::Nothing { line } => NoteKind::IgnoresInput.at(line),
    })
}

/// For a program whose answer does not arrive on stdout.
pub(crate) fn of_destination(tested: &Tested<'_>, first: Option<&Fault>) -> Option<Note> {
    let (source, is_silent) = (tested.program.source()?, first.is_some_and(|it| it.is_silent));
    let tree = is_silent.then(|| source.tree()).flatten();
    let nodes = || tree.iter().flat_map(Tree::nodes);
    let is_writer = |it: Node<'_>| {
        ["BufferedWriter", "PrintWriter"].iter().any(|name| it.text().ends_with(name))
    };
    let writer =
        nodes().find(|it| it.kind() == Kind::New && it.child(Role::Type).is_some_and(is_writer));
    let is_flushed =
        nodes().any(|it| it.kind() == Kind::Call && matches!(it.name(), "flush" | "close"));
    match (written_file(source), writer) {
        (Some(file), _) if is_silent => Some(NoteKind::OutputFile(file.value).at(Some(file.line))),
        (Some(file), _)
            if tested.delivery.output.is_some()
                && first.is_none_or(|it| it.run.ending == judge::Ending::Finished) =>
        {
            Some(NoteKind::AnswerInFile(file.value).at(Some(file.line)))
        }
        (_, Some(writer)) if !is_flushed => Some(NoteKind::NotFlushed.at(Some(writer.line()))),
        _ => None,
    }
}

pub(crate) fn of_output(
    Judgement { habit, variation, runs, failures, .. }: &Judgement,
) -> Vec<Note> {
    let is_misplaced = |run: &Run| run.verdict == Verdict::WrongLayout;
    let has_hidden_layout =
        runs.iter().any(is_misplaced) && !failures.iter().any(|it| is_misplaced(&it.run));
    // One such output can be chance, as 11 is for 1 1.
    let together = runs.iter().filter(|run| run.runs_together()).count();
    let kinds = [
        has_hidden_layout.then_some(NoteKind::WrongLayout),
        (together >= 3 || together == runs.len().max(1)).then_some(NoteKind::RunTogether),
        variation.clone().map(|it| NoteKind::Varies([it.failing, it.other].into())),
        habit.example.clone().map(NoteKind::DebugPrints),
        habit.case_prefix.then_some(NoteKind::CasePrefix),
        habit.list_marks.then_some(NoteKind::ListMarks),
        habit.byte_order_mark.then_some(NoteKind::ByteOrderMark),
        habit.colour_codes.then_some(NoteKind::ColourCodes),
    ];
    kinds.into_iter().flatten().map(|kind| kind.at(None)).collect()
}

/// For a program that has failed, and may be right for another edition or another form.
pub(crate) fn other_task(tested: &Tested<'_>) -> Option<Note> {
    let limits = Limits { cpu: tested.allowed.small.cpu / 3, ..tested.allowed.small };
    let kind = other_form(tested, &limits).or_else(|| other_edition(tested, &limits))?;
    Some(kind.at(None))
}

fn other_edition(tested: &Tested<'_>, limits: &Limits) -> Option<NoteKind> {
    let other = tested.job.options.other_edition?;
    let run = |case: &str, limits: &Limits| tested.run_quickly(case, limits);
    let passes = judge::passes(other, &run, limits, judge::DEFAULT_CASES).ok()?;
    passes.then(|| NoteKind::OtherEdition(other.info()))
}

/// A form that nobody has asked for was found out, and so is the program's own.
fn other_form(
    Tested { job, program, delivery, .. }: &Tested<'_>,
    limits: &Limits,
) -> Option<NoteKind> {
    let asked = job.options.form.filter(|_| !job.problem.info().has_case_numbers())?;
    let form = if asked == Form::Exam { Form::Single } else { Form::Exam };
    let passes = |form: Form| {
        let delivery = Delivery { form, ..delivery.clone() };
        let run = |case: &str, limits: &Limits| delivery.run(&**program, case, limits);
        judge::passes(job.problem, &run, limits, CASES_IN_THE_OTHER_FORM).ok()
    };
    // A program that takes both forms has failed for some other reason.
    (passes(form)? && !passes(asked)?).then_some(NoteKind::OtherForm(form))
}

/// For a program that passes each case alone, and fails several in one input.
pub(crate) fn of_series(tested: &Tested<'_>, runs: &[Run], fault: &SeriesFault) -> Option<Note> {
    match fault.cause {
        SeriesCause::Numbers => return Some(NoteKind::CaseNumbers.at(None)),
        SeriesCause::Layout | SeriesCause::Limit => return None,
        SeriesCause::State => {}
    }
    let kept = locate::kept_variables(tested, runs, &fault.cases);
    let line = kept.as_ref().map(|kept| kept.line);
    Some(NoteKind::StateKept(kept).at(line))
}
