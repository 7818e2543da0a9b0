//! Hide and Seek (술래잡기, Codetree): a seeker walks a spiral and catches runners.
//!
//! It answers inputs up to n = 199 and k = 10,000.
//!
//! ```
//! let text = "5 1 1 1  2 5 1  1 1";
//! assert_eq!(hide_and_seek::run(text)?, "1\n");
//! assert_eq!(hide_and_seek::solve(&hide_and_seek::parse(text)?)?.score, 1);
//! # Ok::<(), hide_and_seek::Error>(())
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

problemkit::problem!(model::Park, shortcut = fast::solve);
