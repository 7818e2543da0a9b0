//! All that ranks a turret is packed into one number, so a turn repairs the turrets and finds the
//! weakest and the strongest in one vector pass. The board fits a word, so the laser's search
//! takes a whole ring at a time.

use std::cmp::Reverse;

use gridkit::Pos;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Battle;

/// From the top, a key holds the power, the turns that were left at the last attack, and the rank
/// of the cell. The weaker turret has the smaller key, and a broken one has 0.
const POWER: u32 = 1 << 17;
const TURN: u32 = 1 << 7;
const TURNS: u32 = POWER / TURN - 1;

/// Cells are numbered in reading order, and a set of them is a word.
struct Board {
    cols: usize,
    first_column: u128,
    standing: u128,
    keys: Vec<u32>,
    /// In the order that the laser prefers.
    beside: Vec<[usize; 4]>,
}

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let (battle, cols) = (Battle::new(input), input.powers.cols());
    let (powers, handicap) = (input.powers.as_slice(), battle.handicap() as u32);
    let highest = *powers.iter().max()? as u32 + input.turns * handicap;
    if powers.len() > TURN as usize || input.turns >= TURNS || highest > u32::MAX / POWER {
        return None;
    }
    let number = |cell: Pos| cell.row as usize * cols + cell.col as usize;
    let beside = |sides: &[Pos; 4]| battle.laser_order.map(|dir| number(sides[dir as usize]));
    let mut board = Board {
        cols,
        first_column: (0..powers.len()).step_by(cols).map(|at| 1 << at).sum(),
        standing: battle.standing.iter().map(|&cell| 1 << number(cell)).sum(),
        keys: vec![0; powers.len()],
        beside: battle.beside.as_slice().iter().map(beside).collect(),
    };
    let mut ranked = battle.standing.clone();
    ranked.sort_unstable_by_key(|&cell| Reverse(battle.ties(cell)));
    for (rank, &cell) in (0..).zip(&ranked) {
        // The first turn's repair gives this point back.
        board.keys[number(cell)] = (input.powers[cell] as u32 - 1) * POWER + TURNS * TURN + rank;
    }
    let (mut rings, mut turn) = (Vec::new(), 0);
    loop {
        let (weakest, strongest) = board.repair();
        if turn == input.turns || weakest == strongest {
            return Some(Answer { power: (strongest / POWER) as i32 });
        }
        turn += 1;
        let [attacker, target] = [weakest, strongest].map(|key| ranked[(key % TURN) as usize]);
        let (from, to, power) = (number(attacker), number(target), weakest / POWER + handicap);
        board.keys[from] = (power - 1) * POWER + (TURNS - turn) * TURN + weakest % TURN;
        if board.search(to, from, &mut rings) {
            let mut at = from;
            for ring in rings[1..].iter().rev() {
                at = board.beside[at].into_iter().find(|&side| ring >> side & 1 == 1)?;
                board.hit(at, power / 2);
            }
        } else {
            for cell in battle.around(target).into_iter().filter(|&cell| cell != attacker) {
                board.hit(number(cell), power / 2);
            }
        }
        board.hit(to, power);
    }
}

impl Board {
    /// Gives every turret a point, and returns the least key and the greatest. Those that were
    /// involved in the attack have given that point up beforehand.
    fn repair(&mut self) -> (u32, u32) {
        let (mut below_least, mut greatest) = (u32::MAX, 0);
        // Wrapping makes a broken turret the last choice, and keeps the loop free of checks.
        for key in &mut self.keys {
            *key = key.wrapping_add(if *key == 0 { 0 } else { POWER });
            below_least = below_least.min(key.wrapping_sub(1));
            greatest = greatest.max(*key);
        }
        (below_least.wrapping_add(1), greatest)
    }

    fn hit(&mut self, at: usize, damage: u32) {
        if self.keys[at] / POWER > damage {
            self.keys[at] -= (damage + 1) * POWER;
        } else {
            self.keys[at] = 0;
            self.standing &= !(1 << at);
        }
    }

    /// Whether `goal` can be reached. If so, `rings` has the cells at each lesser distance.
    fn search(&self, start: usize, goal: usize, rings: &mut Vec<u128>) -> bool {
        let (cols, last_row) = (self.cols, self.keys.len() - self.cols);
        let (first, last) = (self.first_column, self.first_column << (cols - 1));
        let (mut ring, mut unseen, goal) = (1 << start, self.standing, 1 << goal);
        rings.clear();
        while ring != 0 && ring & goal == 0 {
            rings.push(ring);
            unseen &= !ring;
            let right = (ring & !last) << 1 | (ring & last) >> (cols - 1);
            let left = (ring & !first) >> 1 | (ring & first) << (cols - 1);
            let (down, up) = (ring << cols | ring >> last_row, ring >> cols | ring << last_row);
            ring = (right | left | down | up) & unseen;
        }
        ring != 0
    }
}
