//! `cargo xtask verify`.

mod cases;
mod fault;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, bail, ensure};
use judge::Limits;
use problemkit::printable;
use terminal::{print, shell_word};
use xshell::{Shell, cmd};

use crate::workspace::{self, Workspace, file_name};

const PASS: Style = AnsiColor::Green.on_default();
const FAIL: Style = AnsiColor::Red.on_default().bold();
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(5),
    memory_bytes: 512 << 20,
    output_bytes: 64 << 20,
    attempt: 0,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// A folder of `PROBLEM/NAME.in` and `NAME.out`; for one problem, the files may be directly in it
    #[arg(long, value_name = "DIR")]
    testdata: Option<PathBuf>,
    /// Verify the fully optimised binaries, which take much longer to build
    #[arg(long)]
    release: bool,
}

/// How to run the solver of one edition.
struct SolverCall {
    /// The name of its testdata folder.
    id: String,
    /// The name of the problem's folder, package and binary.
    package: String,
    /// What makes the binary solve this edition.
    arguments: &'static [&'static str],
}

/// How one edition did.
#[derive(Default)]
struct Totals {
    passed: usize,
    /// The name of each failing case, and what was wrong.
    failures: Vec<(String, String)>,
    slowest: Duration,
}

pub(crate) fn run(args: &Args, Workspace { sh, cargo }: &Workspace) -> anyhow::Result<ExitCode> {
    let mut editions = editions(sh)?;
    let ids: Vec<&str> = editions.iter().map(|edition| edition.id.as_str()).collect();
    for name in &args.problems {
        let all = ids.join(", ");
        ensure!(ids.contains(&name.as_str()), "there is no problem \"{name}\"; choose from: {all}");
    }
    editions.retain(|edition| args.problems.is_empty() || args.problems.contains(&edition.id));
    let testdata =
        args.testdata.clone().unwrap_or_else(|| nearby(&sh.current_dir().join("testdata")));
    ensure!(testdata.is_dir(), "{} is not a folder", testdata.display());
    // Somebody's own folder covers the problems that they have worked on, and need not cover all.
    let is_covered = |edition: &SolverCall| testdata.join(&edition.id).is_dir();
    let mut skipped = Vec::new();
    if args.testdata.is_some() && args.problems.is_empty() && editions.iter().any(is_covered) {
        skipped.extend(editions.extract_if(.., |each| !is_covered(each)).map(|each| each.id));
    }

    // The profile of `cargo test` has no link-time optimisation, and shares its build with it.
    let build = cmd!(sh, "{cargo} build").args(args.release.then_some("--release"));
    let binary_of = workspace::build(build, editions.iter().map(|each| &*each.package))?;
    supervisor::stop_all_on_interrupt();

    let (mut passed, mut failed) = (0, 0);
    for edition in &editions {
        let is_flat = args.problems.len() == 1 && !is_covered(edition);
        let folder = if is_flat { testdata.clone() } else { testdata.join(&edition.id) };
        let score = verify(edition, &binary_of[&edition.package], &folder)?;
        print(&score.report(&edition.id))?;
        (passed, failed) = (passed + score.passed, failed + score.failures.len());
    }
    if !skipped.is_empty() {
        print(&format!("\nSkipped, as they have no folder there: {}\n", skipped.join(", ")))?;
    }
    print(&format!("\n{passed} passed, {failed} failed\n"))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn editions(sh: &Shell) -> anyhow::Result<Vec<SolverCall>> {
    let mut editions = Vec::new();
    for folder in
        sh.read_dir("crates/problems")?.iter().filter(|it| it.join("Cargo.toml").is_file())
    {
        let package = file_name(folder);
        editions.push(SolverCall { id: package.clone(), package: package.clone(), arguments: &[] });
        if sh.read_file(folder.join("problem.toml"))?.contains("\n[codetree") {
            let id = format!("{package}-codetree");
            editions.push(SolverCall { id, package, arguments: &["--edition", "codetree"] });
        }
    }
    Ok(editions)
}

fn verify(edition: &SolverCall, binary: &Path, folder: &Path) -> anyhow::Result<Totals> {
    let mut score = Totals::default();
    let cases = if folder.is_dir() { cases::in_folder(folder)? } else { BTreeSet::new() };
    if cases.is_empty() {
        score.failures.push((edition.id.clone(), format!("no cases in {}", folder.display())));
    }
    for input in cases {
        let name = format!("{}/{}", edition.id, file_name(&input.with_extension("")));
        match judge(edition, binary, &input) {
            Ok(time) => (score.passed, score.slowest) = (score.passed + 1, score.slowest.max(time)),
            Err(why) => score.failures.push((name, format!("{why:#}"))),
        }
    }
    Ok(score)
}

/// The time of the run, or what was wrong with it.
fn judge(edition: &SolverCall, binary: &Path, input: &Path) -> anyhow::Result<Duration> {
    let expected = workspace::read(&cases::expected_file(input)?)?;
    let expected = problemkit::decode(&expected).context("the .out file")?;
    let stdin =
        fs::File::open(input).with_context(|| format!("cannot read {}", input.display()))?;
    let mut command = std::process::Command::new(binary);
    command.args(edition.arguments).stdin(stdin);
    let outcome = supervisor::run(&mut command, &LIMITS, judge::SHORT_LOG_BYTES)
        .context("cannot run the binary")?;
    if let Some(fault) = fault::find(&expected, &outcome, &LIMITS) {
        let input = shell_word(&input.to_string_lossy());
        let arguments = [edition.arguments, &[&input]].concat().join(" ");
        bail!("{fault}\nrepeat: cargo run --package {} -- {arguments}", edition.package);
    }
    Ok(outcome.wall)
}

/// `path` from the current folder, where it lies under it.
fn nearby(path: &Path) -> PathBuf {
    let relative = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    relative.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).to_owned()
}

impl Totals {
    /// A line for the edition, and under it each failing case.
    fn report(&self, id: &str) -> String {
        let (passed, all) = (self.passed, self.passed + self.failures.len());
        if self.failures.is_empty() {
            let (cases, slowest) =
                (if all == 1 { "case" } else { "cases" }, self.slowest.as_secs_f64() * 1e3);
            return format!(
                "{PASS}pass{PASS:#} {id}: {all} {cases}, the slowest in {slowest:.1} ms\n"
            );
        }
        let heading = format!("{FAIL}FAIL{FAIL:#} {id}: {passed} of {all} passed\n");
        self.failures.iter().fold(heading, |report, (name, why)| {
            report + &printable(&format!("  {name}\n    {}\n", why.replace('\n', "\n    ")))
        })
    }
}
