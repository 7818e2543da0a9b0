//! Cells, directions and grids for simulation problems.
//!
//! A cell is a [`Pos`], zero-based, with row 0 on top. Coordinates are signed, so you can step
//! first and ask [`Grid::contains`] afterwards.
//!
//! This walks a maze by its shortest path, preferring up, down, left, right:
//!
//! ```
//! use gridkit::{Dir4, Grid, Pos};
//!
//! let maze = Grid::from_vec(3, 3, "....#....".chars().collect());
//! let (mut walker, exit) = (Pos::new(0, 0), Pos::new(2, 2));
//! let distance = maze.distances_from(exit, |cell| maze[cell] == '.');
//!
//! let mut arrows = String::new();
//! while walker != exit {
//!     let closer = distance[walker].map(|steps| steps - 1);
//!     let is_closer = |dir: &Dir4| distance.get(walker.step(*dir)) == Some(&closer);
//!     let dir = Dir4::ALL.into_iter().find(is_closer).unwrap();
//!     arrows.push(dir.arrow());
//!     walker = walker.step(dir);
//! }
//! assert_eq!(arrows, "↓↓→→");
//! ```

mod bit_board;
mod bordered;
mod die;
mod direction;
mod grid;
mod moves;
mod numbering;
mod pos;
mod rectangle;
mod search;
#[cfg(test)]
mod seeded;
mod ways;

pub use bit_board::BitBoard;
pub use bordered::Bordered;
pub use die::Die;
pub use direction::{Dir4, Dir8};
pub use grid::Grid;
pub use pos::Pos;
pub use rectangle::Rectangle;
pub use ways::Ways;
