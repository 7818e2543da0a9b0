//! Gears (톱니바퀴, Baekjoon 14891): four wheels with magnetic teeth turn each other.
//!
//! ```
//! let text = "00000001 01000010 10000000 00110000  2  1 1  4 -1";
//! assert_eq!(gears::run(text)?, "7\n");
//! assert_eq!(gears::solve(&gears::parse(text)?)?.score, 7);
//! # Ok::<(), gears::Error>(())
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

problemkit::problem!(model::Train, shortcut = fast::solve);
