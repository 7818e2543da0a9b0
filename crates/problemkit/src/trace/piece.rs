//! Things that stand on the board and may move.

use gridkit::{Dir8, Pos};

use super::{Kind, Strip};

/// Something on one cell, or on several. Pieces may share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is.
    pub kind: &'static Kind,
    /// Where it is. For a piece of several cells, this is the one by which the statement places it.
    pub cell: Pos,
    /// All of its cells, if it has several. Otherwise this is empty.
    pub body: Vec<Strip>,
    /// Its number or size. It may be empty.
    pub label: String,
    /// The way it points.
    pub facing: Option<Dir8>,
    /// Where `cell` was just before. There are several places when stacks merge.
    pub from: Vec<Pos>,
    /// Whether a part of a stack was on `cell` already, and the rest has come `from` elsewhere.
    pub has_part_that_stayed: bool,
    /// The direction in which it came, if it left the board and came back on the other side.
    pub wraps: Option<Dir8>,
    /// Its place, from 1, in the order in which the phase works.
    pub order: Option<u32>,
}

impl Piece {
    /// A piece with no label, direction or past.
    pub fn new(kind: &'static Kind, cell: Pos) -> Self {
        let (body, label, facing, from, wraps, order) = Default::default();
        Self { kind, cell, body, label, facing, from, has_part_that_stayed: false, wraps, order }
    }

    /// The piece as a rectangle, with its cell at the top left.
    #[must_use]
    pub fn sized(self, rows: usize, cols: usize) -> Self {
        let cells = self.cell.rectangle(rows, cols);
        self.covering(cells)
    }

    /// The piece as one shape, made of its own cell and `cells`.
    #[must_use]
    pub fn covering(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        let body = Strip::join(cells.into_iter().chain([self.cell]));
        let is_one_cell = matches!(body[..], [Strip { len: 1, .. }]);
        Self { body: if is_one_cell { Vec::new() } else { body }, ..self }
    }

    /// Every cell that it covers, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let only_cell = self.body.is_empty().then_some(self.cell);
        self.body.iter().flat_map(|span| span.cells()).chain(only_cell)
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

    /// The piece as it arrives from `cells`. Its own cell is left out, since that is no move.
    #[must_use]
    pub fn coming_from(self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.coming_from_all(cells.into_iter().collect())
    }

    fn coming_from_all(self, mut from: Vec<Pos>) -> Self {
        let has_own_cell = from.contains(&self.cell);
        from.retain(|&cell| cell != self.cell);
        from.sort_unstable();
        from.dedup();
        Self { has_part_that_stayed: has_own_cell && !from.is_empty(), from, ..self }
    }

    /// The piece as it arrives from `start`, `distance` cells in `dir`, on a board whose edges join.
    #[must_use]
    pub fn flying_from(self, start: Pos, dir: impl Into<Dir8>, distance: i32) -> Self {
        let dir = dir.into();
        let wraps = (start.steps(dir, distance) != self.cell).then_some(dir);
        Self { wraps, ..self.coming_from([start]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Role;

    #[test]
    fn a_shape_is_the_same_however_it_is_given() {
        const KNIGHT: &Kind = &Kind::new("knight", "K", Role::Actor, "knight", "기사");
        let cells = [(1, 2), (1, 3), (2, 2), (2, 3)].map(|(row, col)| Pos::new(row, col));
        let knight = Piece::new(KNIGHT, cells[0]);
        assert!(knight.clone().sized(2, 2).cells().eq(cells));
        let shuffled = [cells[3], cells[1], cells[2]];
        assert_eq!(knight.clone().sized(2, 2), knight.clone().covering(shuffled));
        assert_eq!(knight.clone().sized(1, 1), knight);
        assert!(knight.cells().eq([cells[0]]));
    }
}
