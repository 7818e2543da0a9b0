//! Wizard Shark and Fireballs (마법사 상어와 파이어볼, Baekjoon 20056): fireballs merge and split.
//!
//! It answers inputs up to N = 100 and K = 10,000.
//!
//! ```
//! let text = "4 3 2  2 1 9 1 2  1 1 8 1 3  2 4 3 3 4";
//! assert_eq!(fireballs::run(text)?, "15\n");
//! assert_eq!(fireballs::solve(&fireballs::parse(text)?)?.mass, 15);
//! # Ok::<(), fireballs::Error>(())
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

problemkit::problem!(model::Sky, shortcut = fast::solve);
