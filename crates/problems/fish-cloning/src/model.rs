//! The rules, written to be read. The numbers are those of `gridlab rules fish-cloning`.
//!
//! On Codetree the shark is Pac-Man, a fish is a monster, a copy an egg, and a smell a corpse.

use std::cmp::Reverse;
use std::iter;

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::{Dir8, Grid, Pos};
use problemkit::{Edition, Game, Model, Played, steps};

use crate::input::{Answer, Input, SIDE};
use crate::words::text;

/// Rule 3.
pub(crate) const ORDER: [Dir4; 4] = [Up, Left, Down, Right];
/// Rule 5.
pub(crate) const FRESH_SMELL: u32 = 3;
/// With more fish than this, another turn might overflow.
pub(crate) const COUNTLESS: u64 = 10_u64.pow(18);

/// How many fish on each cell face each direction.
pub(crate) type Shoals = Grid<[u64; 8]>;

/// The three cells that the shark enters.
pub(crate) type Path = [Pos; 3];

#[derive(Clone)]
pub(crate) struct Pond {
    pub edition: Edition,
    pub turns: u32,
    /// Rule 3.
    pub order: [Dir4; 4],
    /// Rule 5: a smell fades in the turn that leaves it, and in the two that it blocks.
    pub fresh_smell: u32,

    pub fish: Shoals,
    pub shark: Pos,
    pub smells: Grid<u32>,
}

impl Model for Pond {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let mut fish = Grid::new(SIDE, SIDE, [0; 8]);
        input.fish.iter().for_each(|&(cell, dir)| fish[cell][dir as usize] += 1);
        Self {
            edition: input.edition,
            turns: input.turns,
            order: ORDER,
            fresh_smell: FRESH_SMELL,
            fish,
            shark: input.shark,
            smells: Grid::new(SIDE, SIDE, 0),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for _ in 0..game.turns {
            game.next_turn()?;
            let copies = game.step(Copy)?;
            game.step(Swim)?;
            let path = game.step(Choose)?;
            game.step(Hunt { path })?;
            game.step(Fade)?;
            game.step(Hatch { copies: &copies })?;
            if game.output().fish > COUNTLESS {
                return game.give_up(text::COUNTLESS);
            }
        }
        game.step(Print)
    }

    /// Rule 7.
    fn output(&self) -> Answer {
        Answer { fish: self.fish.as_slice().as_flattened().iter().sum() }
    }
}

#[steps(Print)]
impl Pond {
    /// Rule 1.
    #[step(Copy)]
    fn copy(&self) -> Shoals {
        self.fish.clone()
    }

    /// Rule 2.
    #[step(Swim)]
    pub(crate) fn swim(&mut self) {
        let mut moved = Grid::new(SIDE, SIDE, [0; 8]);
        for (cell, dir, count) in shoals(&self.fish) {
            let (cell, dir) = self.way(cell, dir).map_or((cell, dir), |way| (cell.step(way), way));
            moved[cell][dir as usize] += count;
        }
        self.fish = moved;
    }

    /// Rule 2: the direction in which a fish moves, if it can.
    pub(crate) fn way(&self, cell: Pos, dir: Dir8) -> Option<Dir8> {
        let is_open = |next| next != self.shark && self.smells.get(next) == Some(&0);
        let dirs = iter::successors(Some(dir), |dir| Some(dir.turned_anticlockwise()));
        dirs.take(8).find(|&dir| is_open(cell.step(dir)))
    }

    /// Rule 3.
    #[step(Choose)]
    pub(crate) fn choose(&self) -> Option<Path> {
        self.best_of(self.paths())
    }

    /// Rule 3: every path, in dictionary order.
    pub(crate) fn paths(&self) -> impl Iterator<Item = Path> {
        let next = |cell: Pos| {
            self.order.map(|dir| cell.step(dir)).into_iter().filter(|&it| self.fish.contains(it))
        };
        next(self.shark)
            .flat_map(move |a| next(a).flat_map(move |b| next(b).map(move |c| [a, b, c])))
    }

    /// Rule 3. Of equal keys, `min_by_key` returns the first.
    pub(crate) fn best_of(&self, paths: impl Iterator<Item = Path>) -> Option<Path> {
        paths.min_by_key(|&path| Reverse(self.meal(path)))
    }

    /// Rule 3. Only the third cell can be one that the path has entered before.
    pub(crate) fn meal(&self, [a, b, c]: Path) -> u64 {
        self.count(a) + self.count(b) + if c == a { 0 } else { self.count(c) }
    }

    /// Rule 4.
    #[step(Hunt)]
    fn hunt(&mut self, path: Option<Path>) {
        for cell in path.into_iter().flatten() {
            self.shark = cell;
            if self.count(cell) > 0 {
                (self.fish[cell], self.smells[cell]) = ([0; 8], self.fresh_smell);
            }
        }
    }

    /// Rule 5.
    #[step(Fade)]
    fn fade(&mut self) {
        self.smells = self.smells.map(|left| left.saturating_sub(1));
    }

    /// Rule 6.
    #[step(Hatch)]
    fn hatch(&mut self, copies: &Shoals) {
        shoals(copies).for_each(|(cell, dir, count)| self.fish[cell][dir as usize] += count);
    }

    pub(crate) fn count(&self, cell: Pos) -> u64 {
        self.fish[cell].iter().sum()
    }
}

/// Each cell and direction that has fish, with their number.
pub(crate) fn shoals(fish: &Shoals) -> impl Iterator<Item = (Pos, Dir8, u64)> {
    let all = fish
        .iter()
        .flat_map(|(cell, counts)| Dir8::ALL.map(|dir| (cell, dir, counts[dir as usize])));
    all.filter(|&(.., count)| count > 0)
}
