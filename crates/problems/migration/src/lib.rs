//! Migration (인구 이동, Baekjoon 16234): neighbouring countries share their people, day by day.
//!
//! It answers inputs up to N = 100.
//!
//! ```
//! let text = "2 3 5  1 6  2 7";
//! assert_eq!(migration::run(text)?, "1\n");
//! assert_eq!(migration::solve(&migration::parse(text)?)?.days, 1);
//! # Ok::<(), migration::Error>(())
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

problemkit::problem!(model::Land, shortcut = fast::solve);
