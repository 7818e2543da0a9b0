//! The solver that the binary runs.

use crate::model::{self, Event};
use crate::{Answer, Input};

pub(crate) fn solve(input: &Input) -> Answer {
    let mut turns = None;
    model::simulate(input, &model::RULES, |event| match event {
        Event::Routed(route) => turns = route.map(|_| Vec::new()),
        Event::Played(_, turn) => turns.iter_mut().for_each(|turns| turns.push(turn)),
    });
    turns.map_or(Answer::NoRoute, Answer::Walk)
}
