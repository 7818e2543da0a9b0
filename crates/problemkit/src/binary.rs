//! The `main` of every problem's binary.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Arg, Command, value_parser};

use crate::{AnyProblem, Info, Source, console, read_input};

/// Runs the binary of `problem`.
pub fn main(problem: &dyn AnyProblem) -> ExitCode {
    let arguments = command(problem.info()).get_matches();
    let file = arguments.get_one::<PathBuf>("FILE").map(PathBuf::as_path);
    console::exit_code(print_answer(problem, file))
}

/// Answers `file` or stdin on stdout.
///
/// # Errors
/// If the input cannot be read or has no answer.
pub fn print_answer(problem: &dyn AnyProblem, file: Option<&Path>) -> anyhow::Result<ExitCode> {
    let output = solve_with_warnings(problem, &read_input(file, problem.info())?)?;
    console::write_all(io::stdout().lock(), &output)?;
    Ok(ExitCode::SUCCESS)
}

/// The output for `source`, after a warning on stderr for each guarantee that it breaks.
///
/// # Errors
/// If it has no answer.
pub fn solve_with_warnings(problem: &dyn AnyProblem, source: &Source) -> anyhow::Result<String> {
    let solved = problem.solve(&source.text).with_context(|| source.name.clone())?;
    for violation in &solved.violations {
        console::notice(&format!("warning: {violation}"));
    }
    Ok(solved.output)
}

/// The command line of a problem's binary.
fn command(info: &Info) -> Command {
    let section = |title: &str, body: &str| {
        body.lines().fold(format!("{title}:"), |section, line| section + "\n  " + line)
    };
    let sections = [
        section("Input", info.input_format),
        section("Output", info.output_format),
        section("Example input", info.example_input),
        section("Example output", info.example_output),
    ];
    let file = Arg::new("FILE").value_parser(value_parser!(PathBuf));
    Command::new(info.id)
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Solves {} ({}), {}", info.title.en, info.title.ko, info.url))
        .arg(file.help("The input [default: stdin]"))
        .after_help(sections.join("\n\n"))
}
