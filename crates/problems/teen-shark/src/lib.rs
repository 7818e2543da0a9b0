//! Teen Shark (청소년 상어, Baekjoon 19236): the best hunt through a 4×4 sea of moving fish.
//!
//! The sea is always 4×4. Here the first fish faces the edge, so the shark eats only that one.
//!
//! ```
//! let text = "9 1 2 1 3 1 4 1  5 1 6 1 7 1 8 1  1 1 10 1 11 1 12 1  13 1 14 1 15 1 16 1";
//! assert_eq!(teen_shark::run(text)?, "9\n");
//! assert_eq!(teen_shark::solve(&teen_shark::parse(text)?).best_total, 9);
//! # Ok::<(), teen_shark::Error>(())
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

problemkit::problem!(model::Sea, always = fast::solve);
