//! The next thing to do, with which a report ends.

use check::{Cause, Fault, Scope};
use judge::Verdict;
use problemkit::Form;

use crate::presenter::{Medium, Presenter};
use crate::words::{advice as text, site};

impl Presenter<'_> {
    /// `None` only for a program that is ready to submit.
    pub(crate) fn next_step(&self) -> Option<String> {
        let (report, lang, is_site) = (self.report, self.lang, self.medium == Medium::Site);
        let Some(fault) = report.faults.first() else {
            return Some(lang.say(match report.scope {
                _ if report.form.is_none() => text::COMPILE_ERROR,
                Scope::Examples | Scope::Given if is_site => site::RUN_PASSES,
                Scope::Examples => text::EXAMPLE_PASSES,
                Scope::Given => text::NOTHING_ELSE,
                Scope::Generated if report.notes.is_empty() => return None,
                Scope::Generated => text::NOTE_BEFORE_SUBMITTING,
            }));
        };
        let is_too_slow = fault.run.verdict == Verdict::TimeLimit && fault.run.case.is_large;
        Some(match report.cause {
            _ if report.scope == Scope::Examples && is_site => lang.say(site::RUN_FAILS),
            _ if report.scope == Scope::Examples => lang.say(text::EXAMPLE_FAILS),
            Cause::OtherEdition(other) => lang.say(text::OtherEdition { id: other.id }),
            Cause::Layout => lang.say(text::LAYOUT),
            Cause::SlowTogether => lang.say(text::TRACE),
            Cause::StateKept => lang.say(text::RESET),
            Cause::OtherForm | Cause::ExamLimit | Cause::CaseNumbers => lang.say(text::NOTE),
            Cause::InputNotRead => lang.say(text::READ_STDIN),
            Cause::Varies(None) => lang.say(text::VARIES),
            Cause::Varies(Some(line)) => lang.say(text::Line { place: self.place(line) }),
            _ if report.is_hint => lang.say(if is_site { site::HINT } else { text::HINT }),
            _ if report.repair.is_some() => lang.say(text::REPAIR),
            Cause::MissingReturn(line) | Cause::Line(line) => {
                lang.say(text::Line { place: self.place(line) })
            }
            Cause::ExtraOutput => lang.say(text::EXTRA_OUTPUT),
            _ if fault.location.as_ref().is_some_and(|it| it.span.is_some())
                && fault.run.verdict != Verdict::RuntimeError
                && !is_too_slow =>
            {
                lang.say(text::LOCATION)
            }
            _ => self.about_run(fault, is_site),
        })
    }

    fn about_run(&self, Fault { run, diagnosis, is_silent, .. }: &Fault, is_site: bool) -> String {
        let (lang, tally) = (self.lang, &self.report.tally);
        let may_want_a_count = !is_site
            && tally.failed() == tally.run()
            && tally.run() > 1
            && self.report.form == Some(Form::Single);
        match run.verdict {
            _ if *is_silent => lang.say(text::NO_OUTPUT),
            Verdict::WrongAnswer => match (diagnosis.reading.first(), self.first_wrong_turn(run)) {
                (Some(misreading), _) => lang.say(text::Rule { rule: misreading.rule }),
                (None, Some(turn)) => lang.say(text::CompareUntil { turn }),
                (None, None) => lang.say(text::COMPARE),
            },
            Verdict::RuntimeError if check::is_not_utf_8(&run.stderr) => lang.say(text::ENCODING),
            Verdict::RuntimeError if check::reading_failed(&run.stderr) => {
                lang.say(if may_want_a_count { text::READING_OR_FORM } else { text::READING })
            }
            Verdict::RuntimeError if !run.stderr.trim().is_empty() => lang.say(text::STDERR),
            Verdict::TimeLimit if run.case.is_large && is_site => lang.say(site::REPEATED_WORK),
            Verdict::TimeLimit if run.case.is_worst_case && !self.report.is_strict => {
                lang.say(text::WORST_CASE)
            }
            Verdict::TimeLimit if run.case.is_large => {
                lang.say(text::RepeatedWork { id: self.problem.info().id })
            }
            _ => lang.say(text::TRACE),
        }
    }
}
