//! Ladder (사다리 조작, Baekjoon 15684): up to three more rungs must lead every pole to itself.
//!
//! It answers ladders of up to 10 poles and 30 levels.
//!
//! ```
//! let text = "2 1 3  1 1";
//! assert_eq!(ladder::run(text)?, "1\n");
//! assert_eq!(ladder::solve(&ladder::parse(text)?).rungs, 1);
//! # Ok::<(), ladder::Error>(())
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

problemkit::problem!(model::Ladder, always = fast::solve);
