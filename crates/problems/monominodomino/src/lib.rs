//! Monominodomino 2 (모노미노도미노 2, Baekjoon 20061): each block falls into two boards at once.
//!
//! It answers inputs up to N = 1,000,000.
//!
//! ```
//! let text = "3  2 0 0  2 0 2  1 0 1";
//! assert_eq!(monominodomino::run(text)?, "1\n5\n");
//! assert_eq!(monominodomino::solve(&monominodomino::parse(text)?)?.tiles, 5);
//! # Ok::<(), monominodomino::Error>(())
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

problemkit::problem!(model::Boards, fast = fast::solve);
