//! Microbial Research (미생물 연구, Codetree): colonies eat each other, and move to new dishes.
//!
//! It answers inputs up to N = 30 and Q = 1000.
//!
//! ```
//! let text = "3 2  0 0 1 2  2 0 3 3";
//! assert_eq!(microbes::run(text)?, "0\n6\n");
//! assert_eq!(microbes::solve(&microbes::parse(text)?)?.results, [0, 6]);
//! # Ok::<(), microbes::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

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

problemkit::problem!(model::Lab);
