//! Running a C or C++ counter-example under the sanitizers, which name the line of a bad access.

use std::time::Duration;

use judge::{Limits, Run, Verdict};

use crate::crash_log;
use crate::delivery::Delivery;
use crate::host::Runnable;

/// Sanitized code runs about this many times slower.
pub(crate) const SLOWDOWN: u32 = 3;
const BEFORE_A_HANG: Duration = Duration::from_millis(250);

/// What the sanitizers object to.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The cause, and under it the learner's part of the stack.
    pub summary: String,
    /// The line of the source.
    pub line: Option<u32>,
    /// Their whole report.
    pub log: String,
}

impl Finding {
    /// The finding in the stderr of a sanitized `program`, if it has one.
    pub(crate) fn in_log(stderr: &str, program: &dyn Runnable) -> Option<Self> {
        let summary = summary(stderr)?;
        let log = stderr[own_part(stderr).len()..].to_owned();
        let line_in = |text| crash_log::line_in(text, &program.source()?.name);
        Some(Self { line: line_in(&summary).or_else(|| line_in(&log)), summary, log })
    }

    /// Runs the input of `run` again in the `sanitized` build.
    pub(crate) fn on_rerun(
        sanitized: &dyn Runnable,
        delivery: &Delivery,
        run: &Run,
        limits: Limits,
    ) -> Option<Self> {
        // A program that is only slow would be far slower here.
        if run.case.is_large && run.verdict.is_limit() {
            return None;
        }
        // A bad access that leads to a hang comes early, so there is no need to wait longer.
        let cpu =
            if run.verdict == Verdict::TimeLimit { BEFORE_A_HANG } else { limits.cpu * SLOWDOWN };
        let limits = Limits { cpu, ..limits };
        let outcome = delivery.run(sanitized, &run.case.input, &limits).ok()?;
        Self::in_log(&String::from_utf8_lossy(&outcome.stderr), sanitized)
    }

    /// Whether a function has ended without its value.
    pub fn is_missing_return(&self) -> bool {
        self.summary.contains("reached the end of a value-returning function")
    }
}

/// The program's own `stderr`, and after it the report behind `finding`.
pub(crate) fn with_report(stderr: &str, finding: Option<&Finding>) -> String {
    finding.map_or(stderr.to_owned(), |finding| format!("{}{}", own_part(stderr), finding.log))
}

/// What the program itself wrote on `stderr`, before any report of the sanitizers.
pub(crate) fn own_part(stderr: &str) -> &str {
    let length = stderr
        .split_inclusive('\n')
        .take_while(|line| !is_report(line) && !line.contains("AddressSanitizer"))
        .map(str::len)
        .sum();
    let own = &stderr[..length];
    // The address sanitizer starts with a line of equals signs.
    if length < stderr.len() {
        own.strip_suffix("=\n").map_or(own, |it| it.trim_end_matches('='))
    } else {
        own
    }
}

fn is_report(line: &str) -> bool {
    line.contains(": runtime error: ") || line.contains("ERROR: AddressSanitizer")
}

/// Each report in a `log` of checks that go on after an error.
pub(crate) fn reports(log: &str) -> impl Iterator<Item = &str> {
    let lines = log
        .split_inclusive('\n')
        .scan(0, |at, line| Some((std::mem::replace(at, *at + line.len()), line)));
    let starts: Vec<usize> =
        lines.filter(|(_, line)| is_report(line)).map(|it| it.0).chain([log.len()]).collect();
    (1..starts.len()).map(move |next| &log[starts[next - 1]..starts[next]])
}

/// The cause in a sanitizer's `log` and the learner's part of the stack, without the pages of
/// library frames and memory maps. `None` for any other text.
fn summary(log: &str) -> Option<String> {
    let after = |marker: &str| log.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let undefined = after(": runtime error: ");
    let address = after("ERROR: AddressSanitizer: ").and_then(|rest| rest.split(' ').next());
    let cause = match undefined.or(address)? {
        _ if log.contains("Assertion '__n < this->size()'") => {
            "an index is out of range".to_owned()
        }
        // An abort follows a failed assertion or an exception, whose message is just before it.
        "ABRT" => {
            let before = log.lines().take_while(|line| !line.contains("AddressSanitizer"));
            before.last().unwrap_or("abort").trim().to_owned()
        }
        cause => cause.to_owned(),
    };
    let stack = log.lines().map(str::trim).skip_while(|line| !line.starts_with('#'));
    let frames = stack.take_while(|line| line.starts_with('#'));
    let own = frames.filter_map(|frame| Some(frame.split_once(" in ")?.1)).filter(is_own_frame);
    Some(own.take(4).fold(cause, |text, frame| format!("{text}\n  in {frame}")))
}

/// The runner gives the learner's files by their bare names, and libraries have folders.
fn is_own_frame(frame: &&str) -> bool {
    let place = frame.rsplit(' ').next().unwrap_or_default();
    place.contains(':') && !place.contains(['/', '\\'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finding_is_the_cause_and_the_learners_lines() {
        let stack = "    #0 0x7f in __GI_abort stdlib/abort.c:79\n    #1 0x40 in look(int, int) a.cpp:19\n    \
                     #2 0x41 in main a.cpp:40\n    #3 0x42 in _start (program+0x42)\n\n    #0 0x9 in old a.cpp:1\n";
        let aborted =
            "AddressSanitizer:DEADLYSIGNAL\nERROR: AddressSanitizer: ABRT on unknown address";
        for (start, cause) in [
            ("a.cpp:19:3: runtime error: division by zero".to_owned(), "division by zero"),
            (
                "ERROR: AddressSanitizer: heap-buffer-overflow on 0x6".to_owned(),
                "heap-buffer-overflow",
            ),
            (
                format!("vector.h:9: Assertion '__n < this->size()' failed.\n{aborted}"),
                "an index is out of range",
            ),
            (format!("terminate called\n  what():  stoi\n{aborted}"), "what():  stoi"),
        ] {
            let expected = format!("{cause}\n  in look(int, int) a.cpp:19\n  in main a.cpp:40");
            assert_eq!(summary(&format!("{start}\n{stack}")), Some(expected));
        }
        assert_eq!(summary("debug: runtime error"), None);
    }
}
