//! Tidying the Fishbowls (어항 정리, Baekjoon 23291): rounds of rolling and folding even out a row.
//!
//! It answers inputs up to N = 248, with 100,000 fish in a bowl.
//!
//! ```
//! let text = "4 4  1 12 4 9";
//! assert_eq!(fishbowls::run(text)?, "1\n");
//! assert_eq!(fishbowls::solve(&fishbowls::parse(text)?)?.rounds, 1);
//! # Ok::<(), fishbowls::Error>(())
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

problemkit::problem!(model::Shelf, shortcut = fast::solve);
