//! Ramps (경사로, Baekjoon 14890): how many rows and columns of a map can be walked with ramps.
//!
//! ```
//! let text = "3 2  2 1 1  2 1 1  1 1 3";
//! assert_eq!(ramps::run(text)?, "3\n");
//! assert_eq!(ramps::solve(&ramps::parse(text)?).passable, 3);
//! # Ok::<(), ramps::Error>(())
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

problemkit::problem!(model::Survey, always = fast::solve);
