//! Dice Yut (주사위 윷놀이, Baekjoon 17825): ten known throws move four pieces for the best score.
//!
//! ```
//! let text = "5 5 5 5 5 5 5 5 5 5";
//! assert_eq!(dice_yut::run(text)?, "130\n");
//! assert_eq!(dice_yut::solve(&dice_yut::parse(text)?)?.score, 130);
//! # Ok::<(), dice_yut::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

mod board;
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

problemkit::problem!(model::Yut);
