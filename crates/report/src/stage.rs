//! What a running check is doing, in words.

use check::Event;
use judge::Progress;
use problemkit::{Case, Form, Text};

use crate::layout::{WIDTH, excerpt};
use crate::words::progress as text;

/// What a check does before its first event.
pub const BUILDING: Text = text::BUILDING;
/// What stands above the first input that fails.
pub const FAILED: Text = text::FAILED;

/// The start of that input, as the program reads it.
pub fn failed_input(case: &Case, form: Form, most_lines: usize) -> String {
    excerpt(&form.input([&*case.input].into_iter()), most_lines, WIDTH)
}

/// The stage that `event` starts, if it starts one.
pub fn started_by(event: Event<'_>) -> Option<Text> {
    Some(match event {
        Event::Judging(Progress::Ran | Progress::Failed(_), _) => return None,
        Event::Judging(Progress::Running, _) => text::RUNNING,
        Event::Judging(Progress::Large, _) => text::LARGE,
        Event::Judging(Progress::Diagnosing, _) => text::DIAGNOSING,
        Event::Judging(Progress::Shrinking, _) => text::SHRINKING,
        Event::Explaining | Event::Judged(_) => text::FINISHING,
        Event::Locating => text::LOCATING,
    })
}
