//! Finding out whether a program behaves the same each time that it gets one input.

use std::io;

use crate::compare::same_tokens;
use crate::outcome::Limits;
use crate::run::Run;
use crate::tester::Tester;

/// Failing and passing inputs are both run again, so that a program is caught whether it fails
/// seldom or nearly always.
const FAILING_RERUNS: usize = 7;
const PASSING_RERUNS: usize = 3;

/// Two runs of one input that gave different results.
#[derive(Clone, Debug)]
pub struct Variation {
    /// The one that failed.
    pub failing: Run,
    /// The other, which passed or failed in another way.
    pub other: Run,
}

/// Runs a few of `runs` again. A run that is cut off proves nothing, because timing varies anyway.
pub(crate) fn find(tester: Tester<'_>, runs: &[Run]) -> io::Result<Option<Variation>> {
    // Few programs vary, so quick runs come first. Only a difference between real runs counts.
    if tester.quick.is_some() && among_reruns(tester, runs)?.is_none() {
        return Ok(None);
    }
    among_reruns(tester.without_shortcut(), runs)
}

fn among_reruns(tester: Tester<'_>, runs: &[Run]) -> io::Result<Option<Variation>> {
    let mut ended: Vec<&Run> = runs.iter().filter(|run| !run.verdict.is_limit()).collect();
    ended.sort_by_key(|run| run.case.size);
    let (failing, passing): (Vec<&Run>, Vec<&Run>) = ended.iter().partition(|run| run.has_fault());
    let Some(smallest) = failing.first() else { return Ok(None) };
    let failing_reruns = if smallest.case.is_large { 1 } else { FAILING_RERUNS };
    let passing = passing.iter().filter(|run| !run.case.is_large).take(PASSING_RERUNS);
    let first_runs: Vec<&Run> =
        std::iter::repeat_n(smallest, failing_reruns).chain(passing).copied().collect();

    let rerun = |index: usize| {
        let limits = Limits { attempt: index as u8 + 1, ..tester.limits };
        Tester { limits, ..tester }.run(&first_runs[index].case)
    };
    let again = tester.run_each(first_runs.len(), rerun, |run| run.verdict.is_limit())?;
    let differing = first_runs.into_iter().zip(again).find(|(first, second)| differ(first, second));
    Ok(differing.map(|(first, second)| {
        let (failing, other) =
            if first.has_fault() { (first.clone(), second) } else { (second, first.clone()) };
        Variation { failing, other }
    }))
}

fn differ(first: &Run, second: &Run) -> bool {
    match (first.finished(), second.finished()) {
        _ if second.verdict.is_limit() => false,
        (true, true) => !same_tokens(&first.answer, &second.answer),
        (first, second) => first != second,
    }
}
