//! `gridlab check`: builds the learner's program, has it judged, and saves and prints the result.

mod advice;
mod args;
mod diagnosis;
mod json;
mod progress;
mod report;
mod sanitizers;
mod saved;
mod units;
mod words;

use std::path::Path;
use std::process::ExitCode;
use std::thread;

use anyhow::Context;
pub(crate) use args::Args;
use judge::{Options, Report};
use problemkit::{AnyProblem, Case, Lang, console, read_input, say};
use runner::{BuildError, BuildOptions, Limits, Program};

use self::progress::ProgressLine;
use self::saved::{Folder, Saved};
use crate::screen;

/// Everything that the text and the JSON report say.
struct Checked<'a> {
    args: &'a Args,
    problem: &'a dyn AnyProblem,
    lang: Lang,
    limits: Limits,
    report: Report,
    /// What the sanitizers said of a crash.
    sanitizer_log: Option<String>,
    can_sanitize: bool,
    saved: Option<Saved>,
    warnings: Vec<String>,
}

pub(crate) fn run(args: &Args, lang: Lang) -> anyhow::Result<ExitCode> {
    let problem = args.problem.find()?;
    let own =
        args.inputs.iter().map(|path| own_case(problem, path)).collect::<Result<Vec<_>, _>>()?;
    let folder = Folder::new(&args.out(), problem);
    let mut warnings = Vec::new();
    let saved = folder.load(problem).unwrap_or_else(|error| {
        warnings.push(say!(
            lang,
            "the saved case was skipped: {error:#}",
            "저장된 반례를 건너뜁니다: {error:#}"
        ));
        None
    });
    anyhow::ensure!(
        args.cases() > 0 || !own.is_empty() || saved.is_some(),
        "--cases 0 leaves nothing to run; add --input FILE"
    );

    runner::stop_all_on_interrupt();
    let progress = ProgressLine::start(args, lang);
    let program = match build(args, args.sanitize) {
        Err(BuildError::Compile { log }) => {
            drop(progress);
            let text = if args.json {
                json::compile_error(problem, args, &log)?
            } else {
                report::compile_error(&log, lang)
            };
            screen::print(&text)?;
            return Ok(ExitCode::FAILURE);
        }
        built => built?,
    };
    let limits = limits(args, &program);
    let options = Options {
        seed: args.seed,
        cases: args.cases(),
        duration: args.duration,
        jobs: args.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from),
        limits,
        strict: args.strict,
        saved,
        own,
    };
    let run_once = |input: &str, limits: &Limits| program.run(input.as_bytes(), limits);
    let report = judge::check(problem, &run_once, &options, &|event| progress.show(event))
        .context("cannot run the program")?;

    let (failure, can_sanitize) = (report.failure.as_ref(), program.can_sanitize());
    let sanitizer_log = failure
        .filter(|_| can_sanitize)
        .and_then(|f| sanitizers::second_opinion(args, &f.run, limits));
    warnings.extend(report.tally.slow.iter().map(|slow| words::slowness(slow, limits, lang)));
    let saved = failure.and_then(|failure| {
        let saved = folder.save(problem, args, failure, lang);
        saved.map_err(|error| warnings.push(format!("{error:#}"))).ok()
    });
    drop(progress);

    if report.tally.saved_passes {
        console::notice(
            lang.pick("The last counter-example now passes.", "지난번 반례는 이제 통과합니다."),
        );
    }
    let status = if failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    let checked = Checked {
        args,
        problem,
        lang,
        limits,
        report,
        sanitizer_log,
        can_sanitize,
        saved,
        warnings,
    };
    screen::print(&if args.json { json::report(&checked)? } else { report::text(&checked) })?;
    Ok(status)
}

fn own_case(problem: &dyn AnyProblem, path: &Path) -> anyhow::Result<Case> {
    let source = read_input(Some(path), problem.info())?;
    problem.case(&source.text).with_context(|| format!("{} is not a legal input", source.name))
}

fn build(args: &Args, sanitize: bool) -> Result<Program, BuildError> {
    match &args.source {
        Some(source) => Program::from_source(source, BuildOptions { sanitize }),
        None => Program::from_command(&args.command),
    }
}

fn limits(args: &Args, program: &Program) -> Limits {
    let default = program.default_limits();
    let slowdown = if args.sanitize { sanitizers::SLOWDOWN } else { 1 };
    Limits {
        cpu: args.time_limit.unwrap_or(default.cpu * slowdown),
        memory_bytes: args.memory_limit.unwrap_or(default.memory_bytes),
        ..default
    }
}
