//! Baby Shark (아기 상어, Baekjoon 16236): a shark eats the nearest smaller fish, and grows.
//!
//! It answers inputs up to N = 100.
//!
//! ```
//! let text = "3  0 3 1  1 9 0  2 2 1";
//! assert_eq!(baby_shark::run(text)?, "11\n");
//! assert_eq!(baby_shark::solve(&baby_shark::parse(text)?)?.seconds, 11);
//! # Ok::<(), baby_shark::Error>(())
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

problemkit::problem!(model::Sea, shortcut = fast::solve);
