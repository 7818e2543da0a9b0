//! The rules, written to be read. The numbers are those of `gridlab rules sea-turtles`.

use std::rc::Rc;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, CORAL, Input, haven};

#[derive(Clone)]
pub(crate) struct Sea {
    pub last_turn: u32,
    pub step_order: [Dir4; 4],
    pub deadly_heat: i32,
    pub floor: Rc<Grid<u8>>,

    pub turtles: Vec<Turtle>,
    /// The cells with coral, a turtle or a fossil.
    pub is_blocked: Grid<bool>,
    pub volcanoes: Vec<Volcano>,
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
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while game.turn() < game.last_turn && game.turtles.iter().any(Turtle::swims) {
            game.next_turn()?;
            for turtle in 0..game.turtles.len() {
                if game.turtles[turtle].swims() {
                    let route = game.step(Plan { turtle })?;
                    game.step(Swim { turtle, route: &route, turn: game.turn() })?;
                }
            }
            let mut ready = game.step(Pressure)?;
            while !ready.is_empty() {
                game.step(Erupt { volcanoes: &ready })?;
                ready = game.step(Chain)?;
            }
            game.step(Fossil)?;
            game.step(Reset)?;
        }
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { arrivals: self.turtles.iter().map(|turtle| turtle.arrival).collect() }
    }
}

#[steps(Print)]
impl Sea {
    /// Rule 1. It returns the turtle's way to the haven, which is empty if there is none.
    #[step(Plan)]
    pub(crate) fn plan(&self, turtle: usize) -> Vec<Pos> {
        let (start, haven) = (self.turtles[turtle].cell, haven(&self.floor));
        let moves = |cell: Pos| {
            self.step_order
                .iter()
                .map(move |&dir| cell.step(dir))
                .filter(|&next| self.is_open(next))
        };
        let route = self.straight_route(start);
        route.or_else(|| self.floor.shortest_path(start, haven, moves)).unwrap_or_default()
    }

    #[inline]
    fn is_open(&self, cell: Pos) -> bool {
        self.is_blocked.get(cell) == Some(&false)
    }

    /// The first path that only goes right and down. None is shorter, and it is quick to find.
    fn straight_route(&self, start: Pos) -> Option<Vec<Pos>> {
        let onwards = self.step_order.iter().filter(|dir| matches!(dir, Dir4::Right | Dir4::Down));
        let (mut route, mut is_dead_end) = (Vec::new(), self.floor.map(|_| false));
        while route.last() != Some(&haven(&self.floor)) {
            let cell = route.last().copied().unwrap_or(start);
            let mut steps = onwards.clone().map(|&dir| cell.step(dir));
            match steps.find(|&next| self.is_open(next) && !is_dead_end[next]) {
                Some(next) => route.push(next),
                None => is_dead_end[route.pop()?] = true,
            }
        }
        Some(route)
    }

    /// Rule 2.
    #[step(Swim)]
    pub(crate) fn swim(&mut self, turtle: usize, route: &[Pos], turn: u32) {
        let (Some(&next), turtle) = (route.first(), &mut self.turtles[turtle]) else {
            return;
        };
        self.is_blocked[turtle.cell] = false;
        turtle.cell = next;
        if next == haven(&self.floor) {
            turtle.arrival = Some(turn);
        } else {
            self.is_blocked[next] = true;
        }
    }

    /// Rule 3. It returns the volcanoes that erupt. Before the first eruption there is no heat.
    #[step(Pressure)]
    pub(crate) fn raise_pressure(&mut self) -> Vec<usize> {
        self.volcanoes.iter_mut().for_each(|volcano| volcano.pressure += 10);
        self.ready_volcanoes()
    }

    /// Rule 5. It returns the volcanoes that erupt next.
    #[step(Chain)]
    pub(crate) fn ready_volcanoes(&self) -> Vec<usize> {
        (0..self.volcanoes.len()).filter(|&index| self.is_ready(index)).collect()
    }

    pub(crate) fn is_ready(&self, index: usize) -> bool {
        let Volcano { cell, threshold, pressure, has_erupted } = self.volcanoes[index];
        !has_erupted && pressure + self.heat[cell] >= threshold
    }

    /// Rule 4.
    #[step(Erupt)]
    pub(crate) fn erupt(&mut self, volcanoes: &[usize]) {
        for &index in volcanoes {
            self.volcanoes[index].has_erupted = true;
            self.give_off(self.volcanoes[index].cell, self.volcanoes[index].threshold);
        }
    }

    /// Rule 4: the heat halves with each cell.
    pub(crate) fn give_off(&mut self, source: Pos, full_heat: i32) {
        self.heat[source] += full_heat;
        for dir in Dir4::ALL {
            let mut heat = full_heat;
            for cell in source.ray(dir) {
                heat /= 2;
                if heat == 0 || matches!(self.floor.get(cell), None | Some(&CORAL)) {
                    break;
                }
                self.heat[cell] += heat;
            }
        }
    }

    /// Rule 6.
    #[step(Fossil)]
    pub(crate) fn fossilise(&mut self) {
        for turtle in self.turtles.iter_mut().filter(|turtle| turtle.swims()) {
            turtle.is_fossil = self.heat[turtle.cell] >= self.deadly_heat;
        }
    }

    /// Rule 7.
    #[step(Reset)]
    pub(crate) fn reset(&mut self) {
        self.heat = self.heat.map(|_| 0);
        for volcano in self.volcanoes.iter_mut().filter(|volcano| volcano.has_erupted) {
            (volcano.pressure, volcano.has_erupted) = (0, false);
        }
    }
}
