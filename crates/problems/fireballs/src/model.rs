//! The rules, written to be read. The numbers are those of `gridlab rules fireballs`.

use gridkit::{Dir4, Dir8, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Ball, Input};

#[derive(Clone)]
pub(crate) struct Sky {
    /// Only its sides matter.
    pub grid: Grid<()>,
    pub turns: u32,
    pub balls: Vec<Ball>,
}

/// The sums over the fireballs on one cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Merged {
    pub cell: Pos,
    pub count: u32,
    pub mass: u32,
    pub speed: u32,
    /// How many had an odd direction, which is a diagonal one.
    pub odd: u32,
}

impl Merged {
    /// Rules 2 and 3: the mass, the speed and the directions of the four fireballs that it becomes.
    pub(crate) fn parts(self) -> (u32, u32, [Dir8; 4]) {
        let is_straight = self.is_all_even_or_all_odd();
        let dirs = if is_straight { Dir4::CLOCKWISE.map(Dir8::from) } else { Dir8::DIAGONALS };
        (self.mass / 5, self.speed / self.count, dirs)
    }

    /// Rule 3.
    pub(crate) fn is_all_even_or_all_odd(self) -> bool {
        self.odd == 0 || self.odd == self.count
    }
}

impl Model for Sky {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            grid: Grid::new(input.side, input.side, ()),
            turns: input.turns,
            balls: input.balls.clone(),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for _ in 0..game.turns {
            game.next_turn()?;
            game.step(Fly)?;
            let merged = game.step(Merge)?;
            game.step(Split { merged })?;
            game.step(Vanish)?;
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { mass: self.balls.iter().map(|ball| ball.mass).sum() }
    }
}

#[steps(Print)]
impl Sky {
    /// Rule 1.
    #[step(Fly)]
    fn fly(&mut self) {
        for ball in &mut self.balls {
            ball.cell = self.grid.wrapped(ball.cell.steps(ball.dir, ball.speed as i32));
        }
    }

    /// Rule 2. It takes the fireballs that share a cell off the grid, and returns their sums.
    #[step(Merge)]
    pub(crate) fn merge(&mut self) -> Vec<Merged> {
        let counts = self.counts();
        let mut crowded: Vec<_> = self.balls.extract_if(.., |ball| counts[ball.cell] > 1).collect();
        crowded.sort_unstable_by_key(|ball| ball.cell);
        let sum = |balls: &[Ball]| Merged {
            cell: balls[0].cell,
            count: balls.len() as u32,
            mass: balls.iter().map(|ball| ball.mass).sum(),
            speed: balls.iter().map(|ball| ball.speed).sum(),
            odd: balls.iter().filter(|ball| Dir8::DIAGONALS.contains(&ball.dir)).count() as u32,
        };
        crowded.chunk_by(|a, b| a.cell == b.cell).map(sum).collect()
    }

    /// Rules 2 and 3.
    #[step(Split)]
    pub(crate) fn split(&mut self, merged: Vec<Merged>) {
        for merged in merged {
            let (cell, (mass, speed, dirs)) = (merged.cell, merged.parts());
            self.balls.extend(dirs.map(|dir| Ball { cell, mass, speed, dir }));
        }
    }

    /// Rule 4.
    #[step(Vanish)]
    fn vanish(&mut self) {
        self.balls.retain(|ball| ball.mass > 0);
    }

    /// How many fireballs are on each cell.
    pub(crate) fn counts(&self) -> Grid<u32> {
        let mut counts = Grid::new(self.grid.rows(), self.grid.cols(), 0);
        self.balls.iter().for_each(|ball| counts[ball.cell] += 1);
        counts
    }
}
