//! `--editor`: the place of a fault as one line.
//!
//! The report wraps its sentences, so a pattern cannot tell where a path with spaces starts in them.

use check::{Cause, Report};
use judge::Verdict;
use locator::Sign;
use problemkit::printable;
use report::{Presenter, Rows};

/// `gridlab: PATH:LINE: error: WORDS`, or nothing if the report names no line.
pub(super) fn line(shown: &Presenter<'_>) -> String {
    let Some(line) = place(shown.report, shown.name) else { return String::new() };
    let is_accepted = shown.report.verdict() == Some(Verdict::Accepted);
    let severity = if is_accepted { "warning" } else { "error" };
    let text = format!("gridlab: {}:{line}: {severity}: {}", shown.name, Rows::outcome(shown));
    printable(&text).replace('\n', " ") + "\n"
}

/// The line to read first.
fn place(report: &Report, name: &str) -> Option<u32> {
    let repair = report.repair.as_ref().map(|repair| repair.edits[0].line);
    let location = report.faults.first().and_then(|fault| fault.location.as_ref());
    let location = location.map(|it| match (it.sign, &it.span) {
        (Sign::Lines, Some(span)) => span.first_line,
        _ => it.line,
    });
    let note = report.notes.iter().find_map(|note| note.line);
    repair.or(location).or(note).or_else(|| match &report.cause {
        Cause::DoesNotCompile(log) => {
            check::line_in(log, name.rsplit(std::path::is_separator).next()?)
        }
        _ => None,
    })
}
