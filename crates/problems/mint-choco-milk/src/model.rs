//! The rules, written to be read. The numbers are those of `gridlab rules mint-choco-milk`.

use std::cmp::Reverse;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input};

/// A food is a set of these bits.
pub(crate) const MINT: u8 = 1;
pub(crate) const CHOCO: u8 = 2;
pub(crate) const MILK: u8 = 4;
/// The foods in the order of the output.
pub(crate) const MENU: [u8; 7] =
    [MINT | CHOCO | MILK, MINT | CHOCO, MINT | MILK, CHOCO | MILK, MILK, CHOCO, MINT];

#[derive(Clone, Default)]
pub(crate) struct Classroom {
    pub days: u32,
    pub foods: Grid<u8>,
    pub faith: Grid<u32>,
    /// Who has been preached to today.
    pub defends: Grid<bool>,
    pub sums: Vec<[u32; 7]>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Leader {
    pub cell: Pos,
    /// That of the group.
    pub food: u8,
}

/// A leader's preaching, on its way through the room.
#[derive(Clone, Copy)]
pub(crate) struct Sermon {
    pub leader: Leader,
    pub dir: Dir4,
    pub zeal: u32,
    /// The cell that it has reached.
    pub cell: Pos,
}

/// The next student who is preached to.
#[derive(Clone, Copy)]
pub(crate) struct Listener {
    pub cell: Pos,
    pub is_won_over: bool,
}

impl Model for Classroom {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let foods = input.foods.map(|letter| match letter {
            'T' => MINT,
            'C' => CHOCO,
            _ => MILK,
        });
        let defends = foods.map(|_| false);
        Self { days: input.days, foods, faith: input.faith.clone(), defends, ..Self::default() }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while game.turn() < game.days {
            game.next_turn()?;
            game.step(Morning)?;
            let groups = game.step(Group)?;
            let leaders = game.step(Elect { groups: &groups })?;
            game.step(Offer { groups: &groups, leaders: &leaders })?;
            for leader in game.step(Order { leaders })? {
                if let Some(sermon) = game.step(Preach { leader })? {
                    preach(game, sermon)?;
                }
            }
            game.step(Print)?;
            game.step(Night)?;
        }
        Ok(())
    }

    fn output(&self) -> Answer {
        Answer { sums: self.sums.clone() }
    }
}

/// Rules 5 to 7.
fn preach(game: &mut Game<'_, Classroom>, mut sermon: Sermon) -> Played {
    while sermon.zeal > 0
        && let Some(listener) = game.step(Seek { sermon })?
    {
        sermon.cell = listener.cell;
        if !listener.is_won_over {
            return game.step(Weak { sermon });
        }
        sermon.zeal = game.step(Strong { sermon })?;
    }
    Ok(())
}

#[steps]
impl Classroom {
    /// Rule 1.
    #[step(Morning)]
    fn gain_faith(&mut self) {
        self.faith = self.faith.map(|faith| faith + 1);
    }

    /// Rule 2.
    #[step(Group)]
    fn group(&self) -> Vec<Vec<Pos>> {
        self.foods.regions(1)
    }

    /// Rule 2: a leader for each group. Cells compare by row, and then by column.
    #[step(Elect)]
    fn elect(&self, groups: &[Vec<Pos>]) -> Vec<Leader> {
        let best = |group: &Vec<Pos>| {
            let cell = *group.iter().min_by_key(|&&cell| (Reverse(self.faith[cell]), cell))?;
            Some(Leader { cell, food: self.foods[cell] })
        };
        groups.iter().filter_map(best).collect()
    }

    /// Rule 3. What a leader gives to themself changes nothing.
    #[step(Offer)]
    fn offer(&mut self, groups: &[Vec<Pos>], leaders: &[Leader]) {
        for (group, leader) in groups.iter().zip(leaders) {
            self.faith[leader.cell] += group.len() as u32;
            for &member in group {
                self.faith[member] -= 1;
            }
        }
    }

    /// Rule 4.
    #[step(Order)]
    fn order(&self, mut leaders: Vec<Leader>) -> Vec<Leader> {
        leaders
            .sort_by_cached_key(|it| (it.food.count_ones(), Reverse(self.faith[it.cell]), it.cell));
        leaders
    }

    /// Rules 5 and 8.
    #[step(Preach)]
    pub(crate) fn set_out(&mut self, leader: Leader) -> Option<Sermon> {
        let cell = leader.cell;
        if self.defends[cell] {
            return None;
        }
        let faith = std::mem::replace(&mut self.faith[cell], 1);
        Some(Sermon { leader, dir: Dir4::ALL[faith as usize % 4], zeal: faith - 1, cell })
    }

    /// Rule 5: the next student of another food, unless the preaching leaves the room first.
    #[step(Seek)]
    pub(crate) fn seek(&self, sermon: Sermon) -> Option<Listener> {
        let mut ahead = sermon.cell.ray(sermon.dir);
        let cell = ahead.find(|&cell| self.foods.get(cell) != Some(&sermon.leader.food))?;
        Some(Listener { cell, is_won_over: sermon.zeal > *self.faith.get(cell)? })
    }

    /// Rule 6. It returns the zeal that is left.
    #[step(Strong)]
    pub(crate) fn convert(&mut self, sermon: Sermon) -> u32 {
        self.foods[sermon.cell] = sermon.leader.food;
        self.faith[sermon.cell] += 1;
        self.defends[sermon.cell] = true;
        sermon.zeal.saturating_sub(self.faith[sermon.cell])
    }

    /// Rule 7.
    #[step(Weak)]
    pub(crate) fn mix(&mut self, sermon: Sermon) {
        self.foods[sermon.cell] |= sermon.leader.food;
        self.faith[sermon.cell] += sermon.zeal;
        self.defends[sermon.cell] = true;
    }

    /// Rule 8 holds for one day.
    #[step(Night)]
    pub(crate) fn end_day(&mut self) {
        self.defends = self.defends.map(|_| false);
    }

    /// Rule 9.
    #[step(Print)]
    pub(crate) fn add_up(&mut self) {
        let mut sums = [0; 8];
        for (&food, faith) in self.foods.as_slice().iter().zip(self.faith.as_slice()) {
            sums[usize::from(food)] += faith;
        }
        self.sums.push(MENU.map(|food| sums[usize::from(food)]));
    }
}
