use std::path::PathBuf;
use std::process::ExitCode;

use crate::names::ProblemArg;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input [default: stdin]
    file: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    problemkit::print_answer(args.problem.find()?, args.file.as_deref())
}
