//! The rules, written to be read. The numbers are those of `gridlab rules gears`.

use std::array;
use std::rc::Rc;

use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, GEARS, Input, Order, TEETH};

pub(crate) const RIGHT_TOOTH: usize = 2;
pub(crate) const LEFT_TOOTH: usize = 6;
/// Rule 4.
pub(crate) const POINTS: [u32; GEARS] = [1, 2, 4, 8];

#[derive(Clone)]
pub(crate) struct Train {
    /// Whether each tooth is a south pole, clockwise from the top.
    pub gears: [[bool; TEETH]; GEARS],
    pub orders: Rc<[Order]>,
    /// The gear that this turn's order names.
    pub driver: usize,
    /// How each gear goes in this turn: 1, -1, or 0 if it stays.
    pub spins: [i32; GEARS],
    /// A gear's own tooth and its neighbour's, towards the left and towards the right.
    pub contacts: [[usize; 2]; 2],
    pub points: [u32; GEARS],
    pub score: u32,
}

impl Model for Train {
    type Input = Input;
    type Output = Answer;

    fn new(Input { poles, orders }: &Input) -> Self {
        let teeth = |gear| array::from_fn(|tooth| poles.as_slice()[gear * TEETH + tooth] == '1');
        Self {
            gears: array::from_fn(teeth),
            orders: orders.as_slice().into(),
            driver: 0,
            spins: [0; GEARS],
            contacts: [[LEFT_TOOTH, RIGHT_TOOTH], [RIGHT_TOOTH, LEFT_TOOTH]],
            points: POINTS,
            score: 0,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for &Order { gear, spin } in &*Rc::clone(&game.orders) {
            game.next_turn()?;
            game.step(Drive { gear, spin })?;
            for to in (0..gear).rev() {
                if !game.step(Pass { from: to + 1, to })? {
                    break;
                }
            }
            for to in gear + 1..GEARS {
                if !game.step(Pass { from: to - 1, to })? {
                    break;
                }
            }
            game.step(Rotate)?;
        }
        game.step(Score)
    }

    fn output(&self) -> Answer {
        Answer { score: self.score }
    }
}

#[steps]
impl Train {
    /// Rule 1.
    #[step(Drive)]
    fn drive(&mut self, gear: usize, spin: i32) {
        (self.driver, self.spins) = (gear, [0; GEARS]);
        self.spins[gear] = spin;
    }

    /// Rule 2. It returns whether gear `to` will turn.
    #[step(Pass)]
    fn pass(&mut self, from: usize, to: usize) -> bool {
        self.pass_if(self.poles_differ(from, to), from, to)
    }

    pub(crate) fn contact(&self, from: usize, to: usize) -> [usize; 2] {
        self.contacts[usize::from(to > from)]
    }

    pub(crate) fn poles_differ(&self, from: usize, to: usize) -> bool {
        let [own, other] = self.contact(from, to);
        self.gears[from][own] != self.gears[to][other]
    }

    pub(crate) fn pass_if(&mut self, turns: bool, from: usize, to: usize) -> bool {
        if turns {
            self.spins[to] = -self.spins[from];
        }
        turns
    }

    /// Rule 3.
    #[step(Rotate)]
    fn rotate(&mut self) {
        for (teeth, spin) in self.gears.iter_mut().zip(self.spins) {
            match spin {
                1 => teeth.rotate_right(1),
                -1 => teeth.rotate_left(1),
                _ => {}
            }
        }
    }

    /// Rule 4.
    #[step(Score)]
    fn score(&mut self) {
        self.score = (0..GEARS).filter(|&gear| self.gears[gear][0]).map(|it| self.points[it]).sum();
    }
}
