//! Rolling Stone (구르는 돌): a stone rolls downhill, and wears the ground away.
//!
//! ```
//! let text = "2 2  9 7  7 4  1 1";
//! assert_eq!(stone::run(text)?, "3\n");
//! assert_eq!(stone::solve(&stone::parse(text)?)?.height, 3);
//! # Ok::<(), stone::Error>(())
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

problemkit::problem!(model::Hill);
