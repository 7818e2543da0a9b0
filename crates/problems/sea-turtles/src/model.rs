//! The rules, written to be read. The numbers are those of `gridlab rules sea-turtles`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played};

use crate::input::{Answer, CORAL, Input, haven};
use crate::words::Step;

#[derive(Clone, Default)]
pub(crate) struct Sea {
    pub last_turn: u32,
    pub step_order: [Dir4; 4],
    pub deadly_heat: i32,
    pub floor: Rc<Grid<u8>>,

    pub turn: u32,
    pub turtles: Vec<Turtle>,
    /// The cells with coral, a turtle or a fossil.
    pub is_blocked: Grid<bool>,
    /// The turtle that is moving, and its way to the haven. That is empty if there is none.
    pub turtle: usize,
    pub route: Vec<Pos>,
    pub volcanoes: Vec<Volcano>,
    /// The volcanoes that are about to give off their heat.
    pub erupting: Vec<usize>,
    pub heat: Grid<i32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turtle {
    pub cell: Pos,
    pub arrival: Option<u32>,
    pub is_fossil: bool,
}

impl Turtle {
    pub(crate) fn swims(&self) -> bool {
        self.arrival.is_none() && !self.is_fossil
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Volcano {
    pub cell: Pos,
    pub threshold: i32,
    pub pressure: i32,
    /// In this turn.
    pub has_erupted: bool,
}

impl Model for Sea {
    type Input = Input;
    type Output = Answer;
    type Step = Step;

    fn new(input: &Input) -> Self {
        let turtle = |&cell| Turtle { cell, arrival: None, is_fossil: false };
        let volcano =
            |&(cell, threshold)| Volcano { cell, threshold, pressure: 0, has_erupted: false };
        let mut is_blocked = input.sea.map(|&cell| cell == CORAL);
        input.turtles.iter().for_each(|&cell| is_blocked[cell] = true);
        Self {
            last_turn: 100,
            step_order: [Dir4::Right, Dir4::Down, Dir4::Left, Dir4::Up],
            deadly_heat: 20,
            floor: Rc::new(input.sea.clone()),
            turtles: input.turtles.iter().map(turtle).collect(),
            is_blocked,
            volcanoes: input.volcanoes.iter().map(volcano).collect(),
            heat: input.sea.map(|_| 0),
            ..Self::default()
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while game.turn < game.last_turn && game.turtles.iter().any(Turtle::swims) {
            game.next_turn()?;
            game.turn = game.turn();
            for turtle in 0..game.turtles.len() {
                if game.turtles[turtle].swims() {
                    game.turtle = turtle;
                    game.step(Step::Plan, |sea| sea.plan(|sea, cell| sea.is_blocked[cell]))?;
                    game.step(Step::Swim, Self::swim)?;
                }
            }
            game.step(Step::Pressure, Self::raise_pressure)?;
            while !game.erupting.is_empty() {
                game.step(Step::Erupt, |sea| sea.erupt_all(Self::erupt))?;
                game.step(Step::Chain, Self::find_erupting)?;
            }
            game.step(Step::Fossil, Self::fossilise)?;
            game.step(Step::Reset, Self::reset)?;
        }
        game.show(Step::Print)
    }

    fn output(&self) -> Answer {
        Answer { arrivals: self.turtles.iter().map(|turtle| turtle.arrival).collect() }
    }
}

impl Sea {
    /// Rule 1.
    pub(crate) fn plan(&mut self, blocks: impl Fn(&Self, Pos) -> bool) {
        let (start, haven) = (self.turtles[self.turtle].cell, haven(&self.floor));
        let is_open = |cell: Pos| self.floor.contains(cell) && !blocks(self, cell);
        let moves = |cell: Pos| {
            self.step_order.iter().map(move |&dir| cell.step(dir)).filter(|&next| is_open(next))
        };
        let route = self.straight_route(start, is_open);
        self.route =
            route.or_else(|| self.floor.shortest_path(start, haven, moves)).unwrap_or_default();
    }

    /// The first path that only goes right and down. None is shorter, and it is quick to find.
    fn straight_route(&self, start: Pos, is_open: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let onwards = self.step_order.iter().filter(|dir| matches!(dir, Dir4::Right | Dir4::Down));
        let (mut route, mut is_dead_end) = (Vec::new(), self.floor.map(|_| false));
        while route.last() != Some(&haven(&self.floor)) {
            let cell = route.last().copied().unwrap_or(start);
            let mut steps = onwards.clone().map(|&dir| cell.step(dir));
            match steps.find(|&next| is_open(next) && !is_dead_end[next]) {
                Some(next) => route.push(next),
                None => is_dead_end[route.pop()?] = true,
            }
        }
        Some(route)
    }

    /// Rule 2.
    fn swim(&mut self) {
        let (Some(&next), turtle) = (self.route.first(), &mut self.turtles[self.turtle]) else {
            return;
        };
        self.is_blocked[turtle.cell] = false;
        turtle.cell = next;
        if next == haven(&self.floor) {
            turtle.arrival = Some(self.turn);
        } else {
            self.is_blocked[next] = true;
        }
    }

    /// Rule 3.
    fn raise_pressure(&mut self) {
        self.volcanoes.iter_mut().for_each(|volcano| volcano.pressure += 10);
        self.find_erupting();
    }

    /// Rules 3 and 5. Before the turn's first eruption there is no heat.
    fn find_erupting(&mut self) {
        self.erupting = (0..self.volcanoes.len()).filter(|&index| self.is_ready(index)).collect();
    }

    pub(crate) fn is_ready(&self, index: usize) -> bool {
        let Volcano { cell, threshold, pressure, has_erupted } = self.volcanoes[index];
        !has_erupted && pressure + self.heat[cell] >= threshold
    }

    pub(crate) fn erupt_all(&mut self, erupt: fn(&mut Self, Volcano)) {
        for index in std::mem::take(&mut self.erupting) {
            self.volcanoes[index].has_erupted = true;
            erupt(self, self.volcanoes[index]);
        }
    }

    /// Rule 4.
    pub(crate) fn erupt(&mut self, volcano: Volcano) {
        self.heat[volcano.cell] += volcano.threshold;
        for dir in Dir4::ALL {
            let mut heat = volcano.threshold;
            for cell in volcano.cell.ray(dir) {
                heat /= 2;
                if heat == 0 || matches!(self.floor.get(cell), None | Some(&CORAL)) {
                    break;
                }
                self.heat[cell] += heat;
            }
        }
    }

    /// Rule 6.
    fn fossilise(&mut self) {
        for turtle in self.turtles.iter_mut().filter(|turtle| turtle.swims()) {
            turtle.is_fossil = self.heat[turtle.cell] >= self.deadly_heat;
        }
    }

    /// Rule 7.
    pub(crate) fn reset(&mut self) {
        self.heat = self.heat.map(|_| 0);
        for volcano in self.volcanoes.iter_mut().filter(|volcano| volcano.has_erupted) {
            (volcano.pressure, volcano.has_erupted) = (0, false);
        }
    }
}
