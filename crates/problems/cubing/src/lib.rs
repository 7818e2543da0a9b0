//! Cubing (큐빙, Baekjoon 5373): the top face of a Rubik's cube after a list of moves.
//!
//! ```
//! let text = "1  2  R+ U-";
//! assert_eq!(cubing::run(text)?, "rrr\nwww\nwww\n");
//! assert_eq!(cubing::solve(&cubing::parse(text)?).tops[0][0], ['r'; 3]);
//! # Ok::<(), cubing::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

mod fast;
#[cfg(feature = "tools")]
mod generate;
mod input;
#[cfg(feature = "tools")]
mod misreadings;
mod model;
mod net;
#[cfg(feature = "tools")]
mod observe;
#[cfg(feature = "tools")]
mod view;

pub use input::Answer;

problemkit::problem!(model::Cube, always = fast::solve);
