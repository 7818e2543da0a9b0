//! Artistry (예술성, Codetree): a picture is scored by its groups of colour, and rotated.
//!
//! It answers inputs up to n = 99, with colours up to 99.
//!
//! ```
//! let text = "3  1 1 1  1 2 1  1 1 1";
//! assert_eq!(artistry::run(text)?, "288\n");
//! assert_eq!(artistry::solve(&artistry::parse(text)?)?.total, 288);
//! # Ok::<(), artistry::Error>(())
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

problemkit::problem!(model::Studio, shortcut = fast::solve);
