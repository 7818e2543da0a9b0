//! Maze Runner (메이즈 러너, Codetree): runners head for an exit while the maze turns around it.
//!
//! It answers inputs up to N = 100, M = 100 and K = 10,000.
//!
//! ```
//! let text = "4 1 1  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0  1 1  2 2";
//! assert_eq!(maze_runner::run(text)?, "1\n2 1\n");
//! assert_eq!(maze_runner::solve(&maze_runner::parse(text)?)?.distance, 1);
//! # Ok::<(), maze_runner::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

mod fast;
#[cfg(feature = "tools")]
mod generate;
mod input;
#[cfg(feature = "tools")]
mod misreadings;
mod model;
#[cfg(feature = "tools")]
mod observe;
#[cfg(feature = "tools")]
mod view;

pub use input::Answer;

problemkit::problem!(model::Maze, shortcut = fast::solve);
