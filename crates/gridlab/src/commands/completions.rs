use std::process::ExitCode;

use clap::CommandFactory;

use crate::{Cli, screen};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "gridlab", &mut script);
    screen::print(&String::from_utf8(script)?)?;
    Ok(ExitCode::SUCCESS)
}
