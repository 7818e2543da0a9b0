use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use check::Options;
use judge::DEFAULT_CASES;
use problemkit::{AnyProblem, Form};

use super::units::{parse_duration, parse_memory};
use crate::history::USUAL_OUT;

#[derive(clap::Args)]
#[command(
    override_usage = "gridlab check [PROBLEM] <SOURCE>... [OPTIONS]\n       \
                      gridlab check [PROBLEM] <FOLDER> [OPTIONS]\n       \
                      gridlab check <PROBLEM> [OPTIONS] -- <COMMAND>...",
    after_help = "Exits with 0 if the program is accepted, 1 if it fails, 2 for a wrong call.\n\
                  The program runs with your rights. This is not a sandbox."
)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub(crate) struct Args {
    /// The problem (see `gridlab list`). Leave it out if the source's name, folder or first comment names it
    #[arg(value_name = "PROBLEM")]
    pub(super) first: PathBuf,
    /// Your solution, in Python, C, C++, Java, Rust or JavaScript; several, or a folder, get a row each
    #[arg(value_name = "SOURCE", conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,
    /// Or any command that reads an input and prints the answer
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,

    /// Check again each time that the source, or any source in the folder, is saved
    #[arg(long, conflicts_with_all = ["command", "duration"])]
    pub(super) watch: bool,
    /// Show the failing input and where to look, but not the misread rule or a repair
    #[arg(long)]
    pub(super) hint: bool,
    /// Run only the problem's examples, and show them
    #[arg(long, conflicts_with_all = ["cases", "duration", "inputs"])]
    pub(super) examples: bool,
    /// One case in an input, or T cases with #1, #2... before the answers [default: detected]
    #[arg(long, value_name = "FORM", value_parser = crate::names::one_of::<Form>())]
    pub(super) form: Option<Form>,
    /// Apply the exam's conditions: 256 MB, a 1 MB stack, C++14, Java 8, Python 3.7, no `import sys`
    #[arg(long, conflicts_with_all = ["command", "sanitize"])]
    pub(super) exam: bool,
    /// The command that starts Python, such as pypy3 [default: the first that is found]
    #[arg(long, value_name = "COMMAND", conflicts_with = "command")]
    pub(super) python: Option<String>,
    /// How many built-in and generated inputs to run [default: 300, or fewer for a slow program]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Go on for this long, such as 60s or 5m, or until something fails
    #[arg(long = "for", value_name = "TIME", value_parser = parse_duration)]
    pub(super) duration: Option<Duration>,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// An input of your own, or a folder of .in files, to run before the others; may be repeated
    #[arg(long = "input", value_name = "FILE")]
    pub(super) inputs: Vec<PathBuf>,
    /// How many inputs to run at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// CPU time for one input, such as 2s or 500ms [default: 1.5 times the judge's]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pub(super) time_limit: Option<Duration>,
    /// Memory for one input, such as 256MB or 1GB [default: the judge's]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    pub(super) memory_limit: Option<u64>,
    /// Fail a program that is too slow on a worst case, instead of warning
    #[arg(long)]
    pub(super) strict: bool,
    /// Run every input under the address and undefined-behaviour sanitizers (C and C++)
    #[arg(long, conflicts_with = "command")]
    pub(super) sanitize: bool,
    /// Start Python or Java anew for every input, which is slower
    #[arg(long)]
    pub(super) fresh: bool,
    /// Do not look for the fault's place in your code, nor for a repair
    #[arg(long)]
    pub(super) no_locate: bool,
    /// How much work to spend on a repair, as CPU time on a usual machine
    #[arg(long, value_name = "TIME", value_parser = parse_duration, default_value = "2s")]
    pub(super) locate_for: Duration,
    /// Where to save the counter-example, its replay and your progress [default: gridlab-out]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// Write a table of the folder's members against the problems, as .csv or .html
    #[arg(long, value_name = "OUT", conflicts_with_all = ["command", "watch"])]
    pub(super) table: Option<PathBuf>,
    /// End the report with a line that gives an editor the place to open
    #[arg(long, conflicts_with_all = ["command", "json"])]
    pub(super) editor: bool,
    /// Print the report as one JSON object for each source
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    pub(super) fn options(&self, problem: &dyn AnyProblem) -> Options {
        Options {
            seed: self.seed,
            cases: self.cases.unwrap_or(self.duration.map_or(DEFAULT_CASES, |_| usize::MAX)),
            is_budgeted: self.cases.is_none() && self.duration.is_none(),
            duration: self.duration,
            form: self.form,
            exam: self.exam,
            python: self.python.clone(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            strict: self.strict,
            sanitize: self.sanitize,
            fresh: self.fresh,
            locate_for: (!self.no_locate).then_some(self.locate_for),
            other_edition: catalogue::other_edition(problem.info()),
            ..Options::default()
        }
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    pub(super) fn out(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| USUAL_OUT.into())
    }
}
