//! The cube unfolds into a cross, with its top in the middle. Both that and the floor are bit
//! boards, so a turn moves the whole front at once.

use gridkit::{BitBoard, Dir4, Pos};

use crate::input::{Answer, COMPASS, EXIT, FREE, Input, MACHINE, OBSTACLE};

/// A larger floor or cross is left to the model.
const SIDE: usize = 32;
type Board = BitBoard<SIDE>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let floor = Board::of(&input.floor, |&cell| cell == FREE || cell == EXIT)?;
    let (gate, side) = input.gates().next().filter(|_| 3 * input.top.rows() <= SIDE)?;
    let edge = input.top.rows() as i32;
    let foot = (gate - input.corner() + Pos::new(edge, edge)).steps(side, edge - 1);
    let turns = climb(input, foot).and_then(|turns| run(input, floor, gate, turns + 1));
    Some(Answer { turns })
}

/// The turns that the machine needs to reach `foot`, which is a cell of the cross.
fn climb(input: &Input, foot: Pos) -> Option<u32> {
    let edge = input.top.rows() as i32;
    let (top, last) = (Pos::new(edge, edge), edge - 1);
    let unfolded = |side, row, col| {
        let above = match side {
            Dir4::Up => Pos::new(0, last - col),
            Dir4::Down => Pos::new(last, col),
            Dir4::Left => Pos::new(col, 0),
            Dir4::Right => Pos::new(last - col, last),
        };
        (top + above).steps(side, row + 1)
    };
    let (mut unseen, mut seams) = (Board::EMPTY, Vec::with_capacity(4 * edge as usize));
    input.top.iter().for_each(|(cell, &code)| unseen.set(top + cell, code != OBSTACLE));
    for (face, side) in input.sides.iter().zip(COMPASS) {
        face.iter()
            .for_each(|(at, &code)| unseen.set(unfolded(side, at.row, at.col), code == FREE));
        let seam = |row| (unfolded(side, row, 0), unfolded(side.turned_clockwise(), row, last));
        seams.extend((0..edge).map(seam));
    }
    seams.retain(|&(a, b)| unseen.contains(a) && unseen.contains(b));
    let (mut front, mut turns) = (Board::only(top + input.top.position(|&it| it == MACHINE)?), 0);
    while !front.contains(foot) {
        let mut next = front.grown();
        for &(a, b) in seams.iter().filter(|&&(a, b)| front.contains(a) | front.contains(b)) {
            next.set(a, true);
            next.set(b, true);
        }
        unseen = unseen - front;
        front = Some(next & unseen).filter(|front| !front.is_empty())?;
        turns += 1;
    }
    Some(turns)
}

/// The turn in which the machine reaches the exit, if it steps towards `gate` in `turn`.
fn run(input: &Input, mut unseen: Board, gate: Pos, mut turn: u32) -> Option<u32> {
    let exit = input.floor.position(|&cell| cell == EXIT)?;
    // The next cell that each anomaly takes, and the turn in which it does.
    let mut due: Vec<(Pos, u32)> = input.anomalies.iter().map(|it| (it.start, 0)).collect();
    let mut next = Board::only(gate);
    loop {
        for ((cell, due), anomaly) in due.iter_mut().zip(&input.anomalies) {
            while *due <= turn && input.floor.get(*cell) == Some(&FREE) {
                unseen.set(*cell, false);
                (*cell, *due) = (cell.step(anomaly.dir), *due + anomaly.period);
            }
        }
        let front = Some(next & unseen).filter(|front| !front.is_empty())?;
        if front.contains(exit) {
            return Some(turn);
        }
        (unseen, next, turn) = (unseen - front, front.grown(), turn + 1);
    }
}
