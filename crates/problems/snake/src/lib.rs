//! Snake (뱀, Baekjoon 3190): the second in which a growing snake crashes.
//!
//! It answers inputs up to N = 250, K = L = 10,000 and X = 1,000,000.
//!
//! ```
//! let text = "4  3  1 2  2 3  2 2  3  2 D  3 D  4 D";
//! assert_eq!(snake::run(text)?, "5\n");
//! assert_eq!(snake::solve(&snake::parse(text)?)?.seconds, 5);
//! # Ok::<(), snake::Error>(())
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

problemkit::problem!(model::Snake, shortcut = fast::solve);
