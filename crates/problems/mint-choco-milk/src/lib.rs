//! Mint Choco Milk (민트 초코 우유, Codetree): students gather by food, and preach it to others.
//!
//! It answers inputs up to N = 100, T = 1000 and a faith of 100,000.
//!
//! ```
//! let text = "2 1  TC CC  6 1  1 1";
//! assert_eq!(mint_choco_milk::run(text)?, "0 0 0 0 0 2 6\n");
//! assert_eq!(mint_choco_milk::solve(&mint_choco_milk::parse(text)?)?.sums.len(), 1);
//! # Ok::<(), mint_choco_milk::Error>(())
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

problemkit::problem!(model::Classroom, shortcut = fast::solve);
