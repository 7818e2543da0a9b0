//! The search runs on bit boards, which need only be drawn anew when the shark grows.

use gridkit::BitBoard;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Sea;

/// A larger sea is left to the model.
type Board = BitBoard<20>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let mut sea = Sea::new(input);
    let at_most = |sea: &Sea, size| Board::of(&sea.fish, |&fish| u32::from(fish) <= size);
    let largest = sea.fish.as_slice().iter().copied().max().map_or(0, u32::from);
    let mut fish = Board::of(&sea.fish, |&size| size > 0)?;
    let (mut edible, mut open) =
        (at_most(&sea, sea.reach().eats)?, at_most(&sea, sea.reach().passes)?);
    while let Some((distance, nearest)) = open.nearest(sea.shark, edible & fish) {
        let (prey, before) = (nearest.first()?, sea.reach());
        fish.set(prey, false);
        sea.eat(prey, distance);
        sea.grow();
        if sea.reach().eats > before.eats && before.eats < largest {
            // It can now eat all that it could pass.
            (edible, open) = (open, at_most(&sea, sea.reach().passes)?);
        }
    }
    Some(sea.output())
}
