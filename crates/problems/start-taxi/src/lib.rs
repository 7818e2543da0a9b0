//! Start Taxi (스타트 택시, Baekjoon 19238): a taxi carries the nearest passenger, and earns fuel.
//!
//! It answers inputs up to N = 50.
//!
//! ```
//! let text = "3 2 6  0 0 0  0 1 0  0 0 0  1 1  3 1 3 3  1 3 3 1";
//! assert_eq!(start_taxi::run(text)?, "10\n");
//! assert_eq!(start_taxi::solve(&start_taxi::parse(text)?)?.fuel, Some(10));
//! # Ok::<(), start_taxi::Error>(())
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
