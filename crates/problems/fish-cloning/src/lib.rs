//! Wizard Shark and Cloning (마법사 상어와 복제, Baekjoon 23290): fish multiply as a shark hunts.
//!
//! The module [`codetree`] reads the same problem as Codetree poses it (팩맨).
//!
//! Both answer inputs up to 1000 fish and 1000 turns, as long as the count stays within 10^18.
//!
//! ```
//! let text = "2 1  1 1 3  4 4 1  2 2";
//! assert_eq!(fish_cloning::run(text)?, "3\n");
//! assert_eq!(fish_cloning::solve(&fish_cloning::parse(text)?)?.fish, 3);
//! assert_eq!(fish_cloning::codetree::run("2 1  2 2  1 1 1  4 4 3")?, "3\n");
//! # Ok::<(), fish_cloning::Error>(())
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

problemkit::problem!(model::Pond, shortcut = fast::solve, edition = codetree);
