//! Gerrymandering 2 (게리맨더링 2, Baekjoon 17779): a tilted rectangle cuts a city into five regions,
//! as evenly as it can.
//!
//! It answers cities from 3×3 to 30×30.
//!
//! ```
//! let text = "3  1 2 3  4 5 6  7 8 9";
//! assert_eq!(gerrymandering::run(text)?, "24\n");
//! assert_eq!(gerrymandering::solve(&gerrymandering::parse(text)?).gap, 24);
//! # Ok::<(), gerrymandering::Error>(())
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

problemkit::problem!(model::City, always = fast::solve);
