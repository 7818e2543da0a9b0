//! The search runs on bit boards, which need only be drawn anew when the shark grows.

use gridkit::{BitBoard, Pos};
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
    while let Some((distance, prey)) = hunt(sea.shark, &open, &edible, &fish) {
        let before = sea.reach();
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

/// Rules 2 and 3. In a full sea the prey is mostly beside the shark, which needs no search.
fn hunt(shark: Pos, open: &Board, edible: &Board, fish: &Board) -> Option<(u32, Pos)> {
    let [up, down, left, right] = shark.sides();
    let is_prey = |&cell: &Pos| fish.contains(cell) && edible.contains(cell);
    if let Some(prey) = [up, left, right, down].into_iter().find(is_prey) {
        return Some((1, prey));
    }
    let (distance, nearest) = open.nearest(shark, *edible & *fish)?;
    Some((distance, nearest.first()?))
}
