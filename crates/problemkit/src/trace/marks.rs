//! What lies on cells and between them: areas, numbers and edges.

use gridkit::{Dir4, Pos};

use super::Kind;

/// Cells next to each other in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    /// The leftmost.
    pub start: Pos,
    /// How many.
    pub len: i32,
}

impl Strip {
    /// The fewest spans that cover `cells`, in reading order. Cells may come in any order and repeat.
    pub fn join(cells: impl IntoIterator<Item = Pos>) -> Vec<Self> {
        Self::join_all(cells.into_iter().collect())
    }

    /// It is not generic, so that each problem does not compile a sort of its own.
    fn join_all(mut cells: Vec<Pos>) -> Vec<Self> {
        cells.sort_unstable();
        cells.dedup();
        let rows = cells.chunk_by(|&left, &right| left.step(Dir4::Right) == right);
        rows.map(|row| Self { start: row[0], len: row.len() as i32 }).collect()
    }

    /// Its cells, from the left.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.len).map(move |count| self.start.steps(Dir4::Right, count))
    }
}

/// Cells of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// What they are.
    pub kind: &'static Kind,
    /// Where they are, in reading order.
    pub spans: Vec<Strip>,
}

impl Area {
    /// The area of `cells`, which may come in any order and repeat.
    pub fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { kind, spans: Strip::join(cells) }
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.spans.iter().flat_map(|span| span.cells())
    }
}

/// Numbers of one kind on cells, such as temperatures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// What the numbers are, and the cells that have one.
    pub area: Area,
    /// The number of each of those cells, in reading order.
    pub values: Vec<i64>,
}

impl Layer {
    /// The layer of `numbers`, which may come in any order. A cell that repeats keeps its first.
    pub fn new<N: TryInto<i64>>(
        kind: &'static Kind,
        numbers: impl IntoIterator<Item = (Pos, N)>,
    ) -> Self {
        Self::of_all(kind, numbers.into_iter().map(|(cell, n)| (cell, Self::widen(n))).collect())
    }

    fn of_all(kind: &'static Kind, mut numbers: Vec<(Pos, i64)>) -> Self {
        numbers.sort_by_key(|&(cell, _)| cell);
        numbers.dedup_by_key(|&mut (cell, _)| cell);
        let area = Area::new(kind, numbers.iter().map(|&(cell, _)| cell));
        Self { area, values: numbers.iter().map(|&(_, number)| number).collect() }
    }

    /// Each cell with its number, in reading order.
    pub fn numbers(&self) -> impl Iterator<Item = (Pos, i64)> {
        self.area.cells().zip(self.values.iter().copied())
    }

    /// Only a misreading makes a number too large to hold, so it is capped instead of refused.
    pub(super) fn widen(number: impl TryInto<i64>) -> i64 {
        number.try_into().unwrap_or(i64::MAX)
    }
}

/// Marks of one kind on the edges between cells, such as thin walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edges {
    /// What they are. Text frames draw them with its symbol, or as lines if it has none.
    pub kind: &'static Kind,
    /// The two cells that each one separates, all in reading order. One may be off the board.
    pub between: Vec<[Pos; 2]>,
}

impl Edges {
    /// The edges on the given sides of cells. An edge may be given from either side, or from both.
    pub fn new(kind: &'static Kind, sides: impl IntoIterator<Item = (Pos, Dir4)>) -> Self {
        let pair =
            |(cell, side): (Pos, Dir4)| [cell.min(cell.step(side)), cell.max(cell.step(side))];
        Self::of_all(kind, sides.into_iter().map(pair).collect())
    }

    fn of_all(kind: &'static Kind, mut between: Vec<[Pos; 2]>) -> Self {
        between.sort_unstable();
        between.dedup();
        Self { kind, between }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Role;

    const WALL: &Kind = &Kind::new("wall", "#", Role::Wall, "wall", "벽");

    #[test]
    fn an_area_joins_neighbours_in_a_row_and_gives_its_cells_back() {
        let cells = [(1, 3), (0, 1), (0, 2), (0, 1), (1, 0)].map(|(row, col)| Pos::new(row, col));
        let area = Area::new(WALL, cells);
        assert_eq!(area.spans.iter().map(|span| span.len).collect::<Vec<_>>(), [2, 1, 1]);
        assert!(area.cells().eq([cells[1], cells[2], cells[4], cells[0]]));
    }

    #[test]
    fn a_layer_keeps_each_number_with_its_cell() {
        let (first, last) = (Pos::new(0, 1), Pos::new(2, 0));
        let layer = Layer::new(WALL, [(last, u64::MAX), (first, 0), (first, 3)]);
        assert!(layer.numbers().eq([(first, 0), (last, i64::MAX)]));
    }

    #[test]
    fn an_edge_is_the_same_from_both_sides() {
        let (upper, lower) = (Pos::new(0, 1), Pos::new(1, 1));
        let edges = Edges::new(WALL, [(lower, Dir4::Up), (upper, Dir4::Down)]);
        assert_eq!(edges.between, [[upper, lower]]);
    }
}
