//! Tail Catch (꼬리잡기놀이, Codetree): teams walk round their tracks, and catch balls.
//!
//! It answers inputs up to n = 100, m = 1000 and k = 100,000.
//!
//! ```
//! let text = "3 1 1  3 2 1  4 0 4  4 4 4";
//! assert_eq!(tail_catch::run(text)?, "9\n");
//! assert_eq!(tail_catch::solve(&tail_catch::parse(text)?)?.total, 9);
//! # Ok::<(), tail_catch::Error>(())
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

problemkit::problem!(model::Playground, shortcut = fast::solve);
