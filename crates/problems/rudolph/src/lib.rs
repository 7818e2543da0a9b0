//! Rudolph's Rebellion (루돌프의 반란, Codetree): Rudolph and the Santas charge at each other.
//!
//! It answers inputs up to N = 200, M = 100,000 and P = 200.
//!
//! ```
//! let text = "5 3 3 2 1  3 1  1 3 2  2 3 4  3 2 1";
//! assert_eq!(rudolph::run(text)?, "6 3 3\n");
//! assert_eq!(rudolph::solve(&rudolph::parse(text)?)?.scores, [6, 3, 3]);
//! # Ok::<(), rudolph::Error>(())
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

problemkit::problem!(model::Field, shortcut = fast::solve);
