//! New Game 2 (새로운 게임 2, Baekjoon 17837): the turn in which four pieces form a stack.
//!
//! It answers inputs up to N = 50 and K = 100.
//!
//! ```
//! let text = "4 4  0 0 1 0  0 0 0 0  0 0 2 0  0 0 0 0  1 1 1  1 2 1  2 3 4  1 4 1";
//! assert_eq!(stacking_game::run(text)?, "1\n");
//! assert_eq!(stacking_game::solve(&stacking_game::parse(text)?)?.turn, Some(1));
//! # Ok::<(), stacking_game::Error>(())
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

problemkit::problem!(model::Table, shortcut = fast::solve);
