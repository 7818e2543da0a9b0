//! The rules, written to be read. The numbers are those of `gridlab rules rain-dance`.
//!
//! On Codetree a cloud is a nutrient, and the water is a tree's height.

use std::rc::Rc;

use gridkit::{Dir8, Grid, Pos};
use problemkit::{Edition, Game, Model, Played, steps};

use crate::input::{Answer, Input};

/// Rule 4.
pub(crate) const ENOUGH: u32 = 2;

#[derive(Clone)]
pub(crate) struct Land {
    pub edition: Edition,
    pub moves: Rc<[(Dir8, i32)]>,
    pub water: Grid<u32>,
    pub clouds: Vec<Pos>,
    /// The cells on which it has rained in this turn.
    pub is_wet: Grid<bool>,
    /// Rule 4: the least water from which a cloud forms.
    pub enough: u32,
}

impl Model for Land {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            edition: input.edition,
            moves: input.moves[..].into(),
            water: input.water.clone(),
            clouds: first_clouds(input.water.rows()).collect(),
            is_wet: input.water.map(|_| false),
            enough: ENOUGH,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for &(dir, distance) in game.moves.clone().iter() {
            game.next_turn()?;
            game.step(Drift { dir, distance })?;
            game.step(Rain)?;
            game.step(Copy)?;
            game.step(Form)?;
        }
        game.step(Print)
    }

    /// Rule 5.
    fn output(&self) -> Answer {
        Answer { total: self.water.as_slice().iter().sum() }
    }
}

/// The four cells at the bottom left.
pub(crate) fn first_clouds(side: usize) -> impl Iterator<Item = Pos> {
    Pos::new(side as i32 - 2, 0).rectangle(2, 2)
}

#[steps(Print)]
impl Land {
    /// Rule 1.
    #[step(Drift)]
    fn drift(&mut self, dir: Dir8, distance: i32) {
        let shift = self.water.wrapped(Pos::new(0, 0).steps(dir, distance));
        for cloud in &mut self.clouds {
            *cloud = self.water.wrapped(*cloud + shift);
        }
    }

    /// Rule 2.
    #[step(Rain)]
    fn rain(&mut self) {
        for &cloud in &self.clouds {
            self.water[cloud] += 1;
            self.is_wet[cloud] = true;
        }
    }

    /// Rule 3. Only cells that have water gain more, so their order does not matter.
    #[step(Copy)]
    fn copy(&mut self) {
        for &cloud in &self.clouds {
            let has_water = |&dir: &Dir8| self.water.get(cloud.step(dir)).is_some_and(|&it| it > 0);
            self.water[cloud] += Dir8::DIAGONALS.into_iter().filter(has_water).count() as u32;
        }
    }

    /// Rule 4.
    #[step(Form)]
    pub(crate) fn form(&mut self) {
        self.clouds.clear();
        self.water.positions().for_each(|cell| {
            if !std::mem::take(&mut self.is_wet[cell]) && self.water[cell] >= self.enough {
                self.water[cell] -= 2;
                self.clouds.push(cell);
            }
        });
    }
}
