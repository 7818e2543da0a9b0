//! The rules, written to be read. The numbers are those of `gridlab rules tree-kill`.

use gridkit::{Dir4, Dir8, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, WALL};
use crate::words::text;

/// No cell holds more trees than have been killed, so one more year cannot overflow from here.
pub(crate) const MOST_KILLED: i64 = 100_000_000_000_000;

#[derive(Clone, Default)]
pub(crate) struct Forest {
    pub last_year: u32,
    pub reach: usize,
    pub lasting: u32,

    /// The trees on each cell, or `WALL`.
    pub trees: Grid<i64>,
    /// The last year in which each cell has herbicide.
    pub herbicide: Grid<u32>,
    pub killed: i64,
}

impl Model for Forest {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        Self {
            last_year: input.years,
            reach: input.reach,
            lasting: input.lasting,
            trees: input.cells.map(|&trees| trees.into()),
            herbicide: input.cells.map(|_| 0),
            ..Self::default()
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for year in 1..=game.last_year {
            game.next_turn()?;
            game.step(Grow)?;
            game.step(Breed { year })?;
            let target = game.step(Choose)?;
            let covered = game.step(Spread { target })?;
            game.step(Spray { covered: &covered, year })?;
            if game.killed > MOST_KILLED {
                return game.give_up(text::TOO_MANY);
            }
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { killed: self.killed }
    }
}

#[steps(Print)]
impl Forest {
    /// Rule 1. Growth does not change which cells have trees, so it needs no copy.
    #[step(Grow)]
    fn grow(&mut self) {
        self.trees.positions().for_each(|cell| {
            if self.has_trees(cell) {
                let sides = Dir4::ALL.map(|dir| i64::from(self.has_trees(cell.step(dir))));
                self.trees[cell] += sides.iter().sum::<i64>();
            }
        });
    }

    /// Rule 2. Seeds go into a copy, so that new trees neither breed nor take up room.
    #[step(Breed)]
    fn breed(&mut self, year: u32) {
        let mut next = self.trees.clone();
        self.woods().for_each(|cell| {
            let room = self.room_around(cell, year).count() as i64;
            if room > 0 {
                self.room_around(cell, year).for_each(|side| next[side] += self.trees[cell] / room);
            }
        });
        self.trees = next;
    }

    /// Rule 2: the neighbours with no wall, trees or herbicide.
    #[inline]
    pub(crate) fn room_around(&self, cell: Pos, year: u32) -> impl Iterator<Item = Pos> {
        let sides = Dir4::ALL.map(|dir| cell.step(dir));
        sides
            .into_iter()
            .filter(move |&it| self.trees.get(it) == Some(&0) && !self.has_herbicide(it, year))
    }

    /// Rule 3. It returns the cell to spray. Of equal keys, `min_by_key` returns the first.
    #[step(Choose)]
    fn choose(&self) -> Option<Pos> {
        self.woods().min_by_key(|&cell| -self.toll(cell))
    }

    /// Rule 4: the trees that die if `cell`, which has some, is sprayed.
    pub(crate) fn toll(&self, cell: Pos) -> i64 {
        let diagonals = Dir8::DIAGONALS.map(|dir| self.trees_along(cell, dir).sum::<i64>());
        self.trees[cell] + diagonals.iter().sum::<i64>()
    }

    /// Rule 4: the trees of each cell on a diagonal, up to the first cell that has none.
    #[inline]
    fn trees_along(&self, cell: Pos, dir: Dir8) -> impl Iterator<Item = i64> {
        let cells = (0..self.reach as i32).map(move |passed| cell.steps(dir, passed + 1));
        cells.map_while(|cell| self.trees.get(cell).copied().filter(|&trees| trees > 0))
    }

    /// Rule 4. It returns the cells that are covered, with those that stop the herbicide.
    #[step(Spread)]
    fn spread(&self, target: Option<Pos>) -> Vec<Pos> {
        let Some(target) = target else { return Vec::new() };
        let mut covered = vec![target];
        for dir in Dir8::DIAGONALS {
            let length = self.reach.min(self.trees_along(target, dir).count() + 1);
            covered.extend(target.ray(dir).take(length).filter(|&it| self.trees.contains(it)));
        }
        covered
    }

    /// Rules 4 and 5. Herbicide changes nothing on a wall.
    #[step(Spray)]
    fn spray(&mut self, covered: &[Pos], year: u32) {
        for &cell in covered {
            if self.trees[cell] != WALL {
                self.killed += std::mem::take(&mut self.trees[cell]);
                self.herbicide[cell] = year + self.lasting;
            }
        }
    }

    /// The cells with trees, in reading order.
    pub(crate) fn woods(&self) -> impl Iterator<Item = Pos> {
        self.trees.positions().filter(|&cell| self.has_trees(cell))
    }

    #[inline]
    pub(crate) fn has_trees(&self, cell: Pos) -> bool {
        self.trees.get(cell).is_some_and(|&trees| trees > 0)
    }

    #[inline]
    pub(crate) fn has_herbicide(&self, cell: Pos, year: u32) -> bool {
        self.herbicide[cell] >= year.max(1)
    }
}
