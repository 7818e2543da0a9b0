use std::ops::{Add, Sub};
use std::{fmt, iter};

use crate::{Dir4, Dir8};

/// A cell. It may lie outside a grid. Cells sort in reading order.
///
/// It also serves as the offset from one cell to another:
///
/// ```
/// use gridkit::Pos;
///
/// let offset = Pos::new(2, 5) - Pos::new(3, 1);
/// assert_eq!(offset, Pos::new(-1, 4));
/// assert_eq!(Pos::new(1, 1) + offset, Pos::new(0, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards from 0.
    pub row: i32,
    /// Grows to the right from 0.
    pub col: i32,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The next cell in a [`Dir4`] or [`Dir8`] direction.
    ///
    /// ```
    /// use gridkit::{Dir4, Dir8, Pos};
    ///
    /// assert_eq!(Pos::new(0, 0).step(Dir4::Up), Pos::new(-1, 0));
    /// assert_eq!(Pos::new(0, 0).step(Dir8::DownRight), Pos::new(1, 1));
    /// ```
    #[must_use]
    #[inline]
    pub fn step(self, dir: impl Into<Dir8>) -> Self {
        let (rows, cols) = dir.into().offset();
        self + Self::new(rows, cols)
    }

    /// The four cells that share a side with this one: up, down, left, right.
    ///
    /// ```
    /// use gridkit::{Dir4, Pos};
    ///
    /// let cell = Pos::new(0, 5);
    /// assert_eq!(cell.sides(), Dir4::ALL.map(|dir| cell.step(dir)));
    /// ```
    #[inline]
    pub fn sides(self) -> [Self; 4] {
        [self.step(Dir4::Up), self.step(Dir4::Down), self.step(Dir4::Left), self.step(Dir4::Right)]
    }

    /// The cell `count` steps away. A negative count goes backwards. Takes constant time.
    ///
    /// ```
    /// use gridkit::{Dir8, Pos};
    ///
    /// assert_eq!(Pos::new(4, 0).steps(Dir8::UpRight, 3), Pos::new(1, 3));
    /// assert_eq!(Pos::new(4, 0).steps(Dir8::UpRight, -1), Pos::new(5, -1));
    /// ```
    #[must_use]
    #[inline]
    pub fn steps(self, dir: impl Into<Dir8>, count: i32) -> Self {
        let (rows, cols) = dir.into().offset();
        self + Self::new(rows.wrapping_mul(count), cols.wrapping_mul(count))
    }

    /// The cells of the `rows`×`cols` block that has this cell at its top left, in reading order.
    ///
    /// ```
    /// use gridkit::Pos;
    ///
    /// let cells = [(1, 4), (1, 5), (2, 4), (2, 5)].map(|(row, col)| Pos::new(row, col));
    /// assert!(Pos::new(1, 4).rectangle(2, 2).eq(cells));
    /// ```
    #[inline]
    pub fn rectangle(self, rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        // One counted loop is much faster than two flattened ones, and it knows its length.
        let (mut next, end) = (self, self.col + cols as i32);
        (0..rows * cols).map(move |_| {
            let cell = next;
            next = next.step(Dir4::Right);
            if next.col == end {
                next = Self::new(cell.row.wrapping_add(1), self.col);
            }
            cell
        })
    }

    /// The cells ahead in one direction, nearest first. The ray has no end, so cut it.
    ///
    /// ```
    /// use gridkit::{Dir4, Grid, Pos};
    ///
    /// let grid = Grid::new(4, 4, 0);
    /// let ahead = Pos::new(1, 1).ray(Dir4::Right).take_while(|&cell| grid.contains(cell));
    /// assert!(ahead.eq([Pos::new(1, 2), Pos::new(1, 3)]));
    /// ```
    pub fn ray(self, dir: impl Into<Dir8>) -> impl Iterator<Item = Self> {
        let dir = dir.into();
        iter::successors(Some(self.step(dir)), move |cell| Some(cell.step(dir)))
    }

    /// The steps of a square spiral outwards from this cell: each cell entered, with the direction
    /// of the step into it. The spiral has no end, so cut it.
    ///
    /// It goes 1 cell `first` and 1 cell `second`, and keeps turning that way: 2, 2, 3, 3 and so on.
    /// For an odd N, the first N² − 1 steps fill the N×N square around this cell.
    ///
    /// ```
    /// use gridkit::{Dir4, Pos};
    ///
    /// let steps: Vec<_> = Pos::new(1, 1).spiral(Dir4::Left, Dir4::Down).take(8).collect();
    /// assert_eq!(steps.iter().map(|(_, dir)| dir.arrow()).collect::<String>(), "←↓→→↑↑←←");
    /// assert_eq!(steps[7].0, Pos::new(0, 0));
    /// ```
    ///
    /// # Panics
    /// If the two directions are not at a right angle.
    pub fn spiral(self, first: Dir4, second: Dir4) -> impl Iterator<Item = (Self, Dir4)> {
        assert!(second != first && second != first.reversed(), "a spiral must turn by 90°");
        let legs = [first, second, first.reversed(), second.reversed()].into_iter().cycle();
        let dirs = legs.enumerate().flat_map(|(leg, dir)| iter::repeat_n(dir, leg / 2 + 1));
        dirs.scan(self, |cell, dir| {
            *cell = cell.step(dir);
            Some((*cell, dir))
        })
    }

    /// The number of side steps between two cells when nothing is in the way.
    ///
    /// ```
    /// assert_eq!(gridkit::Pos::new(0, 3).manhattan(gridkit::Pos::new(2, 0)), 5);
    /// ```
    #[inline]
    pub const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The square of the straight-line distance between two cells.
    ///
    /// ```
    /// assert_eq!(gridkit::Pos::new(0, 3).squared_distance(gridkit::Pos::new(2, 0)), 13);
    /// ```
    #[inline]
    pub const fn squared_distance(self, other: Self) -> u64 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (rows as u64).pow(2) + (cols as u64).pow(2)
    }
}

// Moving a cell is in every hot loop, so it is not checked for overflow in any profile.
impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, offset: Self) -> Self {
        Self::new(self.row.wrapping_add(offset.row), self.col.wrapping_add(offset.col))
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

/// Writes `(row, col)`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spiral_fills_each_odd_square_once() {
        for first in Dir4::ALL {
            for second in [first.turned_clockwise(), first.turned_anticlockwise()] {
                for side in [1, 3, 5, 9] {
                    let centre = Pos::new(side as i32 / 2, side as i32 / 2);
                    let steps = centre.spiral(first, second).take(side * side - 1);
                    let mut cells: Vec<Pos> = steps.map(|(cell, _)| cell).chain([centre]).collect();
                    cells.sort_unstable();
                    assert!(Pos::new(0, 0).rectangle(side, side).eq(cells));
                }
            }
        }
    }

    #[test]
    #[should_panic(expected = "a spiral must turn by 90°")]
    fn a_spiral_that_does_not_turn_is_refused() {
        let _ = Pos::new(0, 0).spiral(Dir4::Up, Dir4::Down);
    }
}
