//! Shark Middle School (상어 중학교, Baekjoon 21609): the largest group goes, and the board turns.
//!
//! The module [`codetree`] reads the same problem as Codetree poses it (색깔 폭탄).
//!
//! It answers inputs up to N = 50 and M = 100.
//!
//! ```
//! let text = "3 3  1 0 2  1 -1 2  3 3 3";
//! assert_eq!(shark_middle_school::solve(&shark_middle_school::parse(text)?)?.score, 22);
//! assert_eq!(shark_middle_school::codetree::run(text)?, "18\n");
//! # Ok::<(), shark_middle_school::Error>(())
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

problemkit::problem!(model::Blocks, shortcut = fast::solve, edition = codetree);
