//! Escape from the Unknown Space (미지의 공간 탈출, Codetree): a time machine climbs down a cube,
//! and races spreading anomalies to the exit.
//!
//! It answers inputs up to N = 100, M = 50 and F = 1000.
//!
//! ```
//! let floor = "1 1 1 0  1 3 0 4  1 1 1 0  0 0 0 0";
//! let text = format!("4 1 1  {floor}  0 0 0 0 2  3 0 0 9");
//! assert_eq!(unknown_space::run(&text)?, "3\n");
//! assert_eq!(unknown_space::solve(&unknown_space::parse(&text)?)?.turns, Some(3));
//! # Ok::<(), unknown_space::Error>(())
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

problemkit::problem!(model::Space, shortcut = fast::solve);
