//! Goodbye, Heaters! (온풍기 안녕!, Baekjoon 23289): how many rounds it takes to warm a room.
//!
//! The module [`codetree`] reads the same problem as Codetree poses it (냉방 시스템).
//!
//! It answers inputs up to 50×50, with K up to 100,000.
//!
//! ```
//! let text = "3 4 3  0 0 0 5  1 0 0 0  0 0 0 0  1  2 2 0";
//! assert_eq!(heaters::run(text)?, "2\n");
//! assert_eq!(heaters::solve(&heaters::parse(text)?)?.rounds, Some(2));
//! assert_eq!(heaters::codetree::run("2 0 1000  4 0  1 0")?, "-1\n");
//! # Ok::<(), heaters::Error>(())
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

problemkit::problem!(model::Room, shortcut = fast::solve, edition = codetree);
