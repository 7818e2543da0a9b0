//! The rules, written to be read. The numbers are those of `gridlab rules ai-vacuum`.

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, OBJECT};

/// The most that a robot takes from one cell.
pub(crate) const SUCTION: i32 = 20;

#[derive(Clone, Default)]
pub(crate) struct Room {
    pub rounds: usize,
    /// Between equally good directions, a robot faces the first of these.
    pub facing_order: [Dir4; 4],

    /// The dust on each cell, or `OBJECT`.
    pub dust: Grid<i32>,
    pub robots: Vec<Pos>,
    /// The cells that no robot can enter, since an object or a robot is there.
    pub blocked: Grid<bool>,
    pub totals: Vec<u32>,
}

impl Model for Room {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let mut blocked = input.cells.map(|&cell| cell == OBJECT);
        input.robots.iter().for_each(|&cell| blocked[cell] = true);
        Self {
            rounds: input.rounds,
            facing_order: [Dir4::Right, Dir4::Down, Dir4::Left, Dir4::Up],
            dust: input.cells.clone(),
            robots: input.robots.clone(),
            blocked,
            ..Self::default()
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for _ in 0..game.rounds {
            game.next_turn()?;
            for robot in 0..game.robots.len() {
                game.step(Move { robot })?;
            }
            for robot in 0..game.robots.len() {
                let facing = game.step(Face { robot })?;
                game.step(Clean { robot, facing })?;
            }
            game.step(Gather)?;
            game.step(Spread)?;
            game.step(Print)?;
        }
        Ok(())
    }

    fn output(&self) -> Answer {
        Answer { totals: self.totals.clone() }
    }
}

#[steps]
impl Room {
    /// Rule 1. Cells compare by row, and then by column.
    #[step(Move)]
    fn move_robot(&mut self, robot: usize) {
        if self.dust[self.robots[robot]] == 0 {
            self.go_to(robot, self.nearest_dust(robot).into_iter().min());
        }
    }

    /// Rule 1: the dusty cells at the least distance.
    pub(crate) fn nearest_dust(&self, robot: usize) -> Vec<Pos> {
        let nearest = self.dust.nearest(
            self.robots[robot],
            |cell| !self.blocked[cell],
            |cell| self.dust[cell] > 0,
        );
        nearest.map(|(_, cells)| cells).unwrap_or_default()
    }

    pub(crate) fn go_to(&mut self, robot: usize, goal: Option<Pos>) {
        let Some(goal) = goal else { return };
        let cell = std::mem::replace(&mut self.robots[robot], goal);
        self.blocked[cell] = false;
        self.blocked[goal] = true;
    }

    /// Rule 2. Of equal keys, `min_by_key` returns the first.
    #[step(Face)]
    pub(crate) fn face(&self, robot: usize) -> Dir4 {
        let best = self.facing_order.into_iter().min_by_key(|&dir| -self.haul(robot, dir));
        best.expect("there are four directions")
    }

    /// Rule 2: what the robot would take if it faced `dir`.
    pub(crate) fn haul(&self, robot: usize, dir: Dir4) -> i32 {
        self.reach(robot, dir).into_iter().map(|cell| self.dust_on(cell).min(SUCTION)).sum()
    }

    /// Rule 2: its own cell, and those to its left, ahead and to its right. Some may be outside.
    pub(crate) fn reach(&self, robot: usize, dir: Dir4) -> [Pos; 4] {
        let cell = self.robots[robot];
        let (left, right) = (dir.turned_anticlockwise(), dir.turned_clockwise());
        [cell, cell.step(left), cell.step(dir), cell.step(right)]
    }

    /// Rule 3.
    #[step(Clean)]
    pub(crate) fn clean(&mut self, robot: usize, facing: Dir4) {
        for cell in self.reach(robot, facing) {
            if self.dust_on(cell) > 0 {
                self.dust[cell] -= self.dust[cell].min(SUCTION);
            }
        }
    }

    /// Rule 4.
    #[step(Gather)]
    pub(crate) fn gather(&mut self) {
        self.dust = self.dust.map(|&dust| if dust > 0 { dust + 5 } else { dust });
    }

    /// Rule 5. It fills a copy, so that new dust does not spread on.
    #[step(Spread)]
    pub(crate) fn spread(&mut self) {
        let mut next = self.dust.clone();
        let clean = self.dust.positions().filter(|&cell| self.dust[cell] == 0);
        clean.for_each(|cell| next[cell] = self.dust_around(cell) / 10);
        self.dust = next;
    }

    /// Rule 6.
    #[step(Print)]
    pub(crate) fn add_up(&mut self) {
        self.totals.push(self.dust.as_slice().iter().map(|&dust| dust.max(0) as u32).sum());
    }

    pub(crate) fn dust_around(&self, cell: Pos) -> i32 {
        Dir4::ALL.into_iter().map(|dir| self.dust_on(cell.step(dir))).sum()
    }

    /// An object has none, and neither has a cell outside.
    #[inline]
    pub(crate) fn dust_on(&self, cell: Pos) -> i32 {
        self.dust.get(cell).map_or(0, |&dust| dust.max(0))
    }
}
