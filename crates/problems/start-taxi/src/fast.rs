//! Both searches run on a bit board, a whole ring at a time.

use gridkit::{BitBoard, Pos};

use crate::input::{Answer, Input};

/// A larger town is left to the model.
type Board = BitBoard<20>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let free = Board::of(&input.walls, |&wall| wall == 0)?;
    Some(Answer { fuel: fuel_left(input, free) })
}

fn fuel_left(input: &Input, free: Board) -> Option<i32> {
    let (mut waiting, mut destinations) = (Board::EMPTY, input.walls.map(|_| Pos::default()));
    for passenger in &input.passengers {
        waiting.set(passenger.start, true);
        destinations[passenger.start] = passenger.destination;
    }
    let (mut taxi, mut fuel) = (input.taxi, input.fuel);
    for _ in &input.passengers {
        let (approach, nearest) = free.nearest(taxi, waiting)?;
        let start = nearest.first()?;
        waiting.set(start, false);
        taxi = destinations[start];
        let (ride, _) = free.nearest(start, Board::only(taxi))?;
        fuel -= (approach + ride) as i32;
        if fuel < 0 {
            return None;
        }
        fuel += 2 * ride as i32;
    }
    Some(fuel)
}
