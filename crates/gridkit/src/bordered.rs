//! The places of a board's cells in one flat array.

use crate::Pos;

/// Where the cells of a board lie in a flat array that has a border around them.
///
/// A step is then one addition, and a wall in the border saves the test for the edge.
///
/// ```
/// use gridkit::{Bordered, Dir4, Pos};
///
/// let board = Bordered::new(2, 3, 1);
/// let cells = board.filled('#', '.');
/// assert_eq!(String::from_iter(&cells), ["#####", "#...#", "#...#", "#####"].concat());
///
/// let corner = board.index(Pos::new(1, 2));
/// let beside = |dir| cells[corner.wrapping_add_signed(board.stride(Pos::default().step(dir)))];
/// assert_eq!([Dir4::Up, Dir4::Left, Dir4::Down, Dir4::Right].map(beside), ['.', '.', '#', '#']);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Bordered {
    rows: usize,
    cols: usize,
    border: usize,
}

impl Bordered {
    /// The border is `border` cells thick on each side.
    #[inline]
    pub const fn new(rows: usize, cols: usize, border: usize) -> Self {
        Self { rows, cols, border }
    }

    /// The length of a row with its border.
    #[inline]
    pub const fn width(self) -> usize {
        self.cols + 2 * self.border
    }

    /// The length of the array.
    #[inline]
    pub const fn area(self) -> usize {
        (self.rows + 2 * self.border) * self.width()
    }

    /// The place of `cell`, which may be in the border.
    #[inline]
    pub const fn index(self, cell: Pos) -> usize {
        (self.border * (self.width() + 1)).wrapping_add_signed(self.stride(cell))
    }

    /// How far apart two cells lie that differ by `offset`.
    #[inline]
    pub const fn stride(self, offset: Pos) -> isize {
        offset.row as isize * self.width() as isize + offset.col as isize
    }

    /// The rows of `cells` without the border.
    pub fn rows_mut<T>(self, cells: &mut [T]) -> impl Iterator<Item = &mut [T]> {
        let rows = cells.chunks_mut(self.width()).skip(self.border).take(self.rows);
        rows.map(move |row| &mut row[self.border..][..self.cols])
    }

    /// An array with `outside` in the border, and `inside` on the board.
    pub fn filled<T: Copy>(self, outside: T, inside: T) -> Vec<T> {
        let mut cells = vec![outside; self.area()];
        self.rows_mut(&mut cells).for_each(|row| row.fill(inside));
        cells
    }
}
