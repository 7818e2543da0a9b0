//! Each step follows from the signs of an offset, and a game that has come full circle is not
//! played again: the laps that are left bring the same points.

use std::mem;

use gridkit::Pos;

use crate::input::{Answer, Input};

#[derive(Clone, Copy, Default)]
struct Santa {
    cell: Pos,
    /// The turns for which he is stunned, with this one. It is [`OUT`] once he has left.
    rest: u8,
    score: u32,
}

const LONGEST_SIDE: usize = 64;
const OUT: u8 = u8::MAX;
const NOBODY: u8 = u8::MAX;

struct Field {
    /// The index of the Santa on each cell.
    board: [[u8; LONGEST_SIDE]; LONGEST_SIDE],
    side: usize,
    santas: Vec<Santa>,
    in_play: Vec<usize>,
    rudolph: Pos,
}

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    if input.side > LONGEST_SIDE {
        return None;
    }
    let mut field = Field {
        board: [[NOBODY; LONGEST_SIDE]; LONGEST_SIDE],
        side: input.side,
        santas: vec![Santa::default(); input.santas.len()],
        in_play: (0..input.santas.len()).collect(),
        rudolph: input.rudolph,
    };
    for &(santa, cell) in &input.santas {
        field.put(santa as u8, cell);
    }
    // Brent's search for a cycle: each turn is held against one that is replaced ever more seldom.
    let (mut turn, mut seen_in, mut seen) = (0, 0, (field.rudolph, field.santas.clone()));
    while turn < input.turns && !field.in_play.is_empty() {
        field.play_turn(input);
        turn += 1;
        let is_alike =
            |(now, then): (&Santa, &Santa)| (now.cell, now.rest) == (then.cell, then.rest);
        if field.rudolph == seen.0 && field.santas.iter().zip(&seen.1).all(is_alike) {
            let laps = (input.turns - turn) / (turn - seen_in);
            for (now, then) in field.santas.iter_mut().zip(&seen.1) {
                now.score += laps * (now.score - then.score);
            }
            turn += laps * (turn - seen_in);
        } else if turn > seen_in + seen_in / 4 {
            (seen_in, seen.0) = (turn, field.rudolph);
            seen.1.clone_from(&field.santas);
        }
    }
    Some(Answer { scores: field.santas.iter().map(|santa| santa.score).collect() })
}

impl Field {
    fn play_turn(&mut self, input: &Input) {
        // The largest key has the least distance, and then the largest row and column.
        let key = |&santa: &usize| {
            let cell = self.santas[santa].cell;
            !(cell.squared_distance(self.rudolph) as u32) << 16 | (cell.row << 8 | cell.col) as u32
        };
        let [col, row, ..] = self.in_play.iter().map(key).fold(0, u32::max).to_le_bytes();
        let target = Pos::new(row.into(), col.into());
        let charge = signs(target - self.rudolph);
        self.rudolph = self.rudolph + charge;
        if self.rudolph == target {
            let santa = mem::replace(self.on(target), NOBODY);
            self.collide(santa, charge, input.rudolph_power);
        }
        for place in 0..self.in_play.len() {
            let santa = self.in_play[place];
            if self.santas[santa].rest == 0 {
                self.walk(santa, input.santa_power);
            }
        }
        self.in_play.retain(|&santa| {
            let santa = &mut self.santas[santa];
            if santa.rest != OUT {
                (santa.rest, santa.score) = (santa.rest.saturating_sub(1), santa.score + 1);
            }
            santa.rest != OUT
        });
    }

    fn walk(&mut self, santa: usize, power: i32) {
        let cell = self.santas[santa].cell;
        let offset = self.rudolph - cell;
        let Pos { row, col } = signs(offset);
        // Along an axis without an offset he would stay on his own cell, which is not free.
        let [rows, cols] = [Pos::new(row, 0), Pos::new(0, col)].map(|step| *self.on(cell + step));
        // The longer offset gains more. On a tie, only right comes before down.
        let prefers_rows =
            offset.row.unsigned_abs() >= offset.col.unsigned_abs() + u32::from(row + col == 2);
        let is_vertical = rows == NOBODY && (prefers_rows || cols != NOBODY);
        let is_sideways = cols == NOBODY && !is_vertical;
        let step = Pos::new(row * i32::from(is_vertical), col * i32::from(is_sideways));
        *self.on(cell) = NOBODY;
        if step == offset {
            self.collide(santa as u8, Pos::default() - step, power);
        } else {
            self.put(santa as u8, cell + step);
        }
    }

    /// Throws `santa` from Rudolph's cell, and pushes on those whom he lands on.
    fn collide(&mut self, mut santa: u8, step: Pos, power: i32) {
        let hit = &mut self.santas[usize::from(santa)];
        (hit.rest, hit.score) = (2, hit.score + power as u32);
        let mut cell = self.rudolph + Pos::new(step.row * power, step.col * power);
        while santa != NOBODY {
            if (cell.row as usize).max(cell.col as usize) >= self.side {
                self.santas[usize::from(santa)].rest = OUT;
                return;
            }
            (santa, cell) = (self.put(santa, cell), cell + step);
        }
    }

    /// It returns whoever was on `cell`.
    fn put(&mut self, santa: u8, cell: Pos) -> u8 {
        self.santas[usize::from(santa)].cell = cell;
        mem::replace(self.on(cell), santa)
    }

    /// The remainders change nothing, but save the checks of the indices.
    fn on(&mut self, cell: Pos) -> &mut u8 {
        &mut self.board[cell.row as usize % LONGEST_SIDE][cell.col as usize % LONGEST_SIDE]
    }
}

fn signs(offset: Pos) -> Pos {
    Pos::new(offset.row.signum(), offset.col.signum())
}
