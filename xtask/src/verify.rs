//! `cargo xtask verify`.

mod cases;
mod fault;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};
use problemkit::console::{printable, shell_word};
use runner::{Limits, Program};

use self::cases::Case;
use crate::{print, workspace};

const PASS: Style = AnsiColor::Green.on_default();
const FAIL: Style = AnsiColor::Red.on_default().bold();
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(5), memory_bytes: 512 << 20, output_bytes: 64 << 20 };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// A folder of `PROBLEM/NAME.in` and `NAME.out`; for one problem, the files may be directly in it
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,
}

#[derive(Default)]
struct Score {
    passed: usize,
    failed: usize,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut problems = workspace::problems()?;
    for name in &args.problems {
        let all = problems.join(", ");
        ensure!(problems.contains(name), "there is no problem \"{name}\"; choose from: {all}");
    }
    problems.retain(|name| args.problems.is_empty() || args.problems.contains(name));
    let testdata =
        args.testdata.clone().unwrap_or_else(|| nearby(&workspace::root().join("testdata")));
    ensure!(testdata.is_dir(), "{} is not a folder", testdata.display());

    let binaries = workspace::build(&problems)?;
    runner::stop_all_on_interrupt();
    let mut score = Score::default();
    for (problem, binary) in problems.iter().zip(binaries) {
        let own_folder = testdata.join(problem);
        let is_flat = args.problems.len() == 1 && !own_folder.is_dir();
        let folder = if is_flat { &testdata } else { &own_folder };
        let cases = if folder.is_dir() { cases::in_folder(folder)? } else { Vec::new() };
        if cases.is_empty() {
            score.add(problem, None, Err(format!("no cases in {}", folder.display())))?;
        }
        let program = Program::from_command(&[binary.into()])?;
        for case in cases {
            let (time, result) = match judge(problem, &program, &case) {
                Ok((time, result)) => (Some(time), result),
                Err(error) => (None, Err(format!("{error:#}"))),
            };
            score.add(&format!("{problem}/{}", case.name), time, result)?;
        }
    }
    let Score { passed, failed } = score;
    print(&format!("\n{passed} passed, {failed} failed\n"))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The time of the run, and what was wrong with it.
fn judge(
    problem: &str,
    program: &Program,
    case: &Case,
) -> anyhow::Result<(Duration, Result<(), String>)> {
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    case.check_partners()?;
    let expected = problemkit::decode(read(&case.expected)?).context("the .out file")?;
    let outcome = program.run(&read(&case.input)?, &LIMITS).context("cannot run the binary")?;
    let input = shell_word(&case.input.to_string_lossy());
    let repeat = format!("repeat: cargo run --release --package {problem} -- {input}");
    let result = fault::find(&expected, &outcome, &LIMITS)
        .map_or(Ok(()), |fault| Err(format!("{fault}\n{repeat}")));
    Ok((outcome.wall, result))
}

/// `path` from the current folder, where it lies under it.
fn nearby(path: &Path) -> PathBuf {
    let relative = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    relative.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).to_owned()
}

impl Score {
    fn add(
        &mut self,
        name: &str,
        time: Option<Duration>,
        result: Result<(), String>,
    ) -> anyhow::Result<()> {
        let time =
            time.map(|time| format!("{:.1} ms", time.as_secs_f64() * 1e3)).unwrap_or_default();
        let line = format!("{time:>9}  {}", printable(name));
        match result {
            Ok(()) => {
                self.passed += 1;
                print(&format!("{PASS}pass{PASS:#} {line}\n"))
            }
            Err(why) => {
                self.failed += 1;
                let why = printable(&why).replace('\n', "\n     ");
                print(&format!("{FAIL}FAIL{FAIL:#} {line}\n     {why}\n"))
            }
        }
    }
}
