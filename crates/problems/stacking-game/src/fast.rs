//! A stack is one word, and the move from each cell in each direction is worked out only once.

use gridkit::{Dir4, Pos};

use crate::input::{Answer, Colour, Input, Piece};
use crate::model::{FINAL_HEIGHT, LAST_TURN};

/// On a board of this side, a cell is one byte.
const WIDTH: usize = 16;

/// What a piece does from one cell in one direction. One that stays moves onto its own cell.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Route {
    to: u8,
    dir: Dir4,
    flips: bool,
}

pub(crate) fn solve(Input { colours, pieces }: &Input) -> Option<Answer> {
    if colours.rows() > WIDTH {
        return None;
    }
    let index = |cell: Pos| (cell.row * WIDTH as i32 + cell.col) as u8;
    let mut routes = [[Route::default(); 4]; WIDTH * WIDTH];
    for cell in colours.positions() {
        let ahead = Dir4::ALL.map(|dir| *colours.get(cell.step(dir)).unwrap_or(&Colour::Blue));
        routes[usize::from(index(cell))] = Dir4::ALL.map(|dir| {
            let dir = if ahead[dir as usize] == Colour::Blue { dir.reversed() } else { dir };
            let colour = ahead[dir as usize];
            let to = index(cell.steps(dir, i32::from(colour != Colour::Blue)));
            Route { to, dir, flips: colour == Colour::Red }
        });
    }

    // A stack has a byte for each piece's number, with the top one lowest. No piece is number 0.
    let mut stacks = [0_u32; WIDTH * WIDTH];
    let (mut cells, mut dirs) = ([0_u8; 256], [Dir4::Up; 256]);
    for (number, &Piece { cell, dir }) in (1..).zip(pieces) {
        (cells[number], dirs[number]) = (index(cell), dir);
        stacks[usize::from(index(cell))] = number as u32;
    }
    for turn in 1..=LAST_TURN {
        for number in (0..pieces.len() as u8).map(|piece| usize::from(piece + 1)) {
            let from = usize::from(cells[number]);
            let Route { to, dir, flips } = routes[from][dirs[number] as usize];
            (cells[number], dirs[number]) = (to, dir);
            let (mut load, mut bits) = (std::mem::take(&mut stacks[from]), 8);
            if load > 0xff {
                let stack = load;
                while (stack >> (bits - 8)) as u8 != number as u8 {
                    cells[usize::from((stack >> (bits - 8)) as u8)] = to;
                    bits += 8;
                }
                (stacks[from], load) = (stack >> bits, stack & !(u32::MAX << bits));
                load = if flips { load.swap_bytes() >> (32 - bits) } else { load };
            }
            let stack = u64::from(stacks[usize::from(to)]) << bits | u64::from(load);
            if stack >> (8 * (FINAL_HEIGHT - 1)) != 0 {
                return Some(Answer { turn: Some(turn) });
            }
            stacks[usize::from(to)] = stack as u32;
        }
    }
    Some(Answer { turn: None })
}
