//! The rules, written to be read. The numbers are those of `gridlab rules hide-and-seek`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, centre};

/// Rule 2.
pub(crate) const REACH: u32 = 3;

#[derive(Clone, Default)]
pub(crate) struct Park {
    pub last_turn: u32,
    pub trees: Rc<Grid<bool>>,
    /// The seeker's steps from the centre to the corner and back.
    pub route: Rc<[Dir4]>,
    /// Runners move at this distance from the seeker, or less.
    pub reach: u32,
    pub sight_length: i32,

    pub runners: Vec<Runner>,
    pub seeker: Pos,
    pub facing: Dir4,
    /// The index in `route` of his next step.
    pub progress: usize,
    pub score: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Runner {
    pub cell: Pos,
    pub dir: Dir4,
    pub is_out: bool,
}

impl Runner {
    pub(crate) fn ahead(self) -> Pos {
        self.cell.step(self.dir)
    }
}

impl Model for Park {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let mut trees = Grid::new(input.side, input.side, false);
        input.trees.iter().for_each(|&cell| trees[cell] = true);
        let runner = |&(cell, dir)| Runner { cell, dir, is_out: false };
        Self {
            last_turn: input.turns,
            trees: Rc::new(trees),
            route: route(input.side),
            reach: REACH,
            sight_length: 3,
            runners: input.runners.iter().map(runner).collect(),
            seeker: centre(input.side),
            facing: Dir4::Up,
            ..Self::default()
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for _ in 0..game.last_turn {
            game.next_turn()?;
            let near = game.step(Alarm)?;
            game.step(Bounce { near: &near })?;
            game.step(Flee { near: &near })?;
            game.step(Walk)?;
            game.step(Face)?;
            let sight = game.step(Look)?;
            let caught = game.step(Catch { sight: &sight })?;
            game.step(Score { caught: &caught, turn: game.turn() })?;
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { score: self.score }
    }
}

/// Rule 4.
fn route(side: usize) -> Rc<[Dir4]> {
    let spiral = centre(side).spiral(Dir4::Up, Dir4::Right);
    let out: Vec<Dir4> = spiral.take(side * side - 1).map(|(_, dir)| dir).collect();
    out.iter().copied().chain(out.iter().rev().map(|dir| dir.reversed())).collect()
}

#[steps(Print)]
impl Park {
    /// Rule 2: the runners who move in this turn.
    #[step(Alarm)]
    fn alarm(&self) -> Vec<usize> {
        self.runners_where(|cell| cell.manhattan(self.seeker) <= self.reach)
    }

    /// Rule 3.
    #[step(Bounce)]
    fn bounce(&mut self, near: &[usize]) {
        for &index in near {
            let runner = &mut self.runners[index];
            if !self.trees.contains(runner.ahead()) {
                runner.dir = runner.dir.reversed();
            }
        }
    }

    /// Rule 3.
    #[step(Flee)]
    fn flee(&mut self, near: &[usize]) {
        for &index in near {
            let runner = &mut self.runners[index];
            if runner.ahead() != self.seeker {
                runner.cell = runner.ahead();
            }
        }
    }

    /// Rule 4.
    #[step(Walk)]
    fn walk(&mut self) {
        self.seeker = self.seeker.step(self.route[self.progress]);
        self.progress = (self.progress + 1) % self.route.len();
    }

    /// Rule 5.
    #[step(Face)]
    fn face(&mut self) {
        self.facing = self.route[self.progress];
    }

    /// Rule 6: the cells that he sees.
    #[step(Look)]
    fn look(&self) -> Vec<Pos> {
        let cells = (0..self.sight_length).map(|steps| self.seeker.steps(self.facing, steps));
        cells.filter(|&cell| self.trees.contains(cell)).collect()
    }

    /// Rule 6. It returns the runners who are caught.
    #[step(Catch)]
    fn catch(&mut self, sight: &[Pos]) -> Vec<usize> {
        let caught = self.runners_where(|cell| self.sees(sight, cell) && !self.trees[cell]);
        for &index in &caught {
            self.runners[index].is_out = true;
        }
        caught
    }

    /// Rule 7.
    #[step(Score)]
    fn score(&mut self, caught: &[usize], turn: u32) {
        self.score += turn * caught.len() as u32;
    }

    pub(crate) fn sees(&self, sight: &[Pos], cell: Pos) -> bool {
        // The first test only saves time: few runners are in line with the seeker.
        (cell.row == self.seeker.row || cell.col == self.seeker.col) && sight.contains(&cell)
    }

    /// The runners who are still in the game, on a cell that is `wanted`.
    pub(crate) fn runners_where(&self, wanted: impl Fn(Pos) -> bool) -> Vec<usize> {
        let runners = self.runners.iter().enumerate();
        runners.filter(|(_, it)| wanted(it.cell) && !it.is_out).map(|(index, _)| index).collect()
    }
}
