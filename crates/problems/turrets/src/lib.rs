//! Destroy the Turrets (포탑 부수기, Codetree): the weakest turret fires at the strongest.
//!
//! It answers inputs up to N = M = 50 and K = 100,000.
//!
//! ```
//! let text = "4 4 1  1 20 0 0  0 0 0 0  0 0 0 0  0 0 0 0";
//! assert_eq!(turrets::run(text)?, "11\n");
//! assert_eq!(turrets::solve(&turrets::parse(text)?)?.power, 11);
//! # Ok::<(), turrets::Error>(())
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

problemkit::problem!(model::Battle, shortcut = fast::solve);
