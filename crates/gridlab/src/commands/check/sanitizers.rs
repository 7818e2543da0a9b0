//! Getting the line of a C or C++ crash from the sanitizers.

use judge::{Run, Verdict};
use runner::Limits;

use super::{Args, build};

/// Sanitized code runs about this many times slower.
pub(super) const SLOWDOWN: u32 = 3;

/// The stderr of a crash that is run again under the sanitizers, if they are installed and object.
pub(super) fn second_opinion(args: &Args, run: &Run, limits: Limits) -> Option<String> {
    if run.verdict != Verdict::RuntimeError {
        return None;
    }
    let limits = Limits { cpu: limits.cpu * SLOWDOWN, ..limits };
    let outcome = build(args, true).ok()?.run(run.case.input.as_bytes(), &limits).ok()?;
    let log = String::from_utf8_lossy(&outcome.stderr).into_owned();
    finding(&log).is_some().then_some(log)
}

/// The cause in a sanitizer's `log` and the learner's part of the stack, without the pages of
/// library frames and memory maps. `None` for any other text.
pub(super) fn finding(log: &str) -> Option<String> {
    let after = |marker: &str| log.lines().find_map(|line| Some(line.split_once(marker)?.1));
    let undefined = after(": runtime error: ");
    let address = after("ERROR: AddressSanitizer: ").and_then(|rest| rest.split(' ').next());
    let cause = match undefined.or(address)? {
        _ if log.contains("Assertion '__n < this->size()'") => {
            "an index is out of range".to_owned()
        }
        // An abort is only the messenger of an assertion or an exception, which came just before.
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
            assert_eq!(finding(&format!("{start}\n{stack}")), Some(expected));
        }
        assert_eq!(finding("debug: runtime error"), None);
    }
}
