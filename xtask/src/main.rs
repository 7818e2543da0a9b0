//! `cargo xtask`. It builds and runs the real binaries, and links no problem.

mod dist;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::Parser;
use problemkit::console;

/// Tasks for the gridlab checkout.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run each problem's binary on its test data
    Verify(verify::Args),
    /// Pack the binaries, the manual and shell completions into an archive
    Dist(dist::Args),
}

fn main() -> ExitCode {
    console::exit_code(match Task::parse() {
        Task::Verify(args) => verify::run(&args),
        Task::Dist(args) => dist::run(&args),
    })
}

fn print(text: &str) -> anyhow::Result<()> {
    console::write_all(anstream::stdout().lock(), text)
}
