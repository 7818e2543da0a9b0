//! 2048 (Easy) (Baekjoon 12100): the largest tile that five moves can make.
//!
//! It answers inputs up to N = 20, with tiles up to 2²⁰.
//!
//! ```
//! let text = "3  2 2 4  0 0 0  8 0 2";
//! assert_eq!(game_2048::run(text)?, "16\n");
//! assert_eq!(game_2048::solve(&game_2048::parse(text)?).largest, 16);
//! # Ok::<(), game_2048::Error>(())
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

problemkit::problem!(model::Puzzle, always = fast::solve);
