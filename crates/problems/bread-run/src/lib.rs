//! Codetree Bread (코드트리 빵, Codetree): people walk to their shops while cells close behind them.
//!
//! It answers inputs up to n = 50 and m = 200, and refuses one in which somebody cannot arrive.
//!
//! ```
//! let text = "2 1  1 0  0 0  2 2";
//! assert_eq!(bread_run::run(text)?, "3\n");
//! assert_eq!(bread_run::solve(&bread_run::parse(text)?)?.minutes, 3);
//! # Ok::<(), bread_run::Error>(())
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

problemkit::problem!(model::Town, shortcut = fast::solve);
