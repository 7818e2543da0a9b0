//! The rules, written to be read. The numbers are those of `gridlab rules fishbowls`.
//!
//! Every game ends: each round raises the fewest fish in a bowl, and none raises the most.

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input};

#[derive(Clone, Default)]
pub(crate) struct Shelf {
    pub goal: i32,
    pub bowls: Vec<Bowl>,
    /// The size of the pile at the left end. In a plain row, that is the first bowl.
    pub width: i32,
    pub height: i32,
    /// The number of bowls on the floor.
    pub length: i32,
    /// The answer, once the tidying is over.
    pub rounds: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Bowl {
    pub fish: i32,
    /// Row 0 is the floor, and rows count upwards.
    pub place: Pos,
}

impl Model for Shelf {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let bowl = |(&fish, col)| Bowl { fish, place: Pos::new(0, col) };
        let bowls = input.fish.iter().zip(0..).map(bowl).collect();
        let length = input.fish.len() as i32;
        Self { goal: input.goal, bowls, width: 1, height: 1, length, ..Self::default() }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while !game.step(Check)? {
            game.next_turn()?;
            game.step(Add)?;
            while game.step(Roll)? {}
            game.step(Share)?;
            game.step(LineUp)?;
            game.step(Fold)?;
            game.step(Fold)?;
            game.step(Share)?;
            game.step(LineUp)?;
        }
        game.step(Print { rounds: game.turn() })
    }

    fn output(&self) -> Answer {
        Answer { rounds: self.rounds }
    }
}

#[steps]
impl Shelf {
    /// Rule 1.
    #[step(Add)]
    fn add(&mut self) {
        let fewest = self.fewest();
        self.bowls.iter_mut().filter(|bowl| bowl.fish == fewest).for_each(|bowl| bowl.fish += 1);
    }

    /// Rule 2. The pile's left column becomes its top layer, and its top layer the right column.
    /// It returns whether the new pile can be rolled again.
    #[step(Roll)]
    pub(crate) fn roll(&mut self) -> bool {
        let width = self.width;
        self.lift(width, |place| Pos::new(width - place.col, place.row));
        (self.width, self.height) = (self.height, width + 1);
        self.height <= self.tail()
    }

    /// Rule 3.
    #[step(Share)]
    fn share(&mut self) {
        let before = self.fish_by_place();
        for Bowl { fish, place } in &mut self.bowls {
            let neighbours =
                Dir4::ALL.into_iter().filter_map(|dir| *before.get(place.step(dir))?);
            // Division rounds towards 0, so one bowl gains what the other loses.
            *fish += neighbours.map(|other| (other - *fish) / 5).sum::<i32>();
        }
    }

    /// Rule 4.
    #[step(LineUp)]
    pub(crate) fn line_up(&mut self) {
        let mut row = self.bowls.clone();
        for &Bowl { fish, place } in &self.bowls {
            let piled = place.col.min(self.width);
            let col = piled * self.height + (place.col - piled) + place.row;
            row[col as usize] = Bowl { fish, place: Pos::new(0, col) };
        }
        (self.width, self.height, self.length) = (1, 1, row.len() as i32);
        self.bowls = row;
    }

    /// Rule 5.
    #[step(Fold)]
    pub(crate) fn fold(&mut self) {
        let (half, height) = (self.length / 2, 2 * self.height);
        self.lift(half, |place| Pos::new(height - 1 - place.row, half - 1 - place.col));
        (self.width, self.height) = (half, height);
    }

    /// Rule 6: whether the bowls are even enough.
    #[step(Check)]
    fn check(&self) -> bool {
        self.spread() <= self.goal
    }

    /// Rule 6.
    #[step(Print)]
    fn finish(&mut self, rounds: u32) {
        self.rounds = rounds;
    }

    /// Takes the first `columns` off the floor, and puts each of their bowls at its `new_place`.
    fn lift(&mut self, columns: i32, new_place: impl Fn(Pos) -> Pos) {
        for Bowl { place, .. } in &mut self.bowls {
            let is_lifted = place.col < columns;
            *place = if is_lifted { new_place(*place) } else { *place - Pos::new(0, columns) };
        }
        self.length -= columns;
    }

    pub(crate) fn fish_by_place(&self) -> Grid<Option<i32>> {
        let mut fish = Grid::new(self.height as usize, self.length as usize, None);
        self.bowls.iter().for_each(|bowl| fish[bowl.place] = Some(bowl.fish));
        fish
    }

    /// The number of bowls to the right of the pile.
    pub(crate) fn tail(&self) -> i32 {
        self.length - self.width
    }

    pub(crate) fn fewest(&self) -> i32 {
        self.bowls.iter().map(|bowl| bowl.fish).min().unwrap_or(0)
    }

    pub(crate) fn spread(&self) -> i32 {
        self.bowls.iter().map(|bowl| bowl.fish).max().unwrap_or(0) - self.fewest()
    }
}
