//! Tetromino (테트로미노, Baekjoon 14500): the largest sum that one piece of four cells can cover.
//!
//! It answers papers from 2×2 to 500×500.
//!
//! ```
//! let text = "4 4  1 1 1 1  1 5 6 7  1 1 8 1  1 1 1 1";
//! assert_eq!(tetromino::run(text)?, "26\n");
//! assert_eq!(tetromino::solve(&tetromino::parse(text)?).sum, 26);
//! # Ok::<(), tetromino::Error>(())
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
mod pieces;
#[cfg(feature = "tools")]
mod view;

pub use input::Answer;

problemkit::problem!(model::Paper, always = fast::solve);
