//! Start and Link (스타트와 링크, Baekjoon 14889): split N people into two teams as even as can be.
//!
//! It answers tables for an even N of up to 20.
//!
//! ```
//! let text = "4  0 1 5 2  3 0 1 6  4 2 0 3  1 1 4 0";
//! assert_eq!(start_and_link::run(text)?, "0\n");
//! assert_eq!(start_and_link::solve(&start_and_link::parse(text)?).difference, 0);
//! # Ok::<(), start_and_link::Error>(())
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

problemkit::problem!(model::Match, always = fast::solve);
