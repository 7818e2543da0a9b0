//! AI Robot Vacuum (AI 로봇청소기, Codetree): robots chase dust that keeps growing and spreading.
//!
//! It answers inputs up to N = 100, K = 500 and L = 1000.
//!
//! ```
//! let text = "2 1 1  0 35  -1 0  1 1";
//! assert_eq!(ai_vacuum::run(text)?, "24\n");
//! assert_eq!(ai_vacuum::solve(&ai_vacuum::parse(text)?)?.totals, [24]);
//! # Ok::<(), ai_vacuum::Error>(())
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

problemkit::problem!(model::Room, shortcut = fast::solve);
