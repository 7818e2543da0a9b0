//! Baby Whale's First Voyage (아기 고래의 첫 항해, Codetree): a whale visits every cell of the sea.
//!
//! It answers inputs up to N = 200. Sea that the whale cannot reach is left out, with a warning.
//!
//! ```
//! let text = "2 1 1 2  0 0  1 0";
//! assert_eq!(baby_whale::run(text)?, "1 1\n1 2\n2 2\n");
//! assert_eq!(baby_whale::solve(&baby_whale::parse(text)?)?.cells, [(1, 1), (1, 2), (2, 2)]);
//! # Ok::<(), baby_whale::Error>(())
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

problemkit::problem!(model::Sea);
