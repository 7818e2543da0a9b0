//! The rules, written to be read. The numbers are those of `gridlab rules adult-shark`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, Orders};

/// Rule 5.
pub(crate) const MOST_TURNS: u32 = 1000;

#[derive(Clone)]
pub(crate) struct Sea {
    pub duration: u32,
    pub orders: Rc<[Orders]>,
    /// Rule 5.
    pub most_turns: u32,
    /// Those in play, by number.
    pub sharks: Vec<Shark>,
    /// The last scent left on each cell. It may have run out.
    pub scents: Grid<Scent>,
    /// All scents fade alike, so one clock counts for them all.
    pub clock: u32,
    /// The answer, once the game is over.
    pub winning_turn: Option<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Shark {
    pub number: usize,
    pub cell: Pos,
    pub dir: Dir4,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Scent {
    pub owner: usize,
    /// It is gone when the clock gets here.
    pub ends: u32,
}

impl Model for Sea {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let shark = |(cell, &number): (Pos, &usize)| {
            (number > 0).then(|| Shark { number, cell, dir: input.dirs[number - 1] })
        };
        let mut sharks: Vec<_> = input.cells.iter().filter_map(shark).collect();
        sharks.sort_by_key(|shark| shark.number);
        Self {
            duration: input.duration,
            orders: input.orders[..].into(),
            most_turns: MOST_TURNS,
            sharks,
            scents: input.cells.map(|_| Scent::default()),
            clock: 0,
            winning_turn: None,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        game.step(FirstScents)?;
        while game.sharks.len() > 1 && game.turn() < game.most_turns {
            game.next_turn()?;
            game.step(Swim)?;
            game.step(Expel)?;
            game.step(Fade)?;
            game.step(Mark)?;
        }
        game.step(Print { turns: game.turn() })
    }

    fn output(&self) -> Answer {
        Answer { turns: self.winning_turn }
    }
}

#[steps]
impl Sea {
    /// Rule 1.
    #[step(FirstScents)]
    fn leave_first_scents(&mut self) {
        self.mark();
    }

    /// Rule 2. No scent changes here, so the sharks may as well move one by one.
    #[step(Swim)]
    pub(crate) fn swim(&mut self) {
        for index in 0..self.sharks.len() {
            self.go(index, self.choice(self.sharks[index]));
        }
    }

    /// Rule 2. There is always one: the cell that a shark has left is its own, or free again.
    pub(crate) fn choice(&self, shark: Shark) -> Option<Dir4> {
        let mut to_own_scent = None;
        for dir in self.order(shark) {
            match self.scents.get(shark.cell.step(dir)) {
                Some(scent) if scent.ends <= self.clock => return Some(dir),
                Some(scent) if scent.owner == shark.number => {
                    to_own_scent = to_own_scent.or(Some(dir));
                }
                _ => {}
            }
        }
        to_own_scent
    }

    /// Rule 3. The sharks are in the order of their numbers, so the first on a cell stays.
    /// It returns those that are out.
    #[step(Expel)]
    pub(crate) fn expel(&mut self) -> Vec<Shark> {
        let mut taken = Grid::new(self.scents.rows(), self.scents.cols(), false);
        let is_second = |shark: &mut Shark| std::mem::replace(&mut taken[shark.cell], true);
        self.sharks.extract_if(.., is_second).collect()
    }

    /// Rule 4.
    #[step(Fade)]
    pub(crate) fn fade(&mut self) {
        self.clock += 1;
    }

    /// Rule 4.
    #[step(Mark)]
    pub(crate) fn mark(&mut self) {
        for shark in &self.sharks {
            self.scents[shark.cell] =
                Scent { owner: shark.number, ends: self.clock + self.duration };
        }
    }

    /// Rule 5.
    #[step(Print)]
    fn finish(&mut self, turns: u32) {
        self.winning_turn = (self.sharks.len() == 1).then_some(turns);
    }

    pub(crate) fn go(&mut self, index: usize, dir: Option<Dir4>) {
        if let (shark, Some(dir)) = (&mut self.sharks[index], dir) {
            (shark.cell, shark.dir) = (shark.cell.step(dir), dir);
        }
    }

    pub(crate) fn order(&self, shark: Shark) -> [Dir4; 4] {
        self.orders[shark.number - 1][shark.dir as usize]
    }

    /// Whether the next cell is in the grid and has the scent of `owner`, or none for `None`.
    pub(crate) fn leads_to(&self, shark: Shark, dir: Dir4, owner: Option<usize>) -> bool {
        let next = shark.cell.step(dir);
        self.scents.contains(next) && self.owner(next) == owner
    }

    /// The shark whose scent is on `cell`.
    pub(crate) fn owner(&self, cell: Pos) -> Option<usize> {
        (self.turns_left(cell) > 0).then_some(self.scents[cell].owner)
    }

    pub(crate) fn turns_left(&self, cell: Pos) -> u32 {
        self.scents[cell].ends.saturating_sub(self.clock)
    }
}
