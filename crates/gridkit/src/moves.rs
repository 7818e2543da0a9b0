//! Moves that depend on a grid's sides: wrapping, bouncing and falling.

use crate::{Dir4, Grid, Pos};

impl<T> Grid<T> {
    /// Where `cell` lies if opposite sides of the grid are joined. It may be any distance outside.
    ///
    /// ```
    /// use gridkit::{Dir8, Grid, Pos};
    ///
    /// let grid = Grid::new(4, 5, 0);
    /// assert_eq!(grid.wrapped(Pos::new(0, 0).steps(Dir8::UpRight, 6)), Pos::new(2, 1));
    /// ```
    ///
    /// # Panics
    /// If the grid has no cells.
    pub fn wrapped(&self, cell: Pos) -> Pos {
        // Most steps stay inside, and a division is slow.
        if self.contains(cell) {
            return cell;
        }
        Pos::new(cell.row.rem_euclid(self.rows() as i32), cell.col.rem_euclid(self.cols() as i32))
    }

    /// The cell and the direction after `steps` steps from `cell`, turning back at the grid's sides.
    /// Takes constant time.
    ///
    /// It turns only when the next step would leave the grid, and turning takes no step. So a walk
    /// that ends at a side still faces outwards. If the grid is one cell across, nothing changes.
    ///
    /// ```
    /// use gridkit::{Dir4, Grid, Pos};
    ///
    /// let grid = Grid::new(1, 4, 0);
    /// assert_eq!(grid.bounced(Pos::new(0, 1), Dir4::Right, 2), (Pos::new(0, 3), Dir4::Right));
    /// assert_eq!(grid.bounced(Pos::new(0, 1), Dir4::Right, 3), (Pos::new(0, 2), Dir4::Left));
    /// ```
    ///
    /// # Panics
    /// If `cell` is outside.
    pub fn bounced(&self, cell: Pos, dir: Dir4, steps: u32) -> (Pos, Dir4) {
        assert!(self.contains(cell), "{cell} is outside the {}×{} grid", self.rows(), self.cols());
        let (behind, ahead) =
            (self.steps_to_side(cell, dir.reversed()), self.steps_to_side(cell, dir));
        let across = i64::from(behind + ahead);
        if steps == 0 || across == 0 {
            return (cell, dir);
        }
        // Seen from the side behind, the walk repeats after going across and back.
        let walked = (i64::from(behind) + i64::from(steps) - 1) % (2 * across) + 1;
        let (from_side, facing) =
            if walked <= across { (walked, dir) } else { (2 * across - walked, dir.reversed()) };
        (cell.steps(dir, from_side as i32 - behind), facing)
    }

    /// Each row or column as a list of cells that starts at `side`. The lists come from the top or
    /// from the left, and the iterator does not borrow the grid.
    ///
    /// ```
    /// use gridkit::{Dir4, Grid};
    ///
    /// let grid = Grid::from_vec(2, 2, vec![1, 2, 3, 4]);
    /// let values: Vec<i32> = grid.lines_from(Dir4::Down).flatten().map(|cell| grid[cell]).collect();
    /// assert_eq!(values, [3, 1, 4, 2]);
    /// ```
    pub fn lines_from(&self, side: Dir4) -> impl Iterator<Item = Vec<Pos>> + use<T> {
        self.lines(side).map(Iterator::collect)
    }

    fn lines(&self, side: Dir4) -> impl Iterator<Item: Iterator<Item = Pos>> + use<T> {
        let (rows, cols) = (self.rows() as i32, self.cols() as i32);
        let (corner, along, count, len) = match side {
            Dir4::Up => (Pos::new(0, 0), Dir4::Right, cols, rows),
            Dir4::Down => (Pos::new(rows - 1, 0), Dir4::Right, cols, rows),
            Dir4::Left => (Pos::new(0, 0), Dir4::Down, rows, cols),
            Dir4::Right => (Pos::new(0, cols - 1), Dir4::Down, rows, cols),
        };
        (0..count).map(move |line| {
            let first = corner.steps(along, line);
            (0..len).map(move |depth| first.steps(side.reversed(), depth))
        })
    }

    /// Gravity: every value slides towards `dir` through empty cells, until something stops it.
    ///
    /// A value that `is_fixed` stays, and holds up those behind it. A value that `is_empty` trades
    /// places with one that falls. One that is both counts as fixed. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::{Dir4, Grid};
    ///
    /// let mut grid = Grid::from_vec(1, 7, "a.#bc..".chars().collect());
    /// grid.fall(Dir4::Right, |&value| value == '.', |&value| value == '#');
    /// assert_eq!(String::from_iter(grid.as_slice()), ".a#..bc");
    /// ```
    pub fn fall(
        &mut self,
        dir: Dir4,
        mut is_empty: impl FnMut(&T) -> bool,
        mut is_fixed: impl FnMut(&T) -> bool,
    ) {
        for line in self.lines(dir) {
            let mut gap = 0;
            for cell in line {
                if is_fixed(&self[cell]) {
                    gap = 0;
                } else if is_empty(&self[cell]) {
                    gap += 1;
                } else {
                    self.swap(cell, cell.steps(dir, gap));
                }
            }
        }
    }

    fn steps_to_side(&self, cell: Pos, side: Dir4) -> i32 {
        match side {
            Dir4::Up => cell.row,
            Dir4::Down => self.rows() as i32 - 1 - cell.row,
            Dir4::Left => cell.col,
            Dir4::Right => self.cols() as i32 - 1 - cell.col,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bouncing_is_the_same_as_stepping_one_cell_at_a_time() {
        for grid in [Grid::new(2, 5, ()), Grid::new(4, 3, ())] {
            for (start, first) in grid.positions().flat_map(|cell| Dir4::ALL.map(|dir| (cell, dir)))
            {
                let (mut cell, mut dir) = (start, first);
                for steps in 0..30 {
                    assert_eq!(grid.bounced(start, first, steps), (cell, dir));
                    if !grid.contains(cell.step(dir)) {
                        dir = dir.reversed();
                    }
                    cell = cell.step(dir);
                }
            }
        }
    }

    #[test]
    fn bouncing_copes_with_the_longest_walk_and_with_no_room() {
        let (grid, start) = (Grid::new(1, 2, ()), Pos::new(0, 1));
        assert_eq!(grid.bounced(start, Dir4::Right, u32::MAX), (Pos::new(0, 0), Dir4::Left));
        assert_eq!(grid.bounced(start, Dir4::Up, 3), (start, Dir4::Up));
    }

    #[test]
    fn falling_is_the_same_as_moving_one_cell_at_a_time() {
        for pattern in 0..4_usize.pow(6) {
            let value =
                |cell: Pos| ['.', '#', 'a', 'b'][pattern >> (2 * (3 * cell.row + cell.col)) & 3];
            for dir in Dir4::ALL {
                let (mut quick, mut slow) =
                    (Grid::from_fn(2, 3, value), Grid::from_fn(2, 3, value));
                quick.fall(dir, |&value| value == '.', |&value| value == '#');
                while let Some(cell) = slow.positions().find(|&cell| {
                    slow[cell].is_alphabetic() && slow.get(cell.step(dir)) == Some(&'.')
                }) {
                    slow.swap(cell, cell.step(dir));
                }
                assert_eq!(quick, slow);
            }
        }
    }
}
