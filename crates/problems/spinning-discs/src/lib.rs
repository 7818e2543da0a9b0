//! Spinning Discs (원판 돌리기, Baekjoon 17822): discs turn, and equal neighbours are erased.
//!
//! The module [`codetree`] reads the same problem as Codetree poses it (이상한 다트 게임).
//!
//! It answers inputs up to N = M = 200 and T = 1000.
//!
//! ```
//! let text = "2 3 2  1 2 4  3 6 1  2 0 1  2 1 1";
//! assert_eq!(spinning_discs::solve(&spinning_discs::parse(text)?)?.sum, 15);
//! assert_eq!(spinning_discs::codetree::run(text)?, "14\n");
//! # Ok::<(), spinning_discs::Error>(())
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

problemkit::problem!(model::Discs, shortcut = fast::solve, edition = codetree);
