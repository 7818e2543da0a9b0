//! The model, with the turtles' searches on a bit board. They look for the first step alone.

use gridkit::BitBoard;
use problemkit::Model;

use crate::input::{Answer, Input, haven};
use crate::model::{Sea, Turtle};

/// A larger sea is left to the model.
type Board = BitBoard<20>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let (mut sea, haven) = (Sea::new(input), haven(&input.sea));
    let mut open = Board::of(&sea.is_blocked, |&is_blocked| !is_blocked)?;
    for turn in 1..=sea.last_turn {
        let mut has_moved = false;
        for turtle in 0..sea.turtles.len() {
            let Turtle { cell, .. } = sea.turtles[turtle];
            if sea.turtles[turtle].swims()
                && let Some(next) = open.step_towards(cell, haven, sea.step_order)
            {
                sea.swim(turtle, &[next], turn);
                open.set(cell, true);
                open.set(next, next == haven);
                has_moved = true;
            }
        }
        // Only a move opens a cell, so no turtle will ever move again.
        if !has_moved {
            break;
        }
        let mut ready = sea.raise_pressure();
        while !ready.is_empty() {
            sea.erupt(&ready);
            ready = sea.ready_volcanoes();
        }
        sea.fossilise();
        sea.reset();
    }
    Some(sea.output())
}
