//! Notes in words.

use check::{Note, NoteKind};
use judge::{Ending, Run, Verdict, same_tokens};
use problemkit::{Form, Info, Lang};
use source::Language;

use crate::layout::clipped;
use crate::presenter::Medium;
use crate::words::{note as text, site};

const EXAMPLE_WIDTH: usize = 40;

/// The note's name in JSON and in a row.
pub(crate) fn id(note: &Note) -> &'static str {
    use NoteKind as Is;
    match note.kind {
        Is::ReadsRelativeFile(_) | Is::ReadsOtherFile(_) | Is::IgnoresInput => "fixed-input",
        Is::NotFlushed => "not-flushed",
        Is::WrongLayout => "wrong-layout",
        Is::RunTogether => "run-together",
        Is::BadWrite | Is::BadRead => "out-of-range",
        Is::Overflow => "overflow",
        Is::ThirdParty(_) => "third-party",
        Is::OutputFile(_) | Is::AnswerInFile(_) => "output-file",
        Is::DebugPrints(_) => "debug-prints",
        Is::CasePrefix | Is::CaseNumbers => "case-prefix",
        Is::ListMarks => "list-marks",
        Is::ByteOrderMark => "byte-order-mark",
        Is::ColourCodes => "colour-codes",
        Is::Varies(_) => "varies",
        Is::MissingReturn(_) | Is::PossibleMissingReturn(_) => "missing-return",
        Is::Uninitialized(_) => "uninitialized",
        Is::MissingHeader(_)
        | Is::VisualStudioFunction(_)
        | Is::WindowsHeader(_)
        | Is::OldStandard(_)
        | Is::GccHeader(_) => "not-portable",
        Is::MissingPackage(_) => "missing-class",
        Is::OtherEdition(_) => "other-edition",
        Is::OtherForm(_) => "other-form",
        Is::NeedsPypy(_) | Is::TooSlowForCpython(_) => "needs-pypy",
        Is::StateKept(_) => "state-kept",
        Is::ExamClass
        | Is::ImportsSys
        | Is::LaterVersion(_)
        | Is::LaterSyntax
        | Is::ExamStack
        | Is::ExamMemory => "exam-rule",
    }
}

/// What was seen and what to do, for a program that should solve the problem of `info`.
pub(crate) fn message(note: &Note, info: &Info, lang: Lang, medium: Medium) -> String {
    let quoted =
        |name: &Option<String>| name.as_ref().map(|it| format!(" `{it}`")).unwrap_or_default();
    match &note.kind {
        NoteKind::ReadsRelativeFile(name) => lang.say(text::ReadsRelativeFile { name }),
        NoteKind::ReadsOtherFile(name) => lang.say(text::ReadsOtherFile { name }),
        NoteKind::IgnoresInput if note.line.is_some() => lang.say(text::INPUT_IN_SOURCE),
        NoteKind::IgnoresInput => lang.say(text::IGNORES_INPUT),
        NoteKind::OutputFile(name) => lang.say(text::OutputFile { name }),
        NoteKind::DebugPrints(line) => {
            lang.say(text::DebugPrints { example: clipped(line, EXAMPLE_WIDTH) })
        }
        NoteKind::AnswerInFile(name) => lang.say(text::AnswerInFile { name }),
        NoteKind::NotFlushed => lang.say(text::NOT_FLUSHED),
        NoteKind::WrongLayout => lang.say(text::WRONG_LAYOUT),
        NoteKind::RunTogether => lang.say(text::RUN_TOGETHER),
        NoteKind::BadWrite => lang.say(text::BAD_WRITE),
        NoteKind::BadRead => lang.say(text::BAD_READ),
        NoteKind::Overflow => lang.say(text::OVERFLOW),
        NoteKind::OldStandard(Language::C) => lang.say(text::OLD_C),
        NoteKind::OldStandard(_) => lang.say(text::OLD_CPP),
        NoteKind::ThirdParty(name) => lang.say(text::ThirdParty { name }),
        NoteKind::TooSlowForCpython(_) if medium == Medium::Site => lang.say(site::NEEDS_PYPY),
        NoteKind::TooSlowForCpython(time) => {
            lang.say(text::TooSlowForCpython { seconds: format!("{:.1}", time.as_secs_f64()) })
        }
        NoteKind::ExamClass => lang.say(text::EXAM_CLASS),
        NoteKind::CasePrefix => lang.say(text::CASE_PREFIX),
        NoteKind::ListMarks => lang.say(text::LIST_MARKS),
        NoteKind::ByteOrderMark => lang.say(text::BYTE_ORDER_MARK),
        NoteKind::ColourCodes => lang.say(text::COLOUR_CODES),
        NoteKind::Varies(runs) => varies(runs, lang),
        NoteKind::MissingReturn(name) => lang.say(text::MissingReturn { name: quoted(name) }),
        NoteKind::PossibleMissingReturn(name) => {
            lang.say(text::PossibleMissingReturn { name: quoted(name) })
        }
        NoteKind::Uninitialized(name) => lang.say(text::Uninitialized { name: quoted(name) }),
        NoteKind::MissingHeader(header) => lang.say(text::MissingHeader { header }),
        NoteKind::VisualStudioFunction(name) => lang.say(text::VisualStudioFunction { name }),
        NoteKind::WindowsHeader(name) => lang.say(text::WindowsHeader { name }),
        NoteKind::GccHeader(name) => lang.say(text::GccHeader { name }),
        NoteKind::MissingPackage(name) => lang.say(text::MissingPackage { name }),
        NoteKind::OtherEdition(other) => {
            let difference = info.page.difference.map_or("", |it| it.get(lang)).replace('\n', " ");
            lang.say(text::OtherEdition { id: other.id, title: other.title.ko, difference })
        }
        NoteKind::OtherForm(Form::Single) => lang.say(text::READS_ONE_CASE),
        NoteKind::OtherForm(Form::Exam) => lang.say(text::READS_T_CASES),
        NoteKind::NeedsPypy(run) => needs_pypy(run, lang),
        NoteKind::CaseNumbers => lang.say(text::CASE_NUMBERS),
        NoteKind::StateKept(None) => lang.say(text::STATE_KEPT),
        NoteKind::StateKept(Some(kept)) => {
            let names: Vec<String> = kept.names.iter().map(|name| format!("`{name}`")).collect();
            let variables = if kept.mends {
                lang.say(text::ResetMends { names })
            } else {
                lang.say(text::StartDifferently { names })
            };
            format!("{} {variables}", text::STATE_KEPT.get(lang))
        }
        NoteKind::ImportsSys => lang.say(text::IMPORTS_SYS),
        NoteKind::LaterVersion(Language::Java) => {
            lang.say(text::LaterVersion { standard: "Java 8" })
        }
        NoteKind::LaterVersion(Language::Python) => {
            lang.say(text::LaterVersion { standard: "Python 3.7" })
        }
        NoteKind::LaterVersion(_) => lang.say(text::LaterVersion { standard: "C++14" }),
        NoteKind::LaterSyntax => lang.say(text::LATER_SYNTAX),
        NoteKind::ExamStack => lang.say(text::EXAM_STACK),
        NoteKind::ExamMemory => lang.say(text::EXAM_MEMORY),
    }
}

fn varies([failing, other]: &[Run; 2], lang: Lang) -> String {
    // Long outputs are shown from the line before they part.
    let pairs = failing.answer.lines().zip(other.answer.lines());
    let start = pairs.take_while(|(a, b)| same_tokens(a, b)).count().saturating_sub(1);
    let result = |run: &Run| {
        if run.ending != Ending::Finished {
            return lang.say(text::A_CRASH);
        }
        let lines = run.answer.lines().map(str::trim).skip(start);
        let shown: Vec<&str> = (start > 0).then_some("…").into_iter().chain(lines).collect();
        format!("`{}`", clipped(&shown.join(" / "), EXAMPLE_WIDTH))
    };
    lang.say(text::Varies { first: result(failing), second: result(other) })
}

fn needs_pypy(run: &Run, lang: Lang) -> String {
    let what = match run.verdict {
        Verdict::TimeLimit => lang.say(text::TOO_SLOW),
        Verdict::MemoryLimit => lang.say(text::TOO_MUCH_MEMORY),
        Verdict::RuntimeError => lang.say(text::Crashes {
            error: clipped(check::exception(&run.stderr).unwrap_or("?"), 60),
        }),
        _ => lang.say(text::OTHER_ANSWER),
    };
    lang.say(text::NeedsPypy { what, python: if cfg!(windows) { "python" } else { "python3" } })
}
