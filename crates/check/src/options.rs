//! What the caller asks of a check.

use std::time::Duration;

use judge::{DEFAULT_CASES, Verdict};
use problemkit::{AnyProblem, Case, Example, Form};

/// What to run, and under which conditions. The default is a whole check.
#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of the learner's")]
pub struct Options {
    /// The seed of the generated inputs.
    pub seed: u64,
    /// How many built-in and generated inputs to run, at most.
    pub cases: usize,
    /// Whether a slow program gets fewer inputs, so that its check ends in about a minute.
    pub is_budgeted: bool,
    /// Stop after this long, or after the first round that has a failure.
    pub duration: Option<Duration>,
    /// Show what the program prints beside the answers, and explain nothing.
    pub only_compares: bool,
    /// The learner's own inputs, which run first.
    pub own: Vec<OwnInput>,
    /// The last counter-example. It has several cases if they failed only together.
    pub saved: Vec<Case>,
    /// The last counter-examples of other kinds of failure.
    pub other_saved: Vec<(Verdict, Case)>,
    /// The form that the program reads. Without one, it is found out.
    pub form: Option<Form>,
    /// Apply the exam's conditions.
    pub exam: bool,
    /// The command that starts Python.
    pub python: Option<String>,
    /// The CPU time for one input, in place of the usual.
    pub time_limit: Option<Duration>,
    /// The bytes of memory for one input, in place of the usual.
    pub memory_limit: Option<u64>,
    /// Whether slowness on a worst case is a failure.
    pub strict: bool,
    /// Run every input under the sanitizers.
    pub sanitize: bool,
    /// Make no warm runs.
    pub fresh: bool,
    /// Whether to look for the fault's place, and how much work to spend on a repair, as CPU time.
    pub locate_for: Option<Duration>,
    /// The problem as the other judge poses it, which the program may have been written for.
    pub other_edition: Option<&'static dyn AnyProblem>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 1,
            cases: DEFAULT_CASES,
            is_budgeted: true,
            duration: None,
            only_compares: false,
            own: Vec::new(),
            saved: Vec::new(),
            other_saved: Vec::new(),
            form: None,
            exam: false,
            python: None,
            time_limit: None,
            memory_limit: None,
            strict: false,
            sanitize: false,
            fresh: false,
            locate_for: Some(Duration::from_secs(2)),
            other_edition: None,
        }
    }
}

impl Options {
    /// The same conditions, for a check that runs just these inputs and explains nothing.
    #[must_use]
    pub fn comparing(self, own: Vec<OwnInput>) -> Self {
        let (saved, other_saved) = (Vec::new(), Vec::new());
        Self { only_compares: true, cases: 0, own, saved, other_saved, locate_for: None, ..self }
    }
}

/// An input that the learner brings.
#[derive(Clone, Debug)]
pub struct OwnInput {
    /// What the report calls it.
    pub name: String,
    /// There are several if it is in the exam's form.
    pub cases: Vec<Case>,
}

impl OwnInput {
    /// The problem's examples, each under its number.
    pub fn examples(problem: &dyn AnyProblem) -> Vec<Self> {
        let input = |(number, example): (usize, &Example)| Self {
            name: number.to_string(),
            cases: Vec::from_iter(problem.case(example.input)),
        };
        (1..).zip(problem.info().examples).map(input).collect()
    }
}
