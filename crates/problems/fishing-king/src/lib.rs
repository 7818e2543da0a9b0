//! Fishing King (낚시왕, Baekjoon 17143): an angler catches sharks that swim to and fro.
//!
//! It answers inputs up to 250×250.
//!
//! ```
//! let text = "2 2 2  1 1 0 1 3  2 1 1 3 4";
//! assert_eq!(fishing_king::run(text)?, "7\n");
//! assert_eq!(fishing_king::solve(&fishing_king::parse(text)?)?.total, 7);
//! # Ok::<(), fishing_king::Error>(())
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
