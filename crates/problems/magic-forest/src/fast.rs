//! Each column is a word with a bit for every row in which no golem's centre fits, so a drop of any
//! length is one step. No spirit walks: each golem keeps the lowest row that can be reached from
//! it, and a new golem passes its own on to those whose exits lead there.

use gridkit::{Dir4, Grid, Pos};

use crate::input::{Answer, Input};
use crate::model::{Golem, SKY, cross};

/// From a golem's centre to each cell that touches it.
const RIM: [(i32, i32); 8] = [(-2, 0), (-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1), (2, 0)];

struct Forest {
    /// Column `col` is at `col + 1`, since a golem beside a wall blocks a column beyond it.
    blocked: Vec<u128>,
    cells: Grid<Cell>,
    /// The centres of the golems that have yet to pass a row on.
    pending: Vec<Pos>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The lowest row that a spirit can reach from here, and 0 without a golem.
    lowest: u8,
    /// On an exit, the way to its golem's centre.
    inwards: Option<Dir4>,
}

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    // A forest that is too high for a word is left to the model.
    let floor = u128::MAX.checked_shl(input.rows as u32 + SKY as u32 - 1)?;
    let (mut forest, mut total) = (Forest::new(input, floor), 0);
    for &(col, exit) in &input.golems {
        let golem = forest.come_down(col, exit);
        if golem.centre.row <= SKY {
            forest = Forest::new(input, floor);
        } else {
            forest.block(golem.centre);
            total += i32::from(forest.connect(golem));
        }
    }
    Some(Answer { total })
}

impl Forest {
    fn new(&Input { rows, cols, .. }: &Input, floor: u128) -> Self {
        let mut blocked = vec![u128::MAX; cols + 2];
        blocked[2..cols].fill(floor);
        let cells = Grid::new(rows + SKY as usize, cols, Cell::default());
        Self { blocked, cells, pending: Vec::new() }
    }

    /// Rules 1 to 3.
    fn come_down(&self, col: i32, exit: Dir4) -> Golem {
        // `below` is the bit of the row below the centre.
        let (mut below, mut at) = (1_u128 << (SKY - 1), col as usize + 1);
        loop {
            if self.blocked[at] & below == 0 {
                let ahead = self.blocked[at] & below.wrapping_neg();
                below = ahead & ahead.wrapping_neg();
            }
            let needed = below | below >> 1;
            if self.blocked[at - 1] & needed == 0 {
                at -= 1;
            } else if self.blocked[at + 1] & needed == 0 {
                at += 1;
            } else {
                break;
            }
            below <<= 1;
        }
        let centre = Pos::new(below.trailing_zeros() as i32 - 1, at as i32 - 1);
        // A roll to the east turns the exit clockwise, and one to the west turns it back.
        let exit = (0..(centre.col - col).rem_euclid(4)).fold(exit, |it, _| it.turned_clockwise());
        Golem { centre, exit, ..Golem::default() }
    }

    /// Two golems overlap if their centres are within two steps.
    fn block(&mut self, Pos { row, col }: Pos) {
        let columns = &mut self.blocked[col as usize - 1..];
        for (column, rows) in columns.iter_mut().zip([0b100, 0b1110, 0b1_1111, 0b1110, 0b100]) {
            *column |= rows << (row - 2);
        }
    }

    /// Rules 5 and 6. It returns the row in which the golem's spirit ends.
    fn connect(&mut self, golem: Golem) -> u8 {
        let beyond = golem.exit_cell().sides().map(|side| self.cell(side).lowest);
        let lowest = beyond.into_iter().fold(golem.bottom_row() as u8, u8::max);
        self.cells[golem.exit_cell()].inwards = Some(golem.exit.reversed());
        self.lower(golem.centre, lowest);
        while let Some(centre) = self.pending.pop() {
            for (rows, cols) in RIM {
                let at = centre + Pos::new(rows, cols);
                let cell = self.cell(at);
                if let Some(inwards) = cell.inwards.filter(|_| cell.lowest < lowest) {
                    self.lower(at.step(inwards), lowest);
                }
            }
        }
        lowest
    }

    fn lower(&mut self, centre: Pos, lowest: u8) {
        for cell in cross(centre) {
            self.cells[cell].lowest = lowest;
        }
        self.pending.push(centre);
    }

    fn cell(&self, at: Pos) -> Cell {
        self.cells.get(at).copied().unwrap_or_default()
    }
}
