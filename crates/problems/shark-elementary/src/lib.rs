//! Shark Elementary School (상어 초등학교, Baekjoon 21608): students pick seats beside their friends.
//!
//! It answers inputs up to N = 50.
//!
//! ```
//! let text = "3  1 2 3 4 5  2 1 3 4 5  3 1 2 4 5  4 1 2 3 5  5 1 2 3 4
//!             6 1 2 3 4  7 1 2 3 4  8 1 2 3 4  9 1 2 3 4";
//! assert_eq!(shark_elementary::run(text)?, "134\n");
//! assert_eq!(shark_elementary::solve(&shark_elementary::parse(text)?)?.total, 134);
//! # Ok::<(), shark_elementary::Error>(())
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
