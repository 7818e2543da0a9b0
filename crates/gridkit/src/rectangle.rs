//! A block of cells.

use crate::{Dir4, Pos};

/// A block of cells. It has none if a side is 0 or less.
///
/// ```
/// use gridkit::{Dir4, Pos, Rectangle};
///
/// let desk = Rectangle { top_left: Pos::new(0, 0), height: 2, width: 3 };
/// assert_eq!(desk.bottom_right(), Pos::new(1, 2));
/// assert_eq!(desk.shared_cells(desk.moved(Dir4::Right)), 4);
/// assert!(!desk.overlaps(desk.moved(Dir4::Down).moved(Dir4::Down)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rectangle {
    /// Its first cell in reading order.
    pub top_left: Pos,
    /// The number of rows.
    pub height: i32,
    /// The number of columns.
    pub width: i32,
}

impl Rectangle {
    /// Its cells in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        self.top_left.rectangle(self.height.max(0) as usize, self.width.max(0) as usize)
    }

    /// Its last cell in reading order.
    #[inline]
    pub fn bottom_right(self) -> Pos {
        self.top_left + Pos::new(self.height - 1, self.width - 1)
    }

    /// Whether `cell` is one of its cells.
    #[inline]
    pub fn contains(self, cell: Pos) -> bool {
        self.overlaps(Self { top_left: cell, height: 1, width: 1 })
    }

    /// The same block, one step further in `dir`.
    #[must_use]
    #[inline]
    pub fn moved(self, dir: Dir4) -> Self {
        Self { top_left: self.top_left.step(dir), ..self }
    }

    /// How many cells belong to both. This takes constant time.
    #[inline]
    pub fn shared_cells(self, other: Self) -> usize {
        let (a, b, ends) = (self.top_left, other.top_left, [self, other].map(Self::bottom_right));
        let rows = ends[0].row.min(ends[1].row) - a.row.max(b.row) + 1;
        let cols = ends[0].col.min(ends[1].col) - a.col.max(b.col) + 1;
        rows.max(0) as usize * cols.max(0) as usize
    }

    /// Whether some cell belongs to both.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let meet = |a: i32, a_len: i32, b: i32, b_len: i32| a.max(b) < (a + a_len).min(b + b_len);
        let (a, b) = (self.top_left, other.top_left);
        meet(a.row, self.height, b.row, other.height) & meet(a.col, self.width, b.col, other.width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_cells_are_those_that_both_list() {
        let sides = || Pos::new(-1, -1).rectangle(5, 5);
        let at =
            |top_left| sides().map(move |it| Rectangle { top_left, height: it.row, width: it.col });
        for a in at(Pos::new(0, 0)) {
            for b in Pos::new(-3, -3).rectangle(7, 7).flat_map(at) {
                let listed = a.cells().filter(|&cell| b.cells().any(|it| it == cell)).count();
                assert_eq!(a.shared_cells(b), listed, "{a:?} {b:?}");
                assert_eq!(a.overlaps(b), listed > 0, "{a:?} {b:?}");
                assert_eq!(a.cells().filter(|&cell| b.contains(cell)).count(), listed);
            }
        }
    }
}
