use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use problemkit::Lang;
use problemkit::console::shell_word;

use super::units::{MIB, parse_duration, parse_memory};
use crate::names::ProblemArg;

const DEFAULT_CASES: usize = 300;

#[derive(clap::Args)]
#[command(
    override_usage = "gridlab check <PROBLEM> <SOURCE> [OPTIONS]\n       \
                      gridlab check <PROBLEM> [OPTIONS] -- <COMMAND>...",
    after_help = "Exits with 0 if the program is accepted, 1 if it fails, 2 for a wrong call.\n\
                  The program runs with your rights. This is not a sandbox."
)]
pub(crate) struct Args {
    #[command(flatten)]
    pub(super) problem: ProblemArg,
    /// Your solution, in Python, C, C++, Java, Rust or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(super) source: Option<PathBuf>,
    /// Or any command that reads an input and prints the answer
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,

    /// How many built-in and generated inputs to run [default: 300]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Go on for this long, such as 60s or 5m, or until something fails
    #[arg(long = "for", value_name = "TIME", value_parser = parse_duration)]
    pub(super) duration: Option<Duration>,
    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// An input of your own, to run before the others; may be repeated
    #[arg(long = "input", value_name = "FILE")]
    pub(super) inputs: Vec<PathBuf>,
    /// How many inputs to run at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    pub(super) jobs: Option<NonZeroUsize>,
    /// CPU time for one input, such as 2s or 500ms [default: 2s compiled, 3s otherwise]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pub(super) time_limit: Option<Duration>,
    /// Memory for one input, such as 256MB or 1GB [default: 512MB]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    pub(super) memory_limit: Option<u64>,
    /// Fail a program that is too slow on a large input, instead of warning
    #[arg(long)]
    pub(super) strict: bool,
    /// Run every input under the address and undefined-behaviour sanitizers (C and C++)
    #[arg(long, conflicts_with = "command")]
    pub(super) sanitize: bool,
    /// Where to save the counter-example and its replay [default: gridlab-out]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    pub(super) fn cases(&self) -> usize {
        self.cases.unwrap_or(if self.duration.is_some() { usize::MAX } else { DEFAULT_CASES })
    }

    pub(super) fn out(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| "gridlab-out".into())
    }

    /// The source's path, or the command.
    pub(super) fn program_name(&self) -> String {
        match &self.source {
            Some(source) => source.display().to_string(),
            None => self.command.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    /// The command that runs just `input` under the same conditions.
    pub(super) fn repeat(&self, problem_id: &str, input: &Path, lang: Lang) -> String {
        let gridlab = env::args_os().next().unwrap_or_else(|| "gridlab".into());
        let mut words = vec![gridlab, "check".into(), problem_id.into()];
        words.extend(self.source.clone().map(OsString::from));
        let options = [
            ("--input", Some(input.into())),
            ("--cases", Some("0".into())),
            ("--time-limit", self.time_limit.map(|time| format!("{}s", time.as_secs_f64()).into())),
            ("--memory-limit", self.memory_limit.map(|bytes| format!("{}MB", bytes / MIB).into())),
            ("--lang", (lang != crate::locale_language()).then(|| lang.pick("en", "ko").into())),
            ("--out", self.out.clone().map(OsString::from)),
        ];
        for (flag, value) in options {
            words.extend(value.into_iter().flat_map(|value: OsString| [flag.into(), value]));
        }
        let switches = [
            ("--strict", self.strict),
            ("--sanitize", self.sanitize),
            ("--", self.source.is_none()),
        ];
        words.extend(switches.into_iter().filter(|(_, on)| *on).map(|(flag, _)| flag.into()));
        words.extend(self.command.iter().cloned());
        words.iter().map(|word| shell_word(&word.to_string_lossy())).collect::<Vec<_>>().join(" ")
    }
}
