//! A second chance for Python programs that judges accept only under PyPy.

use std::cell::RefCell;

use judge::{Limits, Run, Verdict};
use source::Language;

use crate::limits::Allowed;
use crate::note::{Note, NoteKind};
use crate::tested::{Judged, Tested};

/// A try of a failed input under PyPy. It may take a whole time limit, so none follows one that fails.
pub(crate) struct SecondChance<'t, 'a> {
    tested: &'t Tested<'a>,
    state: RefCell<State<'a>>,
}

enum State<'a> {
    Untried,
    Failed,
    /// A hang may only have been presumed, so this says nothing of any other failure.
    FailedOnAHang,
    /// The input that PyPy passes, and what [`SecondChance::take`] gives for it.
    Passed(String, Box<(Tested<'a>, Note)>),
}

impl<'t, 'a> SecondChance<'t, 'a> {
    pub(crate) fn new(tested: &'t Tested<'a>) -> Self {
        Self { tested, state: RefCell::new(State::Untried) }
    }

    /// Whether PyPy is installed, and passes the input that CPython has failed in `run`.
    pub(crate) fn excuses(&self, run: &Run) -> bool {
        let mut state = self.state.borrow_mut();
        match &*state {
            State::Failed => {}
            State::FailedOnAHang if is_hang(run) => {}
            State::Passed(input, _) if *input == run.case.input => {}
            _ => {
                let passed = |it| State::Passed(run.case.input.clone(), Box::new(it));
                let failed = if is_hang(run) { State::FailedOnAHang } else { State::Failed };
                *state = under_pypy(self.tested, run).map_or(failed, passed);
            }
        }
        matches!(*state, State::Passed(..))
    }

    /// The program under PyPy, if that is the one to judge.
    pub(crate) fn take(
        self,
        Judged { judgement, series, .. }: &Judged,
    ) -> Option<(Tested<'a>, Note)> {
        // A program that goes by luck could pass by luck.
        let is_steady = series.is_none() && judgement.variation.is_none();
        let first = judgement.failures.first().filter(|_| is_steady)?;
        self.excuses(&first.run);
        let State::Passed(_, result) = self.state.into_inner() else { return None };
        Some(*result)
    }
}

fn is_hang(run: &Run) -> bool {
    run.verdict == Verdict::TimeLimit && !run.case.is_large
}

fn under_pypy<'a>(tested: &Tested<'a>, run: &Run) -> Option<(Tested<'a>, Note)> {
    let job = tested.job;
    let is_cpython =
        tested.program.language() == Some(Language::Python) && !tested.program.is_pypy();
    if !is_cpython || job.options.python.is_some() || run.verdict == Verdict::WrongLayout {
        return None;
    }
    let command = job.host.pypy()?;
    let program = job.rebuild(|it| it.python = Some(command))?;
    let (input_source, delivery) = (tested.input_source.clone(), tested.delivery.clone());
    let allowed = Allowed::new(job, &*program);
    let limits = allowed.on(&run.case);
    let under_pypy = Tested { job, program, allowed, input_source, delivery };
    // An endless loop should not cost the whole limit again, and PyPy is many times faster.
    let limits = Limits { cpu: limits.cpu / if is_hang(run) { 3 } else { 1 }, ..limits };
    let outcome = under_pypy.run(&run.case.input, &limits).ok()?;
    let note = || NoteKind::NeedsPypy(run.clone().into()).at(None);
    judge::is_right(&outcome, &run.case.expected).then(|| (under_pypy, note()))
}
