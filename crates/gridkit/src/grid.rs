use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Pos;

/// A rectangle of cells, indexed by [`Pos`].
///
/// `grid[cell]` panics outside the rectangle; [`Grid::get`] does not.
///
/// ```
/// use gridkit::{Grid, Pos};
///
/// let mut grid = Grid::new(2, 3, 0);
/// grid[Pos::new(1, 2)] = 7;
/// assert_eq!(grid.to_string(), "0 0 0\n0 0 7\n");
/// assert_eq!(grid.get(Pos::new(0, 3)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_vec(rows, cols, vec![value; rows * cols])
    }

    /// A grid whose values come from `value_at`, which is called in reading order.
    pub fn from_fn(rows: usize, cols: usize, value_at: impl FnMut(Pos) -> T) -> Self {
        Self::from_vec(rows, cols, positions(rows, cols).map(value_at).collect())
    }

    /// A grid of `cells`, given in reading order.
    ///
    /// # Panics
    /// If there are not `rows * cols` of them.
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), rows * cols, "the cells do not fill a {rows}×{cols} grid");
        Self { rows, cols, cells }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The values in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// Whether `cell` is inside.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        // A negative coordinate wraps to a huge one.
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    /// The value of `cell`, or `None` outside.
    #[inline]
    pub fn get(&self, cell: Pos) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// The value of `cell` to change, or `None` outside.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let mut sand = Grid::new(1, 2, 0);
    /// *sand.get_mut(Pos::new(0, 1)).unwrap() += 5;
    /// assert_eq!(sand.as_slice(), [0, 5]);
    /// assert_eq!(sand.get_mut(Pos::new(0, 2)), None);
    /// ```
    #[inline]
    pub fn get_mut(&mut self, cell: Pos) -> Option<&mut T> {
        self.contains(cell).then(|| &mut self[cell])
    }

    /// Whether `cell` is inside, in the first or last row or column.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::new(3, 4, 0);
    /// assert!(grid.positions().filter(|&cell| !grid.is_on_border(cell)).eq(Pos::new(1, 1).rectangle(1, 2)));
    /// assert!(!grid.is_on_border(Pos::new(0, 4)));
    /// ```
    #[inline]
    pub fn is_on_border(&self, cell: Pos) -> bool {
        let is_end = |index: i32, len: usize| index == 0 || index as usize + 1 == len;
        self.contains(cell) && (is_end(cell.row, self.rows) || is_end(cell.col, self.cols))
    }

    /// Every cell with its value, in reading order.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::from_vec(2, 1, vec!['a', 'b']);
    /// assert!(grid.iter().eq([(Pos::new(0, 0), &'a'), (Pos::new(1, 0), &'b')]));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    /// A grid of the same size, with `convert` applied to each value in reading order.
    ///
    /// ```
    /// let walls = gridkit::Grid::from_vec(1, 2, vec!['#', '.']).map(|&letter| letter == '#');
    /// assert_eq!(walls.as_slice(), [true, false]);
    /// ```
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_vec(self.rows, self.cols, self.cells.iter().map(convert).collect())
    }

    /// The first cell in reading order whose value is `wanted`. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::from_vec(2, 2, vec![0, 9, 9, 0]);
    /// assert_eq!(grid.position(|&value| value == 9), Some(Pos::new(0, 1)));
    /// assert_eq!(grid.position(|&value| value == 1), None);
    /// ```
    pub fn position(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.positions_where(wanted).next()
    }

    /// Every cell whose value is `wanted`, in reading order.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::from_vec(2, 2, vec![0, 9, 9, 0]);
    /// assert!(grid.positions_where(|&value| value == 9).eq([Pos::new(0, 1), Pos::new(1, 0)]));
    /// ```
    pub fn positions_where(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        let cols = self.cols as u32;
        let found = self.cells.iter().enumerate().filter(move |(_, value)| wanted(value));
        found.map(move |(at, _)| Pos::new((at as u32 / cols) as i32, (at as u32 % cols) as i32))
    }

    /// Every cell in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.rows, self.cols)
    }

    /// The cells inside that share a side with `cell`: up, down, left, right.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::new(3, 3, 0);
    /// assert!(grid.neighbours(Pos::new(0, 0)).eq([Pos::new(1, 0), Pos::new(0, 1)]));
    /// ```
    #[inline]
    pub fn neighbours(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        cell.sides().into_iter().filter(|&next| self.contains(next))
    }

    /// Exchanges the values of two cells.
    ///
    /// # Panics
    /// If either is outside.
    #[inline]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.offset(a), self.offset(b));
        self.cells.swap(a, b);
    }

    /// Turns the `size`×`size` block at `top_left` by 90° clockwise, in place.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let mut grid = Grid::from_vec(2, 3, vec![1, 2, 3, 4, 5, 6]);
    /// grid.rotate_clockwise(Pos::new(0, 1), 2);
    /// assert_eq!(grid.to_string(), "1 5 2\n4 6 3\n");
    /// ```
    ///
    /// # Panics
    /// If the block reaches outside.
    pub fn rotate_clockwise(&mut self, top_left: Pos, size: usize) {
        self.rotate(top_left, size, |[_, second, third, fourth]| [second, third, fourth]);
    }

    /// Turns the `size`×`size` block at `top_left` by 90° anticlockwise, in place.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let mut grid = Grid::from_vec(3, 3, (1..=9).collect());
    /// grid.rotate_anticlockwise(Pos::new(0, 0), 3);
    /// assert_eq!(grid.to_string(), "3 6 9\n2 5 8\n1 4 7\n");
    /// ```
    ///
    /// # Panics
    /// If the block reaches outside.
    pub fn rotate_anticlockwise(&mut self, top_left: Pos, size: usize) {
        self.rotate(top_left, size, |[_, second, third, fourth]| [fourth, third, second]);
    }

    /// Each cell of one quarter of the block leads a cycle of four. Given those clockwise, `path`
    /// returns the other three in the order in which a value goes through them.
    fn rotate(&mut self, top_left: Pos, size: usize, path: impl Fn([usize; 4]) -> [usize; 3]) {
        if size < 2 {
            return;
        }
        let (cols, last) = (self.cols, size - 1);
        let first = self.offset(top_left);
        let end = self.offset(top_left + Pos::new(last as i32, last as i32));
        let block = &mut self.cells[first..=end];
        // Both corners are on the grid, so a check for overflow would only cost time.
        let at = |row: usize, col: usize| row.wrapping_mul(cols).wrapping_add(col);
        for row in 0..size / 2 {
            for col in 0..size.div_ceil(2) {
                let (far_row, far_col) = (last - row, last - col);
                let cycle =
                    [at(row, col), at(col, far_row), at(far_row, far_col), at(far_col, row)];
                for next in path(cycle) {
                    block.swap(cycle[0], next);
                }
            }
        }
    }

    #[inline]
    #[track_caller]
    fn offset(&self, cell: Pos) -> usize {
        if !self.contains(cell) {
            outside(cell, self.rows, self.cols);
        }
        // The cell is on the grid, so a check for overflow would only cost time.
        (cell.row as usize).wrapping_mul(self.cols).wrapping_add(cell.col as usize)
    }
}

#[cold]
#[track_caller]
fn outside(cell: Pos, rows: usize, cols: usize) -> ! {
    panic!("{cell} is outside the {rows}×{cols} grid")
}

#[inline]
fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    Pos::new(0, 0).rectangle(rows, cols)
}

/// A grid without cells, so that a struct which holds a grid can derive `Default`.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self::from_vec(0, 0, Vec::new())
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Pos) -> &T {
        &self.cells[self.offset(cell)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Pos) -> &mut T {
        let offset = self.offset(cell);
        &mut self.cells[offset]
    }
}

/// Writes a line per row, with single spaces between the values.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.positions().try_for_each(|cell| {
            self[cell].fmt(f)?;
            f.write_str(if cell.col as usize + 1 == self.cols { "\n" } else { " " })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_sends_each_cell_where_the_formula_says() {
        for size in 0..=6 {
            let mut grid = Grid::from_fn(size, size, |cell| cell);
            grid.rotate_clockwise(Pos::new(0, 0), size);
            for cell in grid.positions() {
                assert_eq!(grid[cell], Pos::new(size as i32 - 1 - cell.col, cell.row));
            }
            grid.rotate_anticlockwise(Pos::new(0, 0), size);
            assert!(grid.iter().all(|(cell, &value)| cell == value));
        }
    }

    #[test]
    #[should_panic(expected = "(0, 3) is outside the 2×3 grid")]
    fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
        let _ = Grid::new(2, 3, 0)[Pos::new(0, 3)];
    }
}
