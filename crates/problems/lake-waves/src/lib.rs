//! Lake Waves (호수의 물결, Codetree): stones make waves, which stir up mud that damps later ones.
//!
//! It answers inputs up to T = 100, with lakes of 100×100 and 200 catapults.
//!
//! ```
//! let text = "1  5 5 1  2 1 1 2 3 1";
//! assert_eq!(lake_waves::run(text)?, "#1 0 0 10\n");
//! assert_eq!(lake_waves::solve(&lake_waves::parse(text)?).scores, [[0, 0, 10]]);
//! # Ok::<(), lake_waves::Error>(())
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

problemkit::problem!(model::Lake, always = fast::solve);
