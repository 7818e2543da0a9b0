use std::path::PathBuf;
use std::process::ExitCode;

use problemkit::console::printable;
use problemkit::{Illegal, read_input};

use crate::names::ProblemArg;
use crate::screen::{self, BAD, GOOD};

#[derive(clap::Args)]
#[command(after_help = "Exits with 0 for a legal input, 1 for any other, 2 if it cannot be read.")]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input [default: stdin]
    file: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let problem = args.problem.find()?;
    let source = read_input(args.file.as_deref(), problem.info())?;
    let name = printable(&source.name);
    let reasons = match problem.case(&source.text) {
        Ok(case) => {
            let layout = if case.input == source.text.replace("\r\n", "\n") {
                ""
            } else {
                "  Its spacing is not the official layout, which some programs depend on.\n"
            };
            screen::print(&format!("{GOOD}legal{GOOD:#}: {name}\n{layout}"))?;
            return Ok(ExitCode::SUCCESS);
        }
        Err(Illegal::Unreadable(error)) => vec![error.to_string()],
        Err(Illegal::Violations(violations)) => violations,
    };
    screen::print(&format!("{BAD}not legal{BAD:#}: {name}\n  {}\n", reasons.join("\n  ")))?;
    Ok(ExitCode::FAILURE)
}
