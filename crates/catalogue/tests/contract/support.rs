use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use judge::{Crash, Ending, Limits, Outcome};
use judge::{DEFAULT_CASES, Judgement, Settings};
use problemkit::{AnyProblem, Case, Misreading, Rng};
use supervisor::Threads;

pub(crate) use crate::fake::{ends, prints};

/// A test of one problem, with its name.
pub(crate) type Contract = (&'static str, fn(&dyn AnyProblem));

/// Lists test functions with their names. One that is left out is dead code, which fails the lint.
macro_rules! tests {
    ($($name:ident),* $(,)?) => { &[$((stringify!($name), $name)),*] };
}
pub(crate) use tests;

pub(crate) fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn testdata(problem: &dyn AnyProblem) -> PathBuf {
    if problem.info().id == stone::PROBLEM.info().id {
        return checkout().join("xtask/template/testdata");
    }
    checkout().join("testdata").join(problem.info().id)
}

pub(crate) fn has_large_inputs(problem: &dyn AnyProblem) -> bool {
    judge::plan(problem, 1).take(100).any(|case| case.is_large)
}

pub(crate) fn assert_unique<T: Ord + std::fmt::Debug>(mut names: Vec<T>) {
    names.sort();
    let twice = names.windows(2).find(|pair| pair[0] == pair[1]);
    assert!(twice.is_none(), "{twice:?}");
}

/// The name, input and expected output of each case in `testdata/`.
pub(crate) fn stored_cases(problem: &dyn AnyProblem) -> Vec<(String, String, String)> {
    let paths = fs::read_dir(testdata(problem)).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|kind| kind == "in"));
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    inputs.map(|path| (name(&path), read(&path), read(&path.with_extension("out")))).collect()
}

pub(crate) fn goes_wrong(problem: &dyn AnyProblem, misreading: Misreading, case: &Case) -> bool {
    problem.simulate(case, &[misreading]).is_ok_and(|output| output != case.expected)
}

pub(crate) fn settings() -> Settings {
    Settings {
        seed: 1,
        cases: DEFAULT_CASES,
        duration: None,
        limits: Limits {
            cpu: Duration::from_secs(3),
            memory_bytes: 1 << 29,
            output_bytes: 1 << 20,
            attempt: 0,
        },
        is_budgeted: true,
        spent: Duration::ZERO,
        usual_cpu: Duration::from_millis(500),
        large_cpu: Duration::from_secs(5),
        grace: Duration::from_secs(5),
        strict: false,
        saved: None,
        own: Vec::new(),
        explains: true,
    }
}

/// What a program that follows `reading` does. It crashes where the model gets stuck.
pub(crate) fn follows(problem: &dyn AnyProblem, reading: &[Misreading], case: &Case) -> Outcome {
    match problem.simulate(case, reading) {
        Ok(output) => prints(&output),
        Err(_) => ends(Ending::Crashed(Crash::ExitCode(1))),
    }
}

/// Checks a pretended program, which must only ever get legal inputs in the official layout.
pub(crate) fn check(
    problem: &dyn AnyProblem,
    settings: &Settings,
    program: impl Fn(&Case, &Limits) -> Outcome + Sync,
) -> Judgement {
    let run = |input: &str, limits: &Limits| {
        let case = problem.case(input).expect("a legal input");
        assert_eq!(case.input, input, "the official layout");
        Ok(program(&case, limits))
    };
    judge::judge(problem, &run, None, settings, &Threads(1), &|_| {}).unwrap()
}

/// True for about one input in `period`, for no reason that a rule could explain.
pub(crate) fn by_chance(case: &Case, period: usize) -> bool {
    let seed = case
        .input
        .bytes()
        .fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    Rng::new(seed).below(period) == 0
}
