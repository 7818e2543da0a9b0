//! Inserting Operators (연산자 끼워넣기, Baekjoon 14888): the largest and the smallest value that
//! given operators make of a row of numbers.
//!
//! The module [`codetree`] reads Codetree's version (연산자 배치하기), which has no division and
//! prints the smallest value first.
//!
//! ```
//! let text = "3  2 7 4  0 1 1 0";
//! assert_eq!(operators::run(text)?, "10\n-20\n");
//! assert_eq!(operators::solve(&operators::parse(text)?).smallest, -20);
//! assert_eq!(operators::codetree::run("3  2 7 4  0 1 1")?, "-20 10\n");
//! # Ok::<(), operators::Error>(())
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

problemkit::problem!(model::Formula, always = fast::solve, edition = codetree);
