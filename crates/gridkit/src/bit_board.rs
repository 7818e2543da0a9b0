//! A set of cells that is searched a whole ring at a time.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, iter};

use crate::{Dir4, Grid, Pos};

/// A set of cells in `ROWS` rows and 32 columns, with a word for each row.
///
/// `a & b` is the cells in both, and `a - b` those only in `a`. These take a few vector
/// instructions, and so does a whole ring of a breadth-first search.
///
/// ```
/// use gridkit::{BitBoard, Grid, Pos};
///
/// let sea = Grid::from_vec(2, 4, ".#.f...f".chars().collect());
/// let water = BitBoard::<8>::of(&sea, |&cell| cell != '#').unwrap();
/// let fish = BitBoard::of(&sea, |&cell| cell == 'f').unwrap();
///
/// let (steps, nearest) = water.nearest(Pos::new(0, 0), fish).unwrap();
/// assert_eq!((steps, nearest.first()), (4, Some(Pos::new(1, 3))));
/// assert_eq!((fish - nearest).first(), Some(Pos::new(0, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitBoard<const ROWS: usize>([u32; ROWS]);

const COLS: usize = u32::BITS as usize;

impl<const ROWS: usize> BitBoard<ROWS> {
    /// The set without cells.
    pub const EMPTY: Self = Self([0; ROWS]);

    /// The cells of `grid` whose value is `wanted`, or `None` if the grid is too large.
    pub fn of<T>(grid: &Grid<T>, mut wanted: impl FnMut(&T) -> bool) -> Option<Self> {
        (grid.rows() <= ROWS && grid.cols() <= COLS).then(|| {
            let mut board = Self::EMPTY;
            for (word, row) in iter::zip(&mut board.0, grid.as_slice().chunks(grid.cols().max(1))) {
                *word = row.iter().rfold(0, |word, value| word << 1 | u32::from(wanted(value)));
            }
            board
        })
    }

    /// The set that holds only `cell`.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn only(cell: Pos) -> Self {
        let mut board = Self::EMPTY;
        board.set(cell, true);
        board
    }

    /// Whether `cell` is in the set. It may be off the board.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        let word = self.0.get(cell.row as usize);
        word.and_then(|word| word.checked_shr(cell.col as u32)).is_some_and(|bits| bits & 1 == 1)
    }

    /// Puts `cell` in the set, or takes it out.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn set(&mut self, cell: Pos, is_in: bool) {
        assert!((cell.col as usize) < COLS, "a bit board has 32 columns");
        let word = &mut self.0[cell.row as usize];
        *word = *word & !(1 << cell.col) | u32::from(is_in) << cell.col;
    }

    /// Whether it has no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, BitOr::bitor) == 0
    }

    /// Its first cell in reading order.
    #[inline]
    pub fn first(&self) -> Option<Pos> {
        let row = self.0.iter().position(|&word| word != 0)?;
        Some(Pos::new(row as i32, self.0[row].trailing_zeros() as i32))
    }

    /// Its cells, and all on the board that share a side with one of them.
    #[must_use]
    #[inline]
    pub fn grown(self) -> Self {
        let word = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(array::from_fn(|row| {
            word(row) | word(row) << 1 | word(row) >> 1 | word(row.wrapping_sub(1)) | word(row + 1)
        }))
    }

    /// The fewest side steps from `start` to one of `goals`, and all goals at that distance. It is
    /// `None` if none can be reached.
    ///
    /// The steps enter only cells of this set. `start` need not be one, and may itself be a goal.
    ///
    /// # Panics
    /// If `start` is off the board.
    pub fn nearest(self, start: Pos, goals: Self) -> Option<(u32, Self)> {
        let (mut ring, mut unseen, mut steps) = (Self::only(start), self, 0);
        while (ring & goals).is_empty() {
            unseen = unseen - ring;
            ring = ring.grown() & unseen;
            if ring.is_empty() {
                return None;
            }
            steps += 1;
        }
        Some((steps, ring & goals))
    }

    /// The first cell of a shortest way through this set from `start` to another cell, `goal`. It
    /// is `None` if there is no way. Of equally short ways, it takes the first step in `order`.
    ///
    /// # Panics
    /// If `start` or `goal` is off the board.
    pub fn step_towards(self, start: Pos, goal: Pos, order: [Dir4; 4]) -> Option<Pos> {
        if !self.contains(goal) {
            return None;
        }
        let (_, closest) = self.nearest(goal, Self::only(start).grown())?;
        order.into_iter().map(|dir| start.step(dir)).find(|&side| closest.contains(side))
    }

    #[inline]
    fn combined(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(array::from_fn(|row| combine(self.0[row], other.0[row])))
    }
}

impl<const ROWS: usize> BitAnd for BitBoard<ROWS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, BitAnd::bitand)
    }
}

impl<const ROWS: usize> Sub for BitBoard<ROWS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded;

    type Board = BitBoard<6>;

    /// Grids of every size up to the board's, with the board of the cells that are not 0.
    fn mazes() -> impl Iterator<Item = (Grid<u8>, Board)> {
        seeded::grids(6, COLS, 4).map(|maze| {
            let open = Board::of(&maze, |&value| value > 0).unwrap();
            (maze, open)
        })
    }

    /// It looks off the board too.
    fn cells(board: Board) -> Vec<Pos> {
        Pos::new(-1, -1).rectangle(8, COLS + 2).filter(|&cell| board.contains(cell)).collect()
    }

    #[test]
    fn a_grid_that_is_too_large_is_refused() {
        assert_eq!(Board::of(&Grid::new(7, 1, ()), |()| true), None);
        assert_eq!(Board::of(&Grid::new(1, COLS + 1, ()), |()| true), None);
        assert_eq!(Board::of(&Grid::default(), |()| true), Some(Board::EMPTY));
    }

    #[test]
    fn sets_combine_and_grow_as_their_cells_do() {
        for (maze, open) in mazes() {
            let low = Board::of(&maze, |&value| value < 2).unwrap();
            let of = |values: &[u8]| -> Vec<Pos> {
                maze.positions_where(|value| values.contains(value)).collect()
            };
            assert_eq!(cells(open & low), of(&[1]));
            assert_eq!(cells(open - low), of(&[2, 3]));
            assert_eq!((open & low).first(), of(&[1]).first().copied());
            assert_eq!((open & low).is_empty(), of(&[1]).is_empty());

            let ones = of(&[1]);
            let is_near = |cell: &Pos| ones.iter().any(|one| one.manhattan(*cell) <= 1);
            let near = Pos::new(0, 0).rectangle(6, COLS).filter(is_near);
            assert!(near.eq(cells((open & low).grown())));

            let mut flipped = open;
            maze.positions().for_each(|cell| flipped.set(cell, maze[cell] == 0));
            assert_eq!(cells(flipped), of(&[0]));
        }
    }

    #[test]
    fn searches_find_what_those_of_the_grid_find() {
        for (maze, open) in mazes() {
            let goals = Board::of(&maze, |&value| value == 3).unwrap();
            let goal = Pos::new(maze.rows() as i32 / 2, maze.cols() as i32 / 2);
            let moves = |cell: Pos| {
                let sides = Dir4::CLOCKWISE.map(|dir| cell.step(dir));
                sides.into_iter().filter(|&side| open.contains(side))
            };
            for start in maze.positions() {
                let mut nearest = maze.nearest(start, |at| maze[at] > 0, |at| maze[at] == 3);
                if let Some((_, found)) = &mut nearest {
                    found.sort();
                }
                let found = open.nearest(start, goals);
                assert_eq!(found.map(|(steps, found)| (steps, cells(found))), nearest);

                let way = maze.shortest_path(start, goal, moves).unwrap_or_default();
                assert_eq!(open.step_towards(start, goal, Dir4::CLOCKWISE), way.first().copied());
            }
        }
    }
}
