//! The solver that the binary runs.

use crate::{Answer, Error, Input, model};

pub(crate) fn solve(input: &Input) -> Result<Answer, Error> {
    model::simulate(input, &model::RULES, |_, _| {})
        .map_err(|stuck| input.wall_runs_out(stuck.turn))
}
