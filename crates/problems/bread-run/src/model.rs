//! The rules, written to be read. The numbers are those of `gridlab rules bread-run`.

use std::collections::VecDeque;

use gridkit::{Dir4, Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, CAMP, Input};
use crate::words::text;

pub(crate) const STEP_ORDER: [Dir4; 4] = [Dir4::Up, Dir4::Left, Dir4::Right, Dir4::Down];

#[derive(Clone, Default)]
pub(crate) struct Town {
    /// Between equally short ways, a person steps in the first of these directions.
    pub step_order: [Dir4; 4],

    pub closed: Grid<bool>,
    /// The camps that nobody has taken, in reading order.
    pub camps: Vec<Pos>,
    pub people: Vec<Person>,
    /// The answer, once everybody has arrived.
    pub minutes: usize,
}

#[derive(Clone)]
pub(crate) struct Person {
    pub shop: Pos,
    /// `None` while he is off the grid.
    pub cell: Option<Pos>,
    /// The cells that he is going to enter, up to his shop.
    pub way: VecDeque<Pos>,
}

impl Model for Town {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let person = |&shop| Person { shop, cell: None, way: VecDeque::new() };
        Self {
            step_order: STEP_ORDER,
            minutes: 0,
            closed: input.board.map(|_| false),
            camps: input.board.positions_where(|&cell| cell == CAMP).collect(),
            people: input.shops.iter().map(person).collect(),
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        while !game.people.iter().all(Person::has_arrived) {
            game.next_turn()?;
            let walkers = &game.walkers()[..];
            game.step(Plan { walkers })?;
            if walkers.iter().any(|&person| game.people[person].way.is_empty()) {
                return game.give_up(text::NO_WAY);
            }
            game.step(Move { walkers })?;
            game.step(Arrive)?;
            // Person t enters in minute t.
            let person = game.turn() as usize - 1;
            if person < game.people.len() {
                game.step(Enter { person })?;
                if game.people[person].cell.is_none() {
                    return game.give_up(text::NO_CAMP);
                }
                game.step(CloseCamp { person })?;
            }
        }
        game.step(Print { minutes: game.turn() as usize })
    }

    fn output(&self) -> Answer {
        Answer { minutes: self.minutes }
    }
}

#[steps]
impl Town {
    /// Rule 1. Cells never reopen, so the best way stays the best until one of its cells closes.
    #[step(Plan)]
    pub(crate) fn plan(&mut self, walkers: &[usize]) {
        for &person in walkers {
            let way = &self.people[person].way;
            if way.is_empty() || way.iter().any(|&cell| self.closed[cell]) {
                self.find_way(person);
            }
        }
    }

    pub(crate) fn find_way(&mut self, person: usize) {
        let Person { shop, cell: Some(cell), .. } = self.people[person] else { return };
        let way = self.closed.shortest_path(cell, shop, |cell| self.open_sides(cell));
        self.people[person].way = way.unwrap_or_default().into();
    }

    /// Rule 1.
    #[step(Move)]
    fn step_all(&mut self, walkers: &[usize]) {
        for &person in walkers {
            self.people[person].step();
        }
    }

    /// Rule 2.
    #[step(Arrive)]
    pub(crate) fn close_shops(&mut self) {
        for person in self.people.iter().filter(|person| person.has_arrived()) {
            self.closed[person.shop] = true;
        }
    }

    /// Rule 3. Cells compare by row, and then by column.
    #[step(Enter)]
    pub(crate) fn enter(&mut self, person: usize) {
        let distance = self.distances_to(self.people[person].shop);
        let best = self.camps.iter().filter_map(|&camp| Some((distance[camp]?, camp))).min();
        self.take_camp(person, best.map(|(_, camp)| camp));
    }

    pub(crate) fn take_camp(&mut self, person: usize, camp: Option<Pos>) {
        self.people[person].cell = camp;
        self.camps.retain(|&other| Some(other) != camp);
    }

    /// Rule 4.
    #[step(CloseCamp)]
    pub(crate) fn close_camp(&mut self, person: usize) {
        if let Some(camp) = self.people[person].cell {
            self.closed[camp] = true;
        }
    }

    /// Rule 5.
    #[step(Print)]
    fn finish(&mut self, minutes: usize) {
        self.minutes = minutes;
    }

    /// Those who are on the grid, and have not arrived.
    fn walkers(&self) -> Vec<usize> {
        let walks = |person: &Person| person.cell.is_some() && !person.has_arrived();
        (0..self.people.len()).filter(|&person| walks(&self.people[person])).collect()
    }

    pub(crate) fn open_sides(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        let sides = self.step_order.map(|dir| cell.step(dir));
        sides.into_iter().filter(|&side| self.closed.get(side) == Some(&false))
    }

    pub(crate) fn distances_to(&self, shop: Pos) -> Grid<Option<u32>> {
        self.closed.distances_from(shop, |cell| !self.closed[cell])
    }
}

impl Person {
    pub(crate) fn step(&mut self) {
        self.cell = self.way.pop_front().or(self.cell);
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.cell == Some(self.shop)
    }
}
