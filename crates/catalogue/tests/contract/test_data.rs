use problemkit::AnyProblem;

use crate::support::{Contract, goes_wrong, stored_cases, tests};

pub(crate) const TESTS: &[Contract] = tests![
    every_case_is_legal_and_both_solvers_give_its_output,
    every_misreading_fails_the_case_named_for_it,
    every_version_of_a_misreading_fails_some_case,
];

fn every_case_is_legal_and_both_solvers_give_its_output(problem: &dyn AnyProblem) {
    let cases = stored_cases(problem);
    assert!(cases.len() >= 6, "{} needs 6 cases", problem.info().id);
    for (name, input, expected) in cases {
        let case = problem.case(&input).unwrap_or_else(|why| panic!("{name}: {why}"));
        assert_eq!((&case.input, &case.expected), (&input, &expected), "{name}");
        assert_eq!(problem.simulate(&case, &[]).unwrap(), expected, "{name}");
        assert_eq!(problem.solve(&input).unwrap().output, expected, "{name}");
    }
}

fn every_misreading_fails_the_case_named_for_it(problem: &dyn AnyProblem) {
    let cases = stored_cases(problem);
    for misreading in problem.distinct_misreadings() {
        let id = misreading.id;
        let (_, input, _) = cases.iter().find(|(name, ..)| name == id).expect(id);
        assert!(goes_wrong(problem, misreading, &problem.case(input).unwrap()), "{id}");
    }
}

fn every_version_of_a_misreading_fails_some_case(problem: &dyn AnyProblem) {
    let cases =
        stored_cases(problem).into_iter().map(|(_, input, _)| problem.case(&input).unwrap());
    let small: Vec<_> = cases.filter(|case| !case.is_large).collect();
    for misreading in problem.misreadings() {
        assert!(small.iter().any(|case| goes_wrong(problem, misreading, case)), "{misreading:?}");
    }
}
