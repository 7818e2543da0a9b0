//! Robot Vacuum (로봇 청소기, Baekjoon 14503): how many cells a left-turning robot cleans.
//!
//! It answers inputs up to N = M = 250.
//!
//! ```
//! let text = "3 4  1 1 0  1 1 1 1  1 0 0 1  1 1 1 1";
//! assert_eq!(robot_vacuum::run(text)?, "2\n");
//! assert_eq!(robot_vacuum::solve(&robot_vacuum::parse(text)?)?.cleaned, 2);
//! # Ok::<(), robot_vacuum::Error>(())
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

problemkit::problem!(model::Room);
