//! Locating a fault in a pretended program, which keeps a variable for each of the problem's facts.

use check::Options;
use problemkit::{AnyProblem, Lang};
use report::Presenter;

use crate::fake::Fake;
use crate::support::{Contract, tests};

pub(crate) const TESTS: &[Contract] = tests![a_wrong_state_is_truly_wrong_and_can_be_shown];

fn a_wrong_state_is_truly_wrong_and_can_be_shown(problem: &dyn AnyProblem) {
    for misreading in problem.distinct_misreadings().into_iter().take(3) {
        let program =
            Fake { reading: vec![misreading], can_confine: false, ..Fake::new(problem, "a.py") };
        let report = &program.check(&Options { cases: 60, ..Options::default() });
        let shown = Presenter::new(problem, report, Lang::En, "a.py");
        for fault in &report.faults {
            let Some(state) = fault.wrong_state().map(|it| &it.now) else { continue };
            let until = |reading| {
                let facts = problem.facts(&fault.run.case, reading).into_iter();
                facts
                    .filter(|it| it.time <= state.fact.time)
                    .map(|it| it.entries)
                    .collect::<Vec<_>>()
            };
            assert_ne!(until(&[]), until(&program.reading), "{}", misreading.id);
            assert!(state.differs().concat().contains(&true), "{state:?}");
            assert!(shown.rest().contains("In your code") && shown.page(fault).is_ok());
        }
    }
}
