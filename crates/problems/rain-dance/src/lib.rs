//! Wizard Shark and Rain Dance (마법사 상어와 비바라기, Baekjoon 21610): clouds drift and rain.
//!
//! The module [`codetree`] reads the same problem as Codetree poses it (나무 타이쿤).
//!
//! It answers inputs up to N = 100 and M = 10,000.
//!
//! ```
//! let text = "3 1  0 3 0  0 0 1  2 0 0  1 1";
//! assert_eq!(rain_dance::run(text)?, "10\n");
//! assert_eq!(rain_dance::solve(&rain_dance::parse(text)?)?.total, 10);
//! assert_eq!(rain_dance::codetree::run("3 1  0 3 0  0 0 1  2 0 0  5 1")?, "10\n");
//! # Ok::<(), rain_dance::Error>(())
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

problemkit::problem!(model::Land, shortcut = fast::solve, edition = codetree);
