//! The rules, written to be read. The numbers are those of `gridlab rules tornado`.

use gridkit::{Dir4, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input};
use crate::sand::Sand;

/// Rule 2: the cells ahead of y, the cells to its side, and the percentage.
pub(crate) const SHARES: [(i32, i32, u64); 9] = [
    (0, -2, 2),
    (1, -1, 10),
    (0, -1, 7),
    (-1, -1, 1),
    (2, 0, 5),
    (1, 1, 10),
    (0, 1, 7),
    (-1, 1, 1),
    (0, 2, 2),
];

#[derive(Clone)]
pub(crate) struct Beach {
    pub sand: Sand,
    /// Rule 1: the spiral's first two directions, and its length.
    pub first_steps: [Dir4; 2],
    pub steps: usize,
    /// The tornado's cell y, and the direction of the step into it.
    pub cell: Pos,
    pub dir: Dir4,
    pub outside: u64,
}

impl Model for Beach {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            sand: Sand::new(input.sand.clone()),
            first_steps: [Dir4::Left, Dir4::Down],
            steps: input.sand.as_slice().len() - 1,
            cell: input.centre(),
            dir: Dir4::Left,
            outside: 0,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        let [first, second] = game.first_steps;
        for (cell, dir) in game.cell.spiral(first, second).take(game.steps) {
            game.next_turn()?;
            let lifted = game.step(Lift { cell, dir })?;
            let scattered = game.step(Scatter { lifted })?;
            game.step(Settle { lifted, scattered })?;
            game.sand.flush();
        }
        game.step(Print)
    }

    /// Rule 4.
    fn output(&self) -> Answer {
        Answer { outside: self.outside }
    }
}

#[steps(Print)]
impl Beach {
    /// Rule 1. It returns the sand that was on y.
    #[step(Lift)]
    fn lift(&mut self, cell: Pos, dir: Dir4) -> u32 {
        (self.cell, self.dir) = (cell, dir);
        self.sand.take(cell)
    }

    /// Rule 2. It returns the sum of the nine shares.
    #[step(Scatter)]
    fn scatter(&mut self, lifted: u32) -> u32 {
        let mut scattered = 0;
        let shares =
            self.pattern().into_iter().map(|(cell, percent)| (cell, share(lifted, percent)));
        self.outside += self.sand.pour(shares.inspect(|(_, amount)| scattered += amount));
        scattered
    }

    /// Rule 3.
    #[step(Settle)]
    fn settle(&mut self, lifted: u32, scattered: u32) {
        self.land(self.ahead(), lifted - scattered);
    }

    /// Rule 2: the nine cells, each with its percentage.
    #[inline]
    pub(crate) fn pattern(&self) -> [(Pos, u64); 9] {
        let side = self.dir.turned_anticlockwise();
        SHARES.map(|(ahead, aside, percent)| {
            (self.cell.steps(self.dir, ahead).steps(side, aside), percent)
        })
    }

    /// The cell α.
    pub(crate) fn ahead(&self) -> Pos {
        self.cell.step(self.dir)
    }

    #[inline]
    pub(crate) fn land(&mut self, cell: Pos, amount: u32) {
        self.outside += self.sand.pour([(cell, amount)]);
    }
}

/// Rule 2: a share is rounded down.
pub(crate) fn share(sand: u32, percent: u64) -> u32 {
    (u64::from(sand) * percent / 100) as u32
}
