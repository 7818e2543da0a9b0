//! The page that replays a failing input.

use check::Fault;
use judge::{Confidence, Verdict};
use locator::{LastWrite, Sign};
use replay::{CodeLine, FailedRun, LineMark, OwnCode};

use crate::presenter::Presenter;
use crate::{location, wrong_state};

impl Presenter<'_> {
    /// The right simulation of the input of `fault`, beside what the program did.
    ///
    /// # Errors
    /// If it is too much to draw.
    pub fn page(&self, fault: &Fault) -> Result<String, replay::Error> {
        let Fault { run, diagnosis, .. } = fault;
        let has_own_answer = run.verdict == Verdict::WrongAnswer && fault.cases_together.is_none();
        let stopped = (!has_own_answer).then(|| self.what_went_wrong(fault));
        let state = fault.wrong_state();
        let steps = state.into_iter().flat_map(|it| {
            it.earlier.iter().chain([&it.now]).map(|at| wrong_state::for_page(it, at, self.lang))
        });
        let (own_states, own_code) = (steps.collect::<Vec<_>>(), self.own_code(fault));
        let banner = state.map(|it| self.wrong_state(it).replace('`', ""));
        let beside_the_best = has_own_answer.then(|| self.beside_the_best(run)).flatten();
        let shown = FailedRun {
            program_name: self.name,
            input: &run.case.input,
            expected: &run.case.expected,
            actual: run.shown_output(),
            reading: if diagnosis.confidence == Confidence::Exact {
                &diagnosis.reading
            } else {
                &[]
            },
            first_wrong_turn: self.first_wrong_turn(run),
            stopped: stopped.as_deref(),
            banner: banner.as_deref(),
            beside_the_best: beside_the_best.as_deref(),
            own_states: &own_states,
            own_code: own_code.as_ref(),
        };
        replay::check_page(self.problem, &shown, self.lang)
    }

    /// The lines of the source that the report points at. The first mark of a line counts.
    pub fn marks(&self) -> Vec<(u32, LineMark)> {
        let edited = self.report.repair.iter().flat_map(|it| &it.edits).map(|it| it.line);
        let noted = self.report.notes.iter().filter_map(|it| it.line);
        let own = edited.chain(noted).map(|line| (line, LineMark::Place));
        own.chain(self.report.faults.iter().flat_map(|it| self.marks_of(it))).collect()
    }

    fn marks_of(&self, fault: &Fault) -> Vec<(u32, LineMark)> {
        let location = fault.location.as_ref();
        let span = location.and_then(|it| it.span.as_ref());
        let span = span.filter(|_| self.report.repair.is_none());
        let written = fault.wrong_state().and_then(|it| match it.write {
            Some((_, LastWrite::At(line, _))) => Some(line),
            _ => None,
        });
        let shown = location.filter(|it| !matches!(it.sign, Sign::Lines | Sign::Repair));
        let origin = shown.and_then(|it| Some(it.origin.as_ref()?.line));
        let array = shown.and_then(|it| Some(it.array.as_ref()?.line));
        let places = [shown.map(|it| it.line), origin, array, written];
        let places = places.into_iter().flatten().map(|line| (line, LineMark::Place));
        let near = span.into_iter().flat_map(|it| it.first_line..=it.last_line);
        places.chain(near.map(|line| (line, LineMark::Near))).collect()
    }

    /// The source with the place and the repair, if either is known.
    fn own_code(&self, fault: &Fault) -> Option<OwnCode> {
        let (source, location) = (self.report.source.as_ref()?, fault.location.as_ref());
        let edits = self.report.repair.as_ref().map_or(&[][..], |it| &it.edits);
        let (marks, mut lines) = (self.marks_of(fault), Vec::new());
        for (number, code) in (1..).zip(source.lines()) {
            let usual = marks.iter().find(|it| it.0 == number).map_or(LineMark::Plain, |it| it.1);
            let own = edits
                .iter()
                .find(|it| it.line == number)
                .map_or(vec![(' ', code)], location::marked_lines);
            lines.extend(own.into_iter().map(|(mark, code)| match mark {
                '+' => CodeLine { number: None, mark: LineMark::Added, code: code.to_owned() },
                _ => CodeLine {
                    number: Some(number),
                    mark: if mark == '-' { LineMark::Removed } else { usual },
                    code: code.to_owned(),
                },
            }));
        }
        let notes = location
            .into_iter()
            .flat_map(|it| self.sign(it))
            .chain(fault.wrong_state().and_then(|it| self.last_write(it)));
        let notes = notes.map(|it| it.replace('`', "")).collect();
        (location.is_some() || !edits.is_empty()).then_some(OwnCode { notes, lines })
    }
}
