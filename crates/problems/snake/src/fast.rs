//! Each cell holds the second in which the head last entered it, so the tail never has to move.

use gridkit::{Bordered, Dir4, Pos};

use crate::input::{Answer, FIRST_CELL, Input};

const APPLE: i32 = -2;
const UNVISITED: i32 = -1;
/// A wall is a part of the body that the tail never leaves.
const WALL: i32 = i32::MAX;

pub(crate) fn solve(Input { side, apples, turns }: &Input) -> Answer {
    let board = Bordered::new(*side, *side, 1);
    let mut entered = board.filled(WALL, UNVISITED);
    for &cell in apples {
        entered[board.index(cell)] = APPLE;
    }

    let (mut head, mut dir, mut turns) = (board.index(FIRST_CELL), Dir4::Right, turns.iter());
    // The body is on the cells that were entered from the second `tail` on.
    let (mut now, mut tail) = (0, 0);
    entered[head] = now;
    loop {
        let (until, next_dir) =
            turns.next().map_or((i32::MAX, dir), |&(due, turn)| (due as i32, turn.applied_to(dir)));
        let stride = board.stride(Pos::default().step(dir));
        while now < until {
            (now, head) = (now + 1, head.wrapping_add_signed(stride));
            let found = std::mem::replace(&mut entered[head], now);
            if found >= tail {
                return Answer { seconds: now as u32 };
            }
            tail += i32::from(found != APPLE);
        }
        dir = next_dir;
    }
}
