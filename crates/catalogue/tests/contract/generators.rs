use std::collections::{BTreeMap, BTreeSet};

use judge::DEFAULT_CASES;
use problemkit::{AnyProblem, Case, Length, Peak, Quota, ValueKind};

use crate::support::{Contract, goes_wrong, tests};

pub(crate) const TESTS: &[Contract] = tests![
    generated_inputs_are_legal_round_trip_and_agree_with_the_model,
    the_binarys_solver_agrees_on_generated_and_shrunk_inputs,
    the_default_cases_reach_every_situation_and_expose_every_misreading,
    every_number_reaches_its_maximum_in_the_default_cases,
    few_of_the_default_cases_are_large,
    only_marked_and_given_inputs_are_worst_cases,
    the_named_shapes_exist,
    one_outline_describes_the_lines_of_every_input,
    a_seed_alone_picks_every_shape_but_the_heavy_ones,
];

/// The fields whose rules stop them short of the layout's bound, with the value to reach instead.
const LOWER_MAXIMA: &[(&str, &str, i32)] = &[
    // Each shark needs an empty neighbour. This is the densest start that the generator knows.
    ("adult-shark", "sharks", 305),
    // Codetree's grid has one line fewer.
    ("dragon-curve-codetree", "start", 99),
    // No runner starts in the centre.
    ("hide-and-seek", "runners", 99 * 99 - 1),
    // A golem's arm needs the last column.
    ("magic-forest", "column", 69),
    // The last row and column are walls.
    ("robot-vacuum", "robot", 48),
    // A spin is less than a whole turn.
    ("spinning-discs", "distance", 49),
    ("spinning-discs-codetree", "distance", 49),
];

/// The fields whose maximum no source gives. Their bounds only say what gridlab reads, and a right
/// program need not cope with that much.
const UNKNOWN_MAXIMA: &[(&str, &[&str])] = &[
    ("baggage-belt", &["due", "weight"]),
    ("lake-waves", &["cases", "start", "interval", "weight"]),
    ("mint-choco-milk", &["days", "faith"]),
    ("sea-turtles", &["volcanoes", "threshold"]),
];

/// Many small inputs of each shape, and a few large ones.
fn sample(problem: &dyn AnyProblem) -> Vec<Case> {
    let mut cases = problem.edge_cases();
    for shape in 0..problem.shapes().len() {
        let count = if problem.generate(shape, 0).is_large { 3 } else { 60 };
        cases.extend((0..count).map(|seed| problem.generate(shape, seed)));
    }
    cases
}

fn generated_inputs_are_legal_round_trip_and_agree_with_the_model(problem: &dyn AnyProblem) {
    for case in sample(problem) {
        assert_eq!(problem.case(&case.input).unwrap().input, case.input);
        assert!(
            case.input.ends_with('\n') && !case.input.contains(" \n") && !case.input.contains("  ")
        );
        assert_eq!(problem.simulate(&case, &[]).unwrap(), case.expected, "{}", case.input);
    }
}

/// Shrinking leads to the degenerate inputs that no shape makes.
fn the_binarys_solver_agrees_on_generated_and_shrunk_inputs(problem: &dyn AnyProblem) {
    let cases = sample(problem);
    let small = cases.iter().filter(|case| !case.is_large).step_by(20);
    let shrunk: Vec<Case> = small.flat_map(|case| problem.simpler(case).take(10)).collect();
    for case in cases.iter().chain(&shrunk) {
        assert_eq!(problem.solve(&case.input).unwrap().output, case.expected, "{}", case.input);
    }
}

fn the_default_cases_reach_every_situation_and_expose_every_misreading(problem: &dyn AnyProblem) {
    for seed in 1..=5 {
        let mut cases: Vec<Case> = judge::plan(problem, seed).take(DEFAULT_CASES).collect();
        cases.sort_by_key(|case| case.is_large);
        let mut unreached: BTreeSet<_> = problem.situations().iter().map(|s| s.id).collect();
        for case in &cases {
            if !unreached.is_empty() {
                for occurrence in problem.occurrences(case) {
                    unreached.remove(occurrence.situation.id);
                }
            }
        }
        assert_eq!(unreached, BTreeSet::new(), "seed {seed}");

        cases.retain(|case| !case.is_large);
        for misreading in problem.misreadings() {
            let exposed = cases.iter().filter(|case| goes_wrong(problem, misreading, case)).take(3);
            assert_eq!(exposed.count(), 3, "{} with seed {seed}", misreading.id);
        }
    }
}

fn every_number_reaches_its_maximum_in_the_default_cases(problem: &dyn AnyProblem) {
    let id = problem.info().id;
    for seed in 1..=5 {
        let mut highest = BTreeMap::new();
        let cases = judge::plan(problem, seed).take(DEFAULT_CASES);
        for Peak { field, kind, value, limit } in cases.flat_map(|case| problem.peaks(&case)) {
            let so_far = highest.entry((field, format!("{kind:?}"))).or_insert((value, limit));
            *so_far = (value.max(so_far.0), limit.max(so_far.1));
        }
        for ((field, kind), (value, limit)) in highest {
            let lower = LOWER_MAXIMA.iter().find(|it| (it.0, it.1) == (id, field));
            if !UNKNOWN_MAXIMA.iter().any(|it| it.0 == id && it.1.contains(&field)) {
                assert_eq!(value, lower.map_or(limit, |it| it.2), "{field} ({kind}), seed {seed}");
            }
        }
    }
}

fn only_marked_and_given_inputs_are_worst_cases(problem: &dyn AnyProblem) {
    for (index, shape) in problem.shapes().iter().enumerate() {
        assert_eq!(problem.generate(index, 0).is_worst_case, shape.is_worst_case, "{shape:?}");
    }
    for case in judge::plan(problem, 1).take(60) {
        assert!(case.is_large || !case.is_worst_case, "{}", case.origin);
        // Only its size can tell that a saved copy of a worst case is one.
        let given = problem.case(&case.input).unwrap();
        assert_eq!(given.is_worst_case, case.is_large, "{}", case.origin);
    }
}

fn few_of_the_default_cases_are_large(problem: &dyn AnyProblem) {
    let large = judge::plan(problem, 1).take(DEFAULT_CASES).filter(|case| case.is_large).count();
    assert!(large <= 6, "{} has {large}", problem.info().id);
}

fn the_named_shapes_exist(problem: &dyn AnyProblem) {
    for name in problem.info().workloads {
        assert!(problem.shape_named(name).is_some(), "{name} is not in SHAPES");
    }
}

fn a_seed_alone_picks_every_shape_but_the_heavy_ones(problem: &dyn AnyProblem) {
    let picked: BTreeSet<usize> = (0..1000).map(|seed| problem.shape_for(seed)).collect();
    for (index, shape) in problem.shapes().iter().enumerate() {
        assert_ne!(picked.contains(&index), matches!(shape.quota, Quota::AtMost(_)), "{shape:?}");
    }
}

/// `gridlab new` writes its code from the outline of one input.
fn one_outline_describes_the_lines_of_every_input(problem: &dyn AnyProblem) {
    let cases: Vec<Case> = judge::plan(problem, 1).take(60).collect();
    let parts = cases.iter().find_map(|case| problem.outline(case)).unwrap();
    // Its outline has as many cases as the input that it was taken from.
    let has_cases =
        problem.info().has_case_numbers() || parts[0].entry[0][0].kind == ValueKind::Cases;
    let is_like = |case: &&Case| !has_cases || problem.outline(case).unwrap().len() == parts.len();
    for case in cases.iter().filter(is_like) {
        let (mut lines, mut values) = (case.input.lines(), BTreeMap::<&str, usize>::new());
        for part in &parts {
            let [rows, per_line] = part.size.unwrap_or([Length::Fixed(1); 2]).map(|it| match it {
                Length::Fixed(length) => length,
                Length::Of(field) => values[field.id],
                Length::Doubled(field) => 2 * values[field.id],
                Length::Squared(field) => values[field.id].pow(2),
                Length::PowerOfTwo(field) => 1 << values[field.id],
            });
            for entry in part.entry.iter().cycle().take(rows * part.entry.len()) {
                let line = lines.next().expect(&case.input);
                let count =
                    if part.is_packed { line.len() } else { line.split_whitespace().count() };
                assert_eq!(count, per_line * entry.len(), "{line} in\n{}", case.input);
                let named = entry.iter().zip(line.split(' ')).filter(|_| part.size.is_none());
                values
                    .extend(named.filter_map(|(it, text)| Some((it.field.id, text.parse().ok()?))));
            }
        }
        assert_eq!(lines.next(), None, "{}", case.input);
    }
}
