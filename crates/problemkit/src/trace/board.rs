//! What stands on a board.

use gridkit::{Dir8, Pos};

use crate::Text;

/// A sort of thing on the board. The legend lists every kind that a trace uses.
#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    /// Its name in JSON.
    pub id: &'static str,
    /// What text frames write for it, before any label. A piece may have none.
    pub symbol: &'static str,
    /// The part that it plays, which decides how it is drawn.
    pub role: Role,
    /// Its words in the legend.
    pub name: Text,
}

impl Kind {
    /// A kind from its parts.
    pub const fn new(
        id: &'static str,
        symbol: &'static str,
        role: Role,
        en: &'static str,
        ko: &'static str,
    ) -> Self {
        Self { id, symbol, role, name: Text::new(en, ko) }
    }
}

/// The part that a [`Kind`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The piece that the story follows.
    Hero,
    /// Any other piece that moves.
    Actor,
    /// An actor that the phase is about.
    Active,
    /// An actor that cannot move.
    Frozen,
    /// A piece that vanishes in this phase.
    Gone,
    /// A piece that fills its cell, and is told apart by its label.
    Tile,
    /// An area that blocks the way.
    Wall,
    /// An area along a route.
    Path,
    /// An area with a name, such as a start or a goal.
    Place,
    /// An area that the phase looks at.
    Lit,
    /// An area that is shut off from the lit one.
    Shade,
    /// An area that the phase picks out.
    Picked,
    /// An area that the phase has just changed.
    Fresh,
}

/// The board's size, and the areas that hold in every frame. Later areas cover earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// Walls, routes and places.
    pub ground: Vec<Area>,
}

/// Cells of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// What they are.
    pub kind: &'static Kind,
    /// Where they are, in reading order.
    pub runs: Vec<Run>,
}

/// Cells next to each other in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The leftmost.
    pub start: Pos,
    /// How many.
    pub len: i32,
}

impl Area {
    /// The area of `cells`, which may come in any order and repeat.
    pub fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells: Vec<Pos> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let runs = cells.chunk_by(|&left, &right| left.step(Dir8::Right) == right);
        Self { kind, runs: runs.map(|run| Run { start: run[0], len: run.len() as i32 }).collect() }
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.runs.iter().flat_map(|&Run { start, len }| {
            (start.col..start.col + len).map(move |col| Pos::new(start.row, col))
        })
    }
}

/// Something on one cell. Pieces may share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is.
    pub kind: &'static Kind,
    /// Where it is.
    pub cell: Pos,
    /// Its number or size. It may be empty.
    pub label: String,
    /// The way it points.
    pub facing: Option<Dir8>,
    /// The cells that it has just come from: several when stacks merge.
    pub from: Vec<Pos>,
    /// Its place, from 1, in the order in which the phase works.
    pub order: Option<u32>,
}

impl Piece {
    /// A piece with no label, direction or past.
    pub fn new(kind: &'static Kind, cell: Pos) -> Self {
        Self { kind, cell, label: String::new(), facing: None, from: Vec::new(), order: None }
    }

    /// The piece with a label.
    #[must_use]
    pub fn labelled(self, label: impl std::fmt::Display) -> Self {
        Self { label: label.to_string(), ..self }
    }

    /// The piece with a direction.
    #[must_use]
    pub fn facing(self, dir: impl Into<Dir8>) -> Self {
        Self { facing: Some(dir.into()), ..self }
    }

    /// The piece as it arrives from `cells`. Its own cell is no origin.
    #[must_use]
    pub fn coming_from(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut from: Vec<Pos> = cells.into_iter().filter(|&cell| cell != self.cell).collect();
        from.sort_unstable();
        from.dedup();
        Self { from, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_joins_neighbours_in_a_row_and_gives_its_cells_back() {
        const WALL: &Kind = &Kind::new("wall", "#", Role::Wall, "wall", "벽");
        let cells = [(1, 3), (0, 1), (0, 2), (0, 1), (1, 0)].map(|(row, col)| Pos::new(row, col));
        let area = Area::new(WALL, cells);
        assert_eq!(area.runs.iter().map(|run| run.len).collect::<Vec<_>>(), [2, 1, 1]);
        assert!(area.cells().eq([cells[1], cells[2], cells[4], cells[0]]));
    }
}
