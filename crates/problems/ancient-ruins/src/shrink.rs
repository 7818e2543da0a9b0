//! Fewer turns first, then fewer pieces taken, while the wall keeps pieces to spare.

use std::iter;

use crate::input::{CONTEST_WALL, PIECES};
use crate::model::{self, Event, RULES};
use crate::{Answer, Input, fast};

/// A wrong program plays another game. Running off the wall would hide its real mistake.
const SPARE_PIECES: usize = 30;

pub(crate) fn size(input: &Input, answer: &Answer) -> u64 {
    let is_tight = input.wall.len() < answer.wall_used() + SPARE_PIECES;
    let ranks = [is_tight.into(), input.turns as usize, answer.wall_used(), input.wall.len()];
    problemkit::size_by(ranks)
}

pub(crate) fn simpler(input: &Input) -> Vec<Input> {
    let mut inputs: Vec<Input> =
        (1..input.turns).map(|turns| Input { turns, ..input.clone() }).collect();
    inputs.extend(later_starts(input));
    let fitted = iter::once(input.clone()).chain(calmer_walls(input)).filter_map(with_fitted_wall);
    inputs.extend(fitted);
    inputs
}

/// The same game from the start of each later turn, the latest first.
fn later_starts(input: &Input) -> Vec<Input> {
    let mut starts = Vec::new();
    let _ = model::simulate(input, &RULES, |site, event| {
        if matches!(event, Event::Ranked(_)) && site.turn > 1 {
            let wall = site.wall[site.wall_used..].to_vec();
            starts.push(Input {
                turns: input.turns + 1 - site.turn,
                board: site.board.clone(),
                wall,
            });
        }
    });
    starts.reverse();
    starts
}

/// One used wall piece changed, which may cut a chain short.
fn calmer_walls(input: &Input) -> impl Iterator<Item = Input> {
    let used = fast::solve(input).map_or(0, |answer| answer.wall_used());
    (0..used).map(|index| {
        let mut calmer = input.clone();
        calmer.wall[index] = calmer.wall[index] % PIECES.end() + 1;
        calmer
    })
}

/// `input` with its wall cut or padded to the spare pieces.
fn with_fitted_wall(mut input: Input) -> Option<Input> {
    let length = (fast::solve(&input).ok()?.wall_used() + SPARE_PIECES).min(*CONTEST_WALL.end());
    input.wall = input.wall.into_iter().chain(PIECES.cycle()).take(length).collect();
    Some(input)
}
