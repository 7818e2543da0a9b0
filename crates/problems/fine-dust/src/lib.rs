//! Goodbye, Fine Dust! (미세먼지 안녕!, Baekjoon 17144): dust spreads, and a purifier draws it in.
//!
//! It answers inputs up to R = C = 100 and T = 10,000.
//!
//! ```
//! let text = "6 2 1  0 0  20 0  -1 0  -1 0  0 0  0 0";
//! assert_eq!(fine_dust::run(text)?, "8\n");
//! assert_eq!(fine_dust::solve(&fine_dust::parse(text)?).dust, 8);
//! # Ok::<(), fine_dust::Error>(())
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

problemkit::problem!(model::Room, always = fast::solve);
