//! The model, with the robots' searches on a bit board. A robot that can reach no dust searches all
//! around it, so the others are spared those cells.

use gridkit::{BitBoard, Pos};
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Room;

/// A larger room is left to the model.
type Board = BitBoard<32>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let mut room = Room::new(input);
    let mut open = Board::of(&room.blocked, |&is_blocked| !is_blocked)?;
    for _ in 0..room.rounds {
        let dusty = Board::of(&room.dust, |&dust| dust > 0)?;
        move_robots(&mut room.robots, &mut open, dusty);
        for robot in 0..room.robots.len() {
            room.clean(robot, room.face(robot));
        }
        room.gather();
        room.spread();
        room.add_up();
    }
    Some(room.output())
}

/// Rule 1.
fn move_robots(robots: &mut [Pos], open: &mut Board, dusty: Board) {
    // The open cells, without those that are known to lead to no dust.
    let mut hopeful = *open;
    for robot in robots {
        let Some(goal) = hopeful.nearest(*robot, dusty).and_then(|(_, goals)| goals.first()) else {
            let mut ring = Board::only(*robot);
            while !ring.is_empty() {
                ring = ring.grown() & hopeful;
                hopeful = hopeful - ring;
            }
            continue;
        };
        let left = std::mem::replace(robot, goal);
        for board in [&mut *open, &mut hopeful] {
            board.set(left, true);
            board.set(goal, false);
        }
        // The robot may have stood between those cells and the dust.
        let is_hopeless = |&cell: &Pos| open.contains(cell) && !hopeful.contains(cell);
        if left != goal && left.sides().iter().any(is_hopeless) {
            hopeful = *open;
        }
    }
}
