//! Watching the right simulation for the situations that programs get wrong, and for its facts.

use std::ops::RangeInclusive;

use crate::engine::run;
use crate::trace::Phase;
use crate::{Change, Extent, Fact, Facts, Model, Moment, Played, Sense, Situation, Steps, Text};

/// What can be said of a model's steps.
pub trait Observe: Model {
    /// Notes the situations that come up in a step.
    fn situations(now: &Moment<'_, Self>, seen: &mut Seen);

    /// Names the values that a step has worked out, as programs keep them in variables.
    fn facts(_now: &Moment<'_, Self>, _facts: &mut Facts<'_>) {}
}

/// A situation that came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// Which.
    pub situation: Situation,
    /// The turn of the output. `None` if it holds for the whole input.
    pub turn: Option<u32>,
}

/// The situations that have come up, each once for a turn of the output.
#[derive(Debug, Default)]
pub struct Seen {
    turn: Option<u32>,
    occurrences: Vec<Occurrence>,
    foreseen: Vec<Occurrence>,
}

impl Seen {
    /// Notes `situation` if it `holds`.
    pub fn note(&mut self, situation: Situation, holds: bool) {
        if holds && !self.has(situation) {
            self.occurrences.push(Occurrence { situation, turn: self.turn });
        }
    }

    /// Notes `situation` for each of `turns`, where one step foresees it for many.
    pub fn note_in(&mut self, situation: Situation, turns: RangeInclusive<u32>) {
        self.foreseen.extend(turns.map(|turn| Occurrence { situation, turn: Some(turn) }));
    }

    /// Whether `situation` has been noted for this turn of the output.
    pub fn has(&self, situation: Situation) -> bool {
        let mut this_turn = self.occurrences.iter().rev().take_while(|seen| seen.turn == self.turn);
        this_turn.any(|seen| seen.situation.id == situation.id)
    }
}

/// Plays `input` by the right rules, and shows each step to `watcher`.
///
/// # Errors
/// If the rules cannot finish.
pub fn watch<M: Model>(
    input: &M::Input,
    mut watcher: impl FnMut(&Moment<'_, M>),
) -> Played<M::Output> {
    run(input, &[], Some(&mut watcher)).output
}

/// What `pick` makes of the steps of `input`, the last step first. Shrinking uses it to start a
/// game from a later turn.
pub fn latest_first<M: Model>(
    input: &M::Input,
    mut pick: impl FnMut(&Moment<'_, M>) -> Option<M::Input>,
) -> std::iter::Rev<std::vec::IntoIter<M::Input>> {
    let mut picked = Vec::new();
    let _ = watch::<M>(input, |now| picked.extend(pick(now)));
    picked.into_iter().rev()
}

/// The answer to `input` by the right rules.
///
/// # Errors
/// If they cannot finish.
pub fn play<M: Model>(input: &M::Input) -> Played<M::Output> {
    run::<M>(input, &[], None).output
}

/// Whether `situation` comes up in `input`.
pub fn occurs<M: Observe>(input: &M::Input, situation: Situation) -> bool {
    is_among(situation, &occurrences::<M>(input, true))
}

pub(crate) fn is_among(situation: Situation, occurrences: &[Occurrence]) -> bool {
    occurrences.iter().any(|seen| seen.situation.id == situation.id)
}

pub(crate) fn occurrences<M: Observe>(input: &M::Input, has_turns: bool) -> Vec<Occurrence> {
    let mut seen = Seen::default();
    // What came up before the rules got stuck still came up.
    let _ = watch::<M>(input, |now| {
        seen.turn = (has_turns && now.turn > 0).then_some(now.turn);
        M::situations(now, &mut seen);
    });
    [seen.occurrences, seen.foreseen].concat()
}

pub(crate) fn phases<M: Model>(input: &M::Input) -> Vec<&'static Phase> {
    let mut phases = Vec::new();
    let _ = watch::<M>(input, |now| phases.push(now.step.phase()));
    phases
}

pub(crate) fn facts<M: Observe>(input: &M::Input, changes: &[Change<M>]) -> Vec<Fact> {
    let (mut all, mut time) = (Vec::new(), 0);
    let mut collect = |now: &Moment<'_, M>| {
        let blank = Fact {
            name: Text::new("", ""),
            phase: now.step.phase(),
            turn: now.turn,
            time,
            is_in_search: now.place.is_some(),
            is_of_one_step: false,
            extent: Extent::One,
            sense: Sense::Amount,
            entries: Vec::new(),
        };
        M::facts(now, &mut Facts { blank, all: &mut all });
        time += 1;
    };
    run(input, changes, Some(&mut collect));
    all
}
