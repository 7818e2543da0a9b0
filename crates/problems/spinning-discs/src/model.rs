//! The rules, written to be read. The numbers are those of `gridlab rules spinning-discs`.

use std::rc::Rc;

use gridkit::{Grid, Pos};
use problemkit::{Edition, Game, Model, Played, steps};

use crate::input::{self, Answer, Input};

/// No number falls this low, since only one above the mean loses 1.
pub(crate) const ERASED: i32 = 0;

#[derive(Clone)]
pub(crate) struct Discs {
    pub spins: Rc<[input::Spin]>,
    /// Rule 4, which is where the judges differ.
    pub rounds_down: bool,
    /// A row for each disc.
    pub numbers: Grid<i32>,
}

impl Model for Discs {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            spins: input.spins[..].into(),
            rounds_down: input.edition == Edition::Codetree,
            numbers: input.numbers.clone(),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for &spin in Rc::clone(&game.spins).iter() {
            game.next_turn()?;
            game.step(Spin { spin })?;
            let pairs = game.step(Find)?;
            if pairs.is_empty() {
                game.step(Adjust)?;
            } else {
                game.step(Erase { pairs: &pairs })?;
            }
        }
        game.step(Print)
    }

    /// Rule 5.
    fn output(&self) -> Answer {
        Answer { sum: self.sum() }
    }
}

#[steps(Print)]
impl Discs {
    /// Rule 1.
    #[step(Spin)]
    pub(crate) fn spin(&mut self, spin: input::Spin) {
        let (rows, cols) = (self.numbers.rows(), self.numbers.cols());
        let mut numbers = self.numbers.as_slice().to_vec();
        turn(&mut numbers, cols, spin);
        self.numbers = Grid::from_vec(rows, cols, numbers);
    }

    /// Rule 2. It returns the adjacent places that hold equal numbers.
    #[step(Find)]
    fn find(&self) -> Vec<[Pos; 2]> {
        let (mut pairs, places) = (Vec::new(), self.numbers.cols() as i32);
        for row in 0..self.numbers.rows() as i32 {
            for col in 0..places {
                let place = Pos::new(row, col);
                let number = self.numbers[place];
                if number == ERASED {
                    continue;
                }
                // Looking clockwise and outwards finds every pair.
                let clockwise = Pos::new(row, if col + 1 < places { col + 1 } else { 0 });
                for next in [clockwise, Pos::new(row + 1, col)] {
                    if self.numbers.get(next) == Some(&number) {
                        pairs.push([place, next]);
                    }
                }
            }
        }
        pairs
    }

    /// Rule 3.
    #[step(Erase)]
    fn erase(&mut self, pairs: &[[Pos; 2]]) {
        for &place in pairs.iter().flatten() {
            self.numbers[place] = ERASED;
        }
    }

    /// Rule 4.
    #[step(Adjust)]
    fn adjust(&mut self) {
        self.move_towards(self.sum(), self.count());
    }

    /// The mean is `sum / count`. Multiplying out keeps the comparison exact.
    pub(crate) fn move_towards(&mut self, sum: i32, count: i32) {
        let sum = if self.rounds_down && count > 0 { sum / count * count } else { sum };
        self.numbers = self.numbers.map(|&number| match number {
            ERASED => ERASED,
            _ => number + (sum - number * count).signum(),
        });
    }

    pub(crate) fn sum(&self) -> i32 {
        self.numbers.as_slice().iter().sum()
    }

    pub(crate) fn count(&self) -> i32 {
        self.numbers.as_slice().iter().filter(|&&number| number != ERASED).count() as i32
    }
}

/// Rule 1, for discs of `places` numbers that are laid end to end. The discs count from 1.
pub(crate) fn turn<T>(numbers: &mut [T], places: usize, spin: input::Spin) {
    for disc in numbers.chunks_mut(places).skip(spin.divisor - 1).step_by(spin.divisor) {
        if spin.is_anticlockwise {
            disc.rotate_left(spin.distance);
        } else {
            disc.rotate_right(spin.distance);
        }
    }
}
