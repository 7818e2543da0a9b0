//! A place for each kind of failure, and then a repair for them all.

use std::collections::BTreeSet;

use judge::{Run, Verdict};
use probe::{Ending, Test};

use crate::evidence::Evidence;
use crate::inquiry::{Inquiry, Symptom};
use crate::location::{Array, Location, Sign};
use crate::repair::{self, Repair};
use crate::span::Span;
use crate::suspicion::Suspicion;
use crate::{doubt, trail, wrong_state};

/// A program that is still going after this much work on a small input is stuck.
const SECONDS_TO_BE_STUCK: f64 = 0.4;

/// What [`locate`] found.
#[derive(Debug, Default)]
pub struct Found {
    /// One for each symptom.
    pub locations: Vec<Option<Location>>,
    /// It mends all of them.
    pub repair: Option<Repair>,
}

/// Looks into a program. Whatever fails on the way is left out of the result.
pub fn locate(inquiry: &Inquiry<'_>, symptoms: &[Symptom<'_>]) -> Found {
    let mut suspicion = Suspicion::default();
    let mut locations: Vec<_> = (0..)
        .zip(symptoms)
        .map(|(index, it)| of_symptom(inquiry, it, index == 0, &mut suspicion))
        .collect();

    let mut found = inquiry
        .passes
        .map(|it| repair::search(inquiry, it, symptoms, &suspicion))
        .unwrap_or_default();
    found.repair = found.repair.or_else(|| repair::rebuilt(inquiry, inquiry.passes?, symptoms));
    for (index, location) in locations.iter_mut().enumerate() {
        drop_unproven_state(location, &mending_lines(&found, index == 0));
    }
    let (source, functions) = (inquiry.source(), &inquiry.probe.outline().functions);
    match (
        locations.first_mut(),
        &found.repair,
        found.near.and_then(|it| Span::centred(it.centre, source, functions)),
    ) {
        // A repair is better evidence of the place than any guess.
        (Some(first), Some(Repair { edits, .. }), _) => {
            let line = edits[0].line;
            first.get_or_insert(Location::at(line, Sign::Repair)).span =
                Span::around(line, source, functions);
        }
        (Some(first), None, Some(near)) => {
            let line = near.first_line;
            first.get_or_insert(Location::at(line, Sign::Lines)).span = Some(near);
        }
        _ => {}
    }
    Found { locations, repair: found.repair }
}

/// The lines of each edit that is known to mend the run of a symptom.
fn mending_lines(found: &repair::Found, is_first: bool) -> Vec<Vec<u32>> {
    if let Some(Repair { edits, .. }) = &found.repair {
        // A new line is told with the one above it, but runs with the one below.
        let lines = edits.iter().map(|it| it.line..=it.line + u32::from(it.after.len() > 1));
        return lines.map(Iterator::collect).collect();
    }
    let near = found.near.iter().filter(|it| is_first && !it.mending_shown.is_empty());
    near.map(|it| it.mending_shown.clone()).collect()
}

fn drop_unproven_state(location: &mut Option<Location>, mending: &[Vec<u32>]) {
    let Some(Location { state, .. }) = location else { return };
    state.take_if(|it| !doubt::stands(it.is_doubtful, &it.lines, mending));
    location.take_if(|it| it.sign == Sign::WrongState && it.state.is_none());
}

fn of_symptom(
    inquiry: &Inquiry<'_>,
    symptom: &Symptom<'_>,
    is_first: bool,
    suspicion: &mut Suspicion,
) -> Option<Location> {
    let run = Some(symptom.run).filter(|it| it.has_fault())?;
    let known = symptom.known.or_else(|| stuck_at(inquiry, run));
    let mut location = known.map(|(line, sign)| Location::at(line, sign));
    if let Some(Location { line, sign, origin, array, .. }) = &mut location {
        *array = overrun_array(inquiry, symptom, *line);
        let outline = inquiry.probe.outline();
        *origin = (*sign == Sign::Crash && !run.case.is_large)
            .then(|| trail::origin(inquiry, symptom, *line))
            .flatten();
        let around = Span::around(*line, inquiry.source(), &outline.functions);
        suspicion.add_place(outline, *line, around.as_ref());
        if let Some(origin) = origin {
            suspicion.add_place(outline, origin.line, None);
        }
    }
    // A further kind of failure that has its line is not worth another set of recordings.
    if !is_first && location.is_some() {
        return location;
    }
    let Some(evidence) = Evidence::gather(inquiry, symptom) else { return location };
    suspicion.add_coverage(&evidence);
    let Some(state) = wrong_state::find(inquiry, symptom, &evidence, suspicion) else {
        return location;
    };
    let location = location.unwrap_or(Location::at(state.line, Sign::WrongState));
    Some(Location { state: Some(Box::new(state)), ..location })
}

fn overrun_array(inquiry: &Inquiry<'_>, symptom: &Symptom<'_>, line: u32) -> Option<Array> {
    let length = symptom.exceeded_length()?;
    let name = edits::array_of_length(inquiry.tree, line, length)?;
    Some(Array { variable: name.text().to_owned(), length, line: name.line() })
}

/// For Python, which needs no other build to tell.
fn stuck_at(inquiry: &Inquiry<'_>, run: &Run) -> Option<(u32, Sign)> {
    if !run.verdict.is_limit() || !inquiry.tree.is_python() {
        return None;
    }
    let endless = (!run.case.is_large).then(|| endless_loop(inquiry, run)).flatten();
    let is_busy = run.verdict == Verdict::TimeLimit && !run.was_idle();
    let busiest = || is_busy.then(|| inquiry.probe.busiest_line(&run.case.input))?;
    endless.map(|it| (it, Sign::Loop)).or_else(|| Some((busiest()?, Sign::Busy)))
}

/// The line of the loop that goes round without ever starting anew.
fn endless_loop(inquiry: &Inquiry<'_>, run: &Run) -> Option<u32> {
    let (outline, fuel) =
        (inquiry.probe.outline(), inquiry.probe.costs().fuel_for(SECONDS_TO_BE_STUCK));
    let test = Test { input: &run.case.input, expected: "", fuel, side: 0 };
    let mut recording = inquiry.probe.record(&[(test, 0)], &BTreeSet::new()).pop()?;
    let (_, running) =
        recording.ran.pop().filter(|_| recording.attempt.ending == Ending::Stopped)?;
    let never_left = running.iter().filter_map(|&it| {
        outline
            .outwards(it)
            .find(|outer| !running.contains(outer) && outline.statements[*outer].is_loop)
    });
    // A loop through a list that is still going is only waiting for something slow inside it.
    let outermost = never_left.map(|it| &outline.statements[it]).min_by_key(|it| it.first_line);
    outermost.filter(|it| !it.is_bounded).map(|it| it.first_line)
}
