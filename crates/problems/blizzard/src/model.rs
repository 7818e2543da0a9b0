//! The rules, written to be read. The numbers are those of `gridlab rules blizzard`.
//!
//! On Codetree a marble is a monster.

use std::rc::Rc;

use gridkit::{Dir4, Grid};
use problemkit::{Edition, Game, Model, Played, steps};

use crate::input::{Answer, Input, centre, spiral};

/// Rule 3.
pub(crate) const ENOUGH: usize = 4;

#[derive(Clone)]
pub(crate) struct Maze {
    pub edition: Edition,
    /// Each cell's index in the line. The centre's lies past any line.
    pub places: Rc<Grid<usize>>,
    pub strikes: Rc<[(Dir4, usize)]>,
    /// Rule 1: Codetree scores what is struck, and Baekjoon does not.
    pub strike_scores: bool,
    /// Rule 3: the smallest group that bursts.
    pub enough: usize,
    /// Rule 4: the longest line.
    pub capacity: usize,

    /// The marbles from the centre outwards, with 0 for a gap.
    pub line: Vec<u32>,
    pub score: u32,
}

impl Model for Maze {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let side = input.cells.rows();
        let mut places = Grid::new(side, side, usize::MAX);
        spiral(side).enumerate().for_each(|(place, cell)| places[cell] = place);
        Self {
            edition: input.edition,
            places: Rc::new(places),
            strikes: input.strikes[..].into(),
            strike_scores: input.edition == Edition::Codetree,
            enough: ENOUGH,
            capacity: side * side - 1,
            line: input.line(),
            score: 0,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for turn in 0..game.strikes.len() {
            game.next_turn()?;
            let (dir, distance) = game.strikes[turn];
            game.step(Strike { dir, distance })?;
            game.step(Close)?;
            game.repeat(|game| {
                game.step(Burst)?;
                let has_burst = game.line.contains(&0);
                game.step(Close)?;
                Ok(has_burst)
            })?;
            game.step(Regroup)?;
        }
        game.step(Print)
    }

    /// Rule 5.
    fn output(&self) -> Answer {
        Answer { score: self.score }
    }
}

#[steps(Print)]
impl Maze {
    /// Rule 1.
    #[step(Strike)]
    fn strike(&mut self, dir: Dir4, distance: usize) {
        for cell in centre(self.places.rows()).ray(dir).take(distance) {
            let marble = self.line.get_mut(self.places[cell]).map_or(0, std::mem::take);
            if self.strike_scores {
                self.score += marble;
            }
        }
    }

    /// Rule 2.
    #[step(Close)]
    fn close(&mut self) {
        self.line.retain(|&marble| marble > 0);
    }

    /// Rule 3.
    #[step(Burst)]
    pub(crate) fn burst(&mut self) {
        for group in self.line.chunk_by_mut(u32::eq).filter(|group| group.len() >= self.enough) {
            self.score += group[0] * group.len() as u32;
            group.fill(0);
        }
    }

    /// Rule 4.
    #[step(Regroup)]
    pub(crate) fn regroup(&mut self) {
        self.line = self.groups().flat_map(|group| [group.len() as u32, group[0]]).collect();
        self.line.truncate(self.capacity);
    }

    pub(crate) fn groups(&self) -> impl DoubleEndedIterator<Item = &[u32]> {
        self.line.chunk_by(u32::eq)
    }
}
