//! Adult Shark (어른 상어, Baekjoon 19237): sharks avoid scents, and drive each other out.
//!
//! It answers inputs up to N = 50 and k = 100,000.
//!
//! ```
//! let text = format!("2 2 1  1 0  0 2  1 1  {}", "1 4 2 3 ".repeat(8));
//! assert_eq!(adult_shark::run(&text)?, "1\n");
//! assert_eq!(adult_shark::solve(&adult_shark::parse(&text)?)?.turns, Some(1));
//! # Ok::<(), adult_shark::Error>(())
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

problemkit::problem!(model::Sea, shortcut = fast::solve);
