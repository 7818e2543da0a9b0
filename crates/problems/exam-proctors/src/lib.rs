//! Exam Proctors (시험 감독, Baekjoon 13458): the fewest proctors who can watch every room.
//!
//! ```
//! let text = "3  2 9 10  3 3";
//! assert_eq!(exam_proctors::run(text)?, "8\n");
//! assert_eq!(exam_proctors::solve(&exam_proctors::parse(text)?).proctors, 8);
//! # Ok::<(), exam_proctors::Error>(())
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

problemkit::problem!(model::School, always = fast::solve);
