//! Rolling the Die (주사위 굴리기, Baekjoon 14499): a die trades numbers with the map under it.
//!
//! It answers inputs up to N = M = 100 and K = 100,000.
//!
//! ```
//! let text = "1 4 0 0 3  0 7 0 0  1 1 1";
//! assert_eq!(rolling_die::run(text)?, "0\n0\n7\n");
//! assert_eq!(rolling_die::solve(&rolling_die::parse(text)?)?.tops, [0, 0, 7]);
//! # Ok::<(), rolling_die::Error>(())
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

problemkit::problem!(model::Table, shortcut = fast::solve);
