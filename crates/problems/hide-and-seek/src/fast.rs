//! The seeker stays near the centre, and a runner whom he never comes close to neither moves nor is
//! caught. So the model plays only the middle of the park.

use gridkit::Pos;

use crate::input::{Answer, Input, centre};
use crate::model::{Park, REACH};

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    // The spiral fills a square of side 2r + 1 before it leaves it.
    let radius = input.turns.isqrt().div_ceil(2);
    // A runner who flees from the edge of his reach still has a cell to go to.
    let side = input.side.min(2 * (radius + REACH + 1) as usize + 1);
    let corner = centre(input.side) - centre(side);
    let within = |cell: Pos| {
        let cell = cell - corner;
        ((cell.row as usize) < side && (cell.col as usize) < side).then_some(cell)
    };
    let runners =
        input.runners.iter().filter_map(|&(cell, dir)| Some((within(cell)?, dir))).collect();
    let trees = input.trees.iter().copied().filter_map(within).collect();
    problemkit::play::<Park>(&Input { side, turns: input.turns, runners, trees }).ok()
}
