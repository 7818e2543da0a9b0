//! Ancient Ruin Exploration (고대 문명 유적 탐사, Codetree): rotate a block, collect the relics.
//!
//! It answers inputs up to K = 100,000 and M = 1,000,000, in time linear in both.
//!
//! ```
//! let text = "2 12  7 3 1 3 1  5 1 5 7 4  7 6 4 4 3  5 1 6 1 4  4 2 7 5 1  2 6 3 6 5 4 1 3 2 1 4 4";
//! assert_eq!(ancient_ruins::run(text)?, "6 3\n");
//! assert_eq!(ancient_ruins::solve(&ancient_ruins::parse(text)?)?.turn_values, [6, 3]);
//! # Ok::<(), ancient_ruins::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

mod answer;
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
mod shrink;
#[cfg(feature = "tools")]
mod view;

pub use answer::Answer;

problemkit::problem!(model::Site, fast = fast::solve);
