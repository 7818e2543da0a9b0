//! What it costs to start the binaries, and to have `gridlab check` start them.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::Context;
use problemkit::Edition;

use crate::{binary, medians, peak_megabytes, print, succeed};

/// The default of `gridlab check`.
const CASES: usize = 300;
/// The rate of `check` is the judge's, so a few problems show it.
const CHECKED: [&str; 3] = ["teen-shark", "ancient-ruins", "medusa"];

fn run(program: &Path, input: &Path) -> anyhow::Result<()> {
    succeed(Command::new(program).stdin(File::open(input)?)).map(drop)
}

/// Prints a row for each workload.
pub(crate) fn beside_an_empty_program(scratch: &Path) -> anyhow::Result<()> {
    let (empty, input) = (scratch.join("empty"), scratch.join("input"));
    fs::write(scratch.join("empty.rs"), "fn main() {}")?;
    succeed(Command::new("rustc").args(["-O", "empty.rs"]).current_dir(scratch))?;
    let least = peak_megabytes(&empty, &scratch.join("empty.rs"))?;
    print(&format!("An empty program takes {least:.1} MB.\n"))?;
    print("| Workload | Time | Over an empty program | Peak memory |\n|---|---|---|---|")?;
    // A second edition has no binary of its own.
    for problem in catalogue::PROBLEMS.iter().filter(|it| it.info().edition == Edition::Original) {
        let id = problem.info().id;
        let solver = binary(id)?;
        for workload in problem.info().workloads {
            let shape = problem.shape_named(workload);
            fs::write(&input, problem.generate(shape.context("no such shape")?, 1).input)?;
            let [time, floor] = medians(101, [&|| run(&solver, &input), &|| run(&empty, &input)])?;
            let (ratio, peak) = (time.div_duration_f64(floor), peak_megabytes(&solver, &input)?);
            print(&format!("| `{id}/{workload}` | {time:.1?} | {ratio:.1}× | {peak:.1} MB |"))?;
        }
    }
    Ok(())
}

/// The bare loop only starts the solver on one small file, and collects its output.
pub(crate) fn rate_of_check(scratch: &Path) -> anyhow::Result<()> {
    let (gridlab, input) = (binary("gridlab")?, scratch.join("input"));
    for problem in catalogue::PROBLEMS.iter().filter(|it| CHECKED.contains(&it.info().id)) {
        let id = problem.info().id;
        let solver = binary(id)?;
        fs::write(&input, problem.info().example().input)?;
        let bare = || (0..CASES).try_for_each(|_| run(&solver, &input));
        let check = |jobs: &str| {
            let mut command = Command::new(&gridlab);
            command.args(["check", id, "--jobs", jobs, "--"]).arg(&solver).current_dir(scratch);
            succeed(&mut command).map(drop)
        };
        let times = medians(15, [&bare, &|| check("1"), &|| check("2")])?;
        let [bare, one, two] = times.map(|time| CASES as f64 / time.as_secs_f64());
        print(&format!(
            "check {id}: {one:.0} runs/s, {:.0}% of a bare loop's {bare:.0}; {:.2}× with 2 jobs",
            100.0 * one / bare,
            two / one
        ))?;
    }
    Ok(())
}
