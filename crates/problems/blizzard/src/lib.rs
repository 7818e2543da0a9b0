//! Wizard Shark and Blizzard (마법사 상어와 블리자드, Baekjoon 21611): a spiral of marbles bursts.
//!
//! The module [`codetree`] reads Codetree's version (미로 타워 디펜스), in which the strike scores too.
//!
//! Both answer inputs up to N = 99 and M = 10,000.
//!
//! ```
//! let text = "3 1  0 3 1  2 0 2  2 1 2  2 1";
//! assert_eq!(blizzard::run(text)?, "8\n");
//! assert_eq!(blizzard::solve(&blizzard::parse(text)?)?.score, 8);
//! assert_eq!(blizzard::codetree::run("3 1  0 3 1  2 0 2  2 1 2  1 1")?, "9\n");
//! # Ok::<(), blizzard::Error>(())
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

problemkit::problem!(model::Maze, shortcut = fast::solve, edition = codetree);
