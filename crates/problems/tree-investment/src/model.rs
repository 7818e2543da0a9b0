//! The rules, written to be read. The numbers are those of `gridlab rules tree-investment`.

use std::rc::Rc;

use gridkit::{Dir8, Grid};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input};

#[derive(Clone)]
pub(crate) struct Farm {
    pub years: u32,
    pub supply: Rc<Grid<i32>>,
    pub plots: Grid<Plot>,
}

/// What is on one cell.
#[derive(Clone)]
pub(crate) struct Plot {
    pub food: i32,
    /// Youngest first.
    pub trees: Vec<Trees>,
    /// Those that have died this spring.
    pub dead: Vec<Trees>,
}

/// Trees of one age. They are alike, so a count stands for them.
#[derive(Clone, Copy)]
pub(crate) struct Trees {
    pub age: i32,
    pub count: i32,
}

impl Model for Farm {
    type Input = Input;
    type Output = Answer;

    /// Rule 1.
    fn new(input: &Input) -> Self {
        let mut plots = input.supply.map(|_| Plot { food: 5, trees: Vec::new(), dead: Vec::new() });
        for &(cell, age) in &input.trees {
            plots[cell].trees.push(Trees { age, count: 1 });
            plots[cell].trees.sort_by_key(|trees| trees.age);
        }
        let supply = input.supply.clone().into();
        Self { years: input.years, supply, plots }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for _ in 0..game.years {
            game.next_turn()?;
            game.step(Spring)?;
            game.step(Summer)?;
            game.step(Autumn)?;
            game.step(Winter)?;
        }
        game.step(Print)
    }

    /// Rule 6.
    fn output(&self) -> Answer {
        Answer { trees: self.plots.as_slice().iter().map(|plot| count(&plot.trees)).sum() }
    }
}

impl Trees {
    /// Rule 4.
    pub(crate) fn breed(self) -> bool {
        self.age % 5 == 0
    }
}

impl Plot {
    /// Rule 2.
    fn eat(&mut self) {
        self.trees.retain_mut(|trees| {
            let Trees { age, count } = *trees;
            let fed = if age * count <= self.food { count } else { self.food.max(0) / age };
            self.food -= fed * age;
            if fed < count {
                self.dead.push(Trees { age, count: count - fed });
            }
            *trees = Trees { age: age + 1, count: fed };
            fed > 0
        });
    }

    /// Rule 3.
    fn rot(&mut self) {
        self.food += self.dead.drain(..).map(|trees| trees.age / 2 * trees.count).sum::<i32>();
    }
}

#[steps(Print)]
impl Farm {
    /// Rule 2.
    #[step(Spring)]
    fn feed_trees(&mut self) {
        self.on_each_plot(Plot::eat);
    }

    /// Rule 3.
    #[step(Summer)]
    fn rot_dead_trees(&mut self) {
        self.on_each_plot(Plot::rot);
    }

    /// Rule 4.
    #[step(Autumn)]
    fn breed(&mut self) {
        let mut born = self.plots.map(|_| 0);
        for (cell, plot) in self.plots.iter() {
            let parents = plot.trees.iter().filter(|trees| trees.breed());
            let parents: i32 = parents.map(|trees| trees.count).sum();
            if parents == 0 {
                continue;
            }
            for dir in Dir8::ALL {
                if let Some(count) = born.get_mut(cell.step(dir)) {
                    *count += parents;
                }
            }
        }
        for (cell, &count) in born.iter().filter(|&(_, &count)| count > 0) {
            self.plots[cell].trees.insert(0, Trees { age: 1, count });
        }
    }

    /// Rule 5.
    #[step(Winter)]
    pub(crate) fn add_food(&mut self) {
        for (cell, food) in self.supply.iter() {
            self.plots[cell].food += food;
        }
    }

    pub(crate) fn on_each_plot(&mut self, rule: impl Fn(&mut Plot)) {
        self.plots.positions().for_each(|cell| rule(&mut self.plots[cell]));
    }
}

pub(crate) fn count(trees: &[Trees]) -> u32 {
    trees.iter().map(|trees| trees.count as u32).sum()
}
