//! The solver that the binary runs.

use crate::{Answer, Input, model};

pub(crate) fn solve(input: &Input) -> Answer {
    model::simulate(input, &model::RULES).answer()
}
