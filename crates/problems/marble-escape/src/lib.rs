//! Marble Escape 2 (구슬 탈출 2, Baekjoon 13460): the fewest tilts that drop only the red marble.
//!
//! It answers inputs up to 30×30.
//!
//! ```
//! let text = "4 6  ######  #BR.O#  #.#..#  ######";
//! assert_eq!(marble_escape::run(text)?, "2\n");
//! assert_eq!(marble_escape::solve(&marble_escape::parse(text)?)?.tilts, Some(2));
//! let stuck = marble_escape::parse("3 5  #####  #BRO#  #####")?;
//! assert_eq!(marble_escape::solve(&stuck)?.tilts, None);
//! # Ok::<(), marble_escape::Error>(())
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

problemkit::problem!(model::Toy, shortcut = fast::solve);
