//! Tree Investment (나무 재테크, Baekjoon 16235): trees eat, die and breed through the seasons.
//!
//! It answers inputs up to N = 30 and K = 10,000.
//!
//! ```
//! let text = "2 2 2  1 3  2 1  1 1 4  2 2 6";
//! assert_eq!(tree_investment::run(text)?, "3\n");
//! assert_eq!(tree_investment::solve(&tree_investment::parse(text)?)?.trees, 3);
//! # Ok::<(), tree_investment::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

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

problemkit::problem!(model::Farm);
