//! Wizard Shark and Firestorm (마법사 상어와 파이어스톰, Baekjoon 20058): ice turns and melts.
//!
//! The module [`codetree`] reads Codetree's version (회전하는 빙하), whose blocks turn differently.
//!
//! Both answer inputs up to N = 6 and Q = 10,000, with up to 255 ice on a cell.
//!
//! ```
//! let text = "2 1  1 2 3 0  4 5 6 0  0 0 0 0  0 0 0 2  2";
//! assert_eq!(firestorm::run(text)?, "18\n5\n");
//! assert_eq!(firestorm::solve(&firestorm::parse(text)?).largest, 5);
//! assert_eq!(firestorm::codetree::run(text)?, "17\n6\n");
//! # Ok::<(), firestorm::Error>(())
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

problemkit::problem!(model::Glacier, always = fast::solve, edition = codetree);
