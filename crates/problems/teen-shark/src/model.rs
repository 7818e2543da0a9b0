//! The rules, written to be read. The numbers are those of `gridlab rules teen-shark`.

use gridkit::{Dir8, Grid, Pos};

use crate::input::{FISH, Fish, SIDE};
use crate::{Answer, Input};

pub(crate) const START: Pos = Pos::new(0, 0);

/// The rules that people read in different ways.
pub(crate) struct Rules {
    pub(crate) blocks_fish: fn(&Sea, Pos) -> bool,
    pub(crate) facing_after: fn(&Swim) -> Dir8,
    pub(crate) prey: fn(&Sea) -> Vec<Pos>,
    pub(crate) worth_trying: fn(&Sea, Vec<Pos>) -> Vec<Pos>,
    pub(crate) final_score: fn(&Sea) -> u32,
    pub(crate) search: fn(&Rules, Sea) -> Hunt,
}

pub(crate) const RULES: Rules = Rules {
    blocks_fish: |sea, cell| cell == sea.shark,
    facing_after: |swim| swim.dir,
    prey: fish_on_ray,
    worth_trying: |_, all| all,
    final_score: Sea::total,
    search,
};

#[derive(Clone)]
pub(crate) struct Sea {
    pub(crate) fish: Grid<Option<Fish>>,
    pub(crate) shark: Pos,
    pub(crate) heading: Dir8,
    /// Where the shark has eaten, and what, in order.
    pub(crate) meals: Vec<(Pos, Fish)>,
}

/// One fish's move.
pub(crate) struct Swim {
    /// The fish before it turned.
    pub(crate) fish: Fish,
    pub(crate) from: Pos,
    pub(crate) dir: Dir8,
}

/// A meal, and every way in which the hunt can go on from it.
pub(crate) struct Hunt {
    /// The sea right after the meal.
    pub(crate) sea: Sea,
    pub(crate) branches: Vec<Hunt>,
    pub(crate) best_total: u32,
}

pub(crate) fn simulate(input: &Input, rules: &Rules) -> Hunt {
    (rules.search)(rules, first_meal(input))
}

/// Rule 1.
fn first_meal(input: &Input) -> Sea {
    let fish = Grid::from_vec(SIDE, SIDE, input.fish.map(Some).to_vec());
    Sea { fish, shark: START, heading: Dir8::Up, meals: Vec::new() }.after_eating(START)
}

/// Rule 2. `watch` sees each move and the sea after it.
pub(crate) fn move_fish(rules: &Rules, sea: &mut Sea, mut watch: impl FnMut(&Swim, &Sea)) {
    for number in 1..=FISH as u8 {
        let Some((from, fish)) = sea.find(number) else { continue };
        let Some(dir) = open_direction(rules, sea, from, fish.dir) else { continue };
        let swim = Swim { fish, from, dir };
        sea.fish[from] = Some(Fish { number, dir: (rules.facing_after)(&swim) });
        sea.fish.swap(from, from.step(dir));
        watch(&swim, sea);
    }
}

/// Rule 2: the first direction, turning anticlockwise, in which a fish can swim.
fn open_direction(rules: &Rules, sea: &Sea, from: Pos, facing: Dir8) -> Option<Dir8> {
    turning(facing).find(|&dir| {
        let next = from.step(dir);
        sea.fish.contains(next) && !(rules.blocks_fish)(sea, next)
    })
}

/// Rule 2: all eight directions, anticlockwise from `facing`.
fn turning(facing: Dir8) -> impl Iterator<Item = Dir8> {
    std::iter::successors(Some(facing), |dir| Some(dir.turned_anticlockwise())).take(8)
}

/// Rule 3.
pub(crate) fn fish_on_ray(sea: &Sea) -> Vec<Pos> {
    sea.ray().filter(|&cell| sea.fish[cell].is_some()).collect()
}

/// Rules 4 and 5. Each branch gets its own copy of the sea.
fn search(rules: &Rules, fed: Sea) -> Hunt {
    let mut sea = fed.clone();
    move_fish(rules, &mut sea, |_, _| {});
    let branches = choices(rules, &sea).map(|cell| search(rules, sea.after_eating(cell)));
    Hunt::new(rules, fed, branches.collect())
}

pub(crate) fn choices(rules: &Rules, sea: &Sea) -> impl Iterator<Item = Pos> + use<> {
    (rules.worth_trying)(sea, (rules.prey)(sea)).into_iter()
}

impl Swim {
    /// The directions that the fish found blocked, in the order in which it tried them.
    pub(crate) fn refused(&self) -> impl Iterator<Item = Dir8> {
        turning(self.fish.dir).take_while(|&dir| dir != self.dir)
    }
}

impl Sea {
    /// The cells ahead of the shark, nearest first.
    pub(crate) fn ray(&self) -> impl Iterator<Item = Pos> {
        self.shark.ray(self.heading).take_while(|&cell| self.fish.contains(cell))
    }

    pub(crate) fn after_eating(&self, cell: Pos) -> Self {
        let mut sea = self.clone();
        let meal = sea.fish[cell].take().expect("the shark lands on a fish");
        (sea.shark, sea.heading) = (cell, meal.dir);
        sea.meals.push((cell, meal));
        sea
    }

    pub(crate) fn total(&self) -> u32 {
        self.meals.iter().map(|(_, fish)| u32::from(fish.number)).sum()
    }

    fn find(&self, number: u8) -> Option<(Pos, Fish)> {
        let mut living = self.fish.positions().filter_map(|cell| Some((cell, self.fish[cell]?)));
        living.find(|(_, fish)| fish.number == number)
    }
}

impl Hunt {
    pub(crate) fn new(rules: &Rules, sea: Sea, branches: Vec<Self>) -> Self {
        let best_branch = branches.iter().map(|branch| branch.best_total).max();
        let best_total = best_branch.unwrap_or_else(|| (rules.final_score)(&sea));
        Self { sea, branches, best_total }
    }

    pub(crate) fn answer(&self) -> Answer {
        Answer { best_total: self.best_total }
    }

    /// This meal and those after it on the way to the best total. Ties go to the nearer fish.
    pub(crate) fn best_line(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |hunt| {
            hunt.branches.iter().find(|branch| branch.best_total == hunt.best_total)
        })
    }

    /// The number of meals in the whole tree.
    pub(crate) fn meal_count(&self) -> usize {
        1 + self.branches.iter().map(Self::meal_count).sum::<usize>()
    }
}
