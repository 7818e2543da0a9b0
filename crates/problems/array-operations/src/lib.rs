//! Array Operations (이차원 배열과 연산, Baekjoon 17140): lines are rewritten as numbers and counts.
//!
//! It answers the contest's inputs: a 3×3 array, with r, c, k and each number up to 100.
//!
//! ```
//! let text = "4 1 2  5 5 2  2 2 2  5 4 4";
//! assert_eq!(array_operations::run(text)?, "2\n");
//! assert_eq!(array_operations::solve(&array_operations::parse(text)?)?.seconds, Some(2));
//! # Ok::<(), array_operations::Error>(())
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

problemkit::problem!(model::Array, shortcut = fast::solve);
