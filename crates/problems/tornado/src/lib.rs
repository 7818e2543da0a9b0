//! Wizard Shark and Tornado (마법사 상어와 토네이도, Baekjoon 20057): a spiral scatters sand.
//!
//! It answers inputs up to N = 599, with 10,000 of sand on a cell.
//!
//! ```
//! let text = "3  0 0 0  20 0 0  0 0 0";
//! assert_eq!(tornado::run(text)?, "20\n");
//! assert_eq!(tornado::solve(&tornado::parse(text)?)?.outside, 20);
//! # Ok::<(), tornado::Error>(())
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
mod sand;
#[cfg(feature = "tools")]
mod view;

pub use input::Answer;

problemkit::problem!(model::Beach, shortcut = fast::solve);
