//! Sea Turtles (아기 바다거북의 대모험, Codetree): turtles swim past volcanoes to a haven.
//!
//! It answers inputs up to N = 50, M = 100, K = 2500 and P = 100,000.
//!
//! ```
//! let text = "2 1 1  0 0  0 0  0 0  1 0 50";
//! assert_eq!(sea_turtles::run(text)?, "2\n");
//! assert_eq!(sea_turtles::solve(&sea_turtles::parse(text)?)?.arrivals, [Some(2)]);
//! # Ok::<(), sea_turtles::Error>(())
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

problemkit::problem!(model::Sea, shortcut = fast::solve);
