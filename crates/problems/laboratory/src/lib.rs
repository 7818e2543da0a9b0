//! Laboratory (연구소, Baekjoon 14502): three new walls keep a virus from as many cells as they can.
//!
//! It answers maps of up to 8×8, with any number of viruses.
//!
//! ```
//! let text = "3 4  2 0 0 0  0 0 0 0  2 0 0 0";
//! assert_eq!(laboratory::run(text)?, "7\n");
//! assert_eq!(laboratory::solve(&laboratory::parse(text)?).safe, 7);
//! # Ok::<(), laboratory::Error>(())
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

problemkit::problem!(model::Lab, always = fast::solve);
