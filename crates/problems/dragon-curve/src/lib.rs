//! Dragon Curve (드래곤 커브, Baekjoon 15685): the unit squares whose corners lie on curves.
//!
//! The module [`codetree`] reads a point as Codetree writes it, with the row first.
//!
//! Both answer inputs up to N = 1000 and generation 13.
//!
//! ```
//! let text = "2  0 2 0 2  2 2 1 0";
//! assert_eq!(dragon_curve::run(text)?, "2\n");
//! assert_eq!(dragon_curve::solve(&dragon_curve::parse(text)?)?.squares, 2);
//! assert_eq!(dragon_curve::codetree::run("2  2 0 0 2  2 2 1 0")?, "2\n");
//! # Ok::<(), dragon_curve::Error>(())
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

problemkit::problem!(model::Plane, shortcut = fast::solve, edition = codetree);
