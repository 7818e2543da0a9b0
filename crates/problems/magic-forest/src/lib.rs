//! Magic Forest (마법의 숲 탐색, Codetree): golems pile up, and spirits climb down through them.
//!
//! It answers inputs up to 200×200 and K = 100,000.
//!
//! ```
//! let text = "5 6 5  3 0  3 2  4 3  3 1  5 0";
//! assert_eq!(magic_forest::run(text)?, "19\n");
//! assert_eq!(magic_forest::solve(&magic_forest::parse(text)?)?.total, 19);
//! # Ok::<(), magic_forest::Error>(())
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

problemkit::problem!(model::Forest, shortcut = fast::solve);
