//! The rules, written to be read. The numbers are those of `gridlab rules baby-shark`.

use gridkit::{Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, SHARK};

#[derive(Clone)]
pub(crate) struct Sea {
    /// The size of each fish, and 0 where there is none.
    pub fish: Grid<u8>,
    pub shark: Pos,
    pub size: u32,
    /// The fish eaten since the shark last grew.
    pub eaten: u32,
    pub time: u32,
}

/// The largest fish that the shark can pass, and the largest that it can eat.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub passes: u32,
    pub eats: u32,
}

impl Model for Sea {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let shark = input.cells.position(|&cell| cell == SHARK).expect("an input has a shark");
        Self {
            fish: input.cells.map(|&cell| if cell == SHARK { 0 } else { cell }),
            shark,
            size: 2,
            eaten: 0,
            time: 0,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        loop {
            game.next_turn()?;
            let Some((distance, nearest)) = game.step(Search { reach: game.reach() })? else {
                return game.step(Print);
            };
            let prey = game.step(Choose { nearest: &nearest })?;
            game.step(Eat { prey, distance })?;
            game.step(Grow)?;
        }
    }

    fn output(&self) -> Answer {
        Answer { seconds: self.time }
    }
}

#[steps(Print)]
impl Sea {
    /// Rules 1 and 2.
    pub(crate) fn reach(&self) -> Reach {
        Reach { passes: self.size, eats: self.size - 1 }
    }

    pub(crate) fn is_open(&self, cell: Pos, reach: Reach) -> bool {
        u32::from(self.fish[cell]) <= reach.passes
    }

    pub(crate) fn is_food(&self, cell: Pos, reach: Reach) -> bool {
        self.fish[cell] > 0 && u32::from(self.fish[cell]) <= reach.eats
    }

    /// Rule 2: the least distance to a fish that it can eat, and all such fish at that distance.
    #[step(Search)]
    fn search(&self, reach: Reach) -> Option<(u32, Vec<Pos>)> {
        self.fish.nearest(self.shark, |at| self.is_open(at, reach), |at| self.is_food(at, reach))
    }

    /// Rule 3. Cells compare by row, and then by column.
    #[step(Choose)]
    #[expect(clippy::unused_self, reason = "every step is a method of the state")]
    fn choose(&self, nearest: &[Pos]) -> Pos {
        *nearest.iter().min().expect("the hunt ends when there is no fish")
    }

    /// Rule 4.
    #[step(Eat)]
    pub(crate) fn eat(&mut self, prey: Pos, distance: u32) {
        self.time += distance;
        self.shark = prey;
        self.fish[prey] = 0;
        self.eaten += 1;
    }

    /// Rule 5.
    #[step(Grow)]
    pub(crate) fn grow(&mut self) {
        if self.eaten == self.size {
            self.size += 1;
            self.eaten = 0;
        }
    }
}
