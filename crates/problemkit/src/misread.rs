//! A problem's misreadings, as changes to its model.

use crate::{Change, Misreading, Model, Steps, Text};

/// The ways in which people misread a model's rules.
pub trait Misread: Model {
    /// Commonest first. Programs with one idea may differ in what follows from it: then list the
    /// misreading once for each way, next to each other and the plainest first.
    const MISREADINGS: Misreadings<Self>;
}

/// Each misreading in words, with what it changes.
pub type Misreadings<M> = &'static [(Misreading, &'static [Change<M>])];

/// Why two misreadings cannot be simulated together: both change this part of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// The step with this heading.
    Step(Text),
    /// An order or a number of the rules, or the way of searching.
    Rule,
}

pub(crate) fn changes<M: Misread>(reading: &[Misreading]) -> Vec<Change<M>> {
    let mut changes = Vec::new();
    // The order of the list decides, so that a pair is the same whichever is named first.
    for (index, (_, own)) in M::MISREADINGS.iter().enumerate() {
        if reading.iter().any(|misreading| misreading.index == index) {
            changes.extend_from_slice(own);
        }
    }
    changes
}

pub(crate) fn conflict<M: Misread>(a: Misreading, b: Misreading) -> Option<Conflict> {
    let [ours, theirs] = [a, b].map(|misreading| M::MISREADINGS[misreading.index].1);
    let change = ours.iter().find(|our| theirs.iter().any(|their| our.conflicts_with(their)))?;
    Some(change.step().map_or(Conflict::Rule, |step| Conflict::Step(step.phase().name)))
}
