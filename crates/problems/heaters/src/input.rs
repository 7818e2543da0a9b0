//! The input and the answer, in the layouts of both judges.

use std::collections::HashSet;

use gridkit::Dir4::{self, Left, Right, Up};
use gridkit::{Grid, Pos};
use problemkit::trace::Kind;
use problemkit::{Broken, Count, Edition, Layout, Walk, Walked, contest};

use self::Cell::{Empty, Heater, Tested};
use crate::words::{field, kind, text};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    pub edition: Edition,
    /// K, the temperature that every test cell must reach.
    pub goal: i32,
    pub cells: Grid<Cell>,
    pub walls: Vec<Wall>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cell {
    #[default]
    Empty,
    Heater(Dir4),
    Tested,
}

/// A cell, and the side of it on which the wall stands.
pub(crate) type Wall = (Pos, Dir4);

/// The sides that the wall types 0 and 1 name.
pub(crate) fn wall_sides(edition: Edition) -> [Dir4; 2] {
    [Up, if edition == Edition::Codetree { Left } else { Right }]
}

/// What a judge calls its heaters, test cells and temperatures.
pub(crate) fn kinds(edition: Edition) -> [&'static Kind; 3] {
    match edition {
        Edition::Original => [kind::HEATER, kind::TEST_CELL, kind::TEMPERATURE],
        Edition::Codetree => [kind::AIR_CONDITIONER, kind::OFFICE, kind::COOLNESS],
    }
}

impl Layout for Input {
    type Answer = Answer;

    fn blank(edition: Edition) -> Self {
        Self { edition, ..Self::default() }
    }

    fn walk(&mut self, walk: &mut impl Walk) -> Walked {
        let (sides, goals) = (contest(2..=20).reads(1..=50), contest(1..=1000).reads(0..=100_000));
        let most_walls = |[rows, cols]: [Count; 2]| {
            contest(0..=(rows.get() * cols.get()) as i32).reads(0..=10_000)
        };
        let (size, walls);
        match self.edition {
            Edition::Original => {
                let rows = walk.count(self.cells.rows(), field::ROWS, sides)?;
                size = [rows, walk.count(self.cells.cols(), field::COLUMNS, sides)?];
                walk.number(&mut self.goal, field::GOAL, goals)?;
                self.walk_cells(walk, size)?;
                walls = walk.count(self.walls.len(), field::WALLS, most_walls(size))?;
            }
            Edition::Codetree => {
                size = [walk.count(self.cells.rows(), field::SIDE, sides)?; 2];
                walls = walk.count(self.walls.len(), field::CODETREE_WALLS, most_walls(size))?;
                walk.number(&mut self.goal, field::CODETREE_GOAL, goals)?;
                self.walk_cells(walk, size)?;
            }
        }
        walk.lines(&mut self.walls, walls, |walk, (cell, side)| {
            walk.cell(cell, field::WALL, size)?;
            walk.code(side, field::WALL_TYPE, 0, &wall_sides(self.edition))
        })
    }

    fn guarantees(&self, _: &Answer, broken: &mut Broken) {
        let [heater, tested, _] = kinds(self.edition).map(|kind| kind.name);
        broken.add(self.heaters().next().is_none().then_some(text::Lacks { what: heater }));
        broken.add(self.test_cells().next().is_none().then_some(text::Lacks { what: tested }));

        let leads_out = |&(cell, dir): &(Pos, Dir4)| !self.cells.contains(cell.step(dir));
        let mut walls = HashSet::new();
        let repeated = self.walls.iter().filter(|&&wall| !walls.insert(wall)).last();
        let outer = self.walls.iter().copied().find(leads_out);
        broken.add(repeated.map(|&(cell, side)| text::RepeatedWall { cell, side }));
        broken.add(outer.map(|(cell, side)| text::OuterWall { cell, side }));

        let faces_wall = |&(cell, dir): &(Pos, Dir4)| {
            walls.contains(&(cell, dir)) || walls.contains(&(cell.step(dir), dir.reversed()))
        };
        let (outward, walled) = (self.heaters().find(leads_out), self.heaters().find(faces_wall));
        broken.add(outward.map(|(cell, _)| text::FacesOut { heater, cell }));
        broken.add(walled.map(|(cell, _)| text::FacesWall { heater, cell }));
    }
}

impl Input {
    /// Each heater's cell and direction, in reading order.
    pub(crate) fn heaters(&self) -> impl Iterator<Item = (Pos, Dir4)> {
        self.cells.iter().filter_map(|(cell, &content)| match content {
            Heater(dir) => Some((cell, dir)),
            Empty | Tested => None,
        })
    }

    pub(crate) fn test_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.positions_where(|&content| content == Tested)
    }

    fn walk_cells(&mut self, walk: &mut impl Walk, size: [Count; 2]) -> Walked {
        let [up, down, left, right] = Dir4::ALL.map(Heater);
        let codes = match self.edition {
            Edition::Original => [Empty, right, left, up, down, Tested],
            Edition::Codetree => [Empty, Tested, left, up, right, down],
        };
        walk.grid(&mut self.cells, size, |walk, cell| walk.code(cell, field::CELL, 0, &codes))
    }
}

/// How long the room took. It displays as the output of the judge whose input was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The first round after which every test cell has reached K, or `None` if 100 are too few.
    pub rounds: Option<u32>,
    pub(crate) edition: Edition,
}

problemkit::prints!(Answer, |answer| {
    let never = if answer.edition == Edition::Codetree { -1 } else { 101 };
    [[answer.rounds.map_or(never, i64::from)]]
});
