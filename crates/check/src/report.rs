//! The result of a check, as plain data.

use judge::{Diagnosis, Habit, Limits, Run, Tally, Verdict};
use locator::{Location, Repair, Sign, State};
use problemkit::Form;

use crate::cause::Cause;
use crate::note::{Note, NoteKind, Warning};
use crate::options::Options;
use crate::sanitizers::Finding;

/// All that was found out about one program.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they combine freely")]
pub struct Report {
    /// Why it fails.
    pub cause: Cause,
    /// The seed of the generated inputs.
    pub seed: u64,
    /// Which inputs were asked for.
    pub scope: Scope,
    /// Whether slowness on a worst case was a failure.
    pub is_strict: bool,
    /// Whether its failures are from runs under the sanitizers.
    pub is_sanitized: bool,
    /// Whether it has been [`redacted`](Self::redacted).
    pub is_hint: bool,
    /// The form that the program reads, if it was run.
    pub form: Option<Form>,
    /// What was run, and how it went.
    pub tally: Tally,
    /// What an accepted program has used.
    pub usage: Option<Usage>,
    /// The name of each of the learner's inputs, with the verdict of its first case that does not
    /// pass. That is `None` if the case was not judged.
    pub own: Vec<(String, Option<Verdict>)>,
    /// The examples that were passed, each with its stderr, if only those ran.
    pub examples: Vec<(Texts, String)>,
    /// One for each kind of failure, the commonest first.
    pub faults: Vec<Fault>,
    /// The source that was checked, unless the report is a hint.
    pub source: Option<String>,
    /// It mends all of them.
    pub repair: Option<Repair>,
    /// What the program prints besides its answer.
    pub habit: Habit,
    /// An accepted program can have some too.
    pub notes: Vec<Note>,
    /// What limits the verdict's worth.
    pub warnings: Vec<Warning>,
    /// Whether the last counter-example now passes, and not by luck.
    pub saved_is_mended: bool,
    /// The other kinds of failure whose last counter-example no longer fails in that way.
    pub other_mended: Vec<Verdict>,
}

/// The most that one input took, beside what it was allowed.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// CPU time.
    pub cpu: std::time::Duration,
    /// Memory in use.
    pub memory_bytes: u64,
    /// The limits of a large input.
    pub limits: Limits,
}

/// Which inputs a check runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The problem's examples.
    Examples,
    /// The learner's own, and the last counter-example.
    Given,
    /// Generated ones too.
    Generated,
}

/// One kind of failure, with what was found out about its smallest input.
#[derive(Clone, Debug)]
pub struct Fault {
    /// It is of one case, without T and the case's number.
    pub run: Run,
    /// What one run was allowed.
    pub limits: Limits,
    /// How many inputs fail in this way.
    pub count: usize,
    /// What explains them.
    pub diagnosis: Diagnosis,
    /// The input and the outputs in the program's own form.
    pub texts: Texts,
    /// How many cases that input has, if they fail only together.
    pub cases_together: Option<usize>,
    /// Another run of the input, if it had another result.
    pub other_run: Option<Run>,
    /// Whether this run printed nothing, and no other passed either.
    pub is_silent: bool,
    /// What the sanitizers object to on this input.
    pub finding: Option<Finding>,
    /// The whole stderr, and then the sanitizers' report.
    pub log: String,
    /// Its place in the source.
    pub location: Option<Location>,
}

/// An input and its outputs, as a judge would show them.
#[derive(Clone, Debug)]
pub struct Texts {
    /// What the program reads.
    pub input: String,
    /// What it should print.
    pub expected: String,
    /// What it printed.
    pub actual: String,
}

impl Report {
    /// The [`verdict_id`](Self::verdict_id) of a source that does not compile.
    pub const COMPILE_ERROR: &str = "compile-error";

    /// A report on nothing yet.
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            cause: Cause::Nothing,
            seed: options.seed,
            scope: match options.cases {
                _ if options.only_compares => Scope::Examples,
                0 => Scope::Given,
                _ => Scope::Generated,
            },
            is_strict: options.strict,
            is_sanitized: options.sanitize,
            is_hint: false,
            form: None,
            tally: Tally::default(),
            usage: None,
            own: Vec::new(),
            examples: Vec::new(),
            faults: Vec::new(),
            source: None,
            repair: None,
            habit: Habit::default(),
            notes: Vec::new(),
            warnings: Vec::new(),
            saved_is_mended: false,
            other_mended: Vec::new(),
        }
    }

    /// It is `None` for a source that does not compile.
    pub fn verdict(&self) -> Option<Verdict> {
        self.form.map(|_| self.faults.first().map_or(Verdict::Accepted, |it| it.run.verdict))
    }

    /// The verdict's name in JSON and in stored attempts.
    pub fn verdict_id(&self) -> &'static str {
        self.verdict().map_or(Self::COMPILE_ERROR, Verdict::id)
    }

    /// The report with all but the repair.
    #[must_use]
    pub fn without_repair(mut self) -> Self {
        self.repair = None;
        for location in self.faults.iter_mut().filter_map(|it| it.location.as_mut()) {
            if let (Sign::Repair, Some(span)) = (location.sign, &location.span) {
                (location.line, location.sign) = (span.first_line, Sign::Lines);
            }
        }
        self
    }

    /// The report as a hint. It has the input and where to look, but no misread rule and no repair.
    #[must_use]
    pub fn redacted(mut self) -> Self {
        (self.is_hint, self.source) = (true, None);
        if matches!(self.cause, Cause::Misreading) {
            self.cause = Cause::Unknown;
        }
        self.warnings.retain(|it| !matches!(it, Warning::CannotConfine | Warning::ReachesOutside));
        for note in &mut self.notes {
            if let NoteKind::StateKept(Some(kept)) = &mut note.kind {
                kept.mends = false;
            }
        }
        for Fault { diagnosis, location, .. } in &mut self.faults {
            *diagnosis = Diagnosis { clues: diagnosis.clues.clone(), ..Diagnosis::default() };
            if let Some(state) = location.as_mut().and_then(|it| it.state.as_mut()) {
                (state.unseen, state.earlier) = (Vec::new(), Vec::new());
            }
        }
        self.without_repair()
    }
}

impl Fault {
    /// The first wrong variable.
    pub fn wrong_state(&self) -> Option<&State> {
        self.location.as_ref()?.state.as_deref()
    }

    /// What the program itself wrote on stderr, cut if it is long.
    pub fn own_stderr(&self) -> &str {
        let stderr = &self.run.stderr;
        if self.finding.is_some() { crate::sanitizers::own_part(stderr) } else { stderr }
    }
}
