//! Rolling the Die 2 (주사위 굴리기 2, Baekjoon 23288): a die steers itself and scores regions.
//!
//! The module [`codetree`] plays it as Codetree poses it (정육면체 한번 더 굴리기).
//!
//! It answers inputs up to N = M = 100 and K = 100,000.
//!
//! ```
//! let text = "2 3 4  1 3 3  2 3 5";
//! assert_eq!(rolling_die_2::run(text)?, "32\n");
//! assert_eq!(rolling_die_2::solve(&rolling_die_2::parse(text)?)?.score, 32);
//! assert_eq!(rolling_die_2::codetree::run("3 4  1 3 3  2 3 2  4 4 6")?, "26\n");
//! # Ok::<(), rolling_die_2::Error>(())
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

problemkit::problem!(model::Table, edition = codetree);
