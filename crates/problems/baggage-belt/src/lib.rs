//! Baggage Conveyor Belt (수하물 컨베이어 벨트, Codetree): bags ride on rails, and get into jams.
//!
//! It answers inputs up to N = 30, B = 300 and t = 10,000.
//!
//! ```
//! let text = "2  4 9  0 3  2  1 1 1 5  1 2 2 7";
//! assert_eq!(baggage_belt::run(text)?, "3 2\n");
//! assert_eq!(baggage_belt::solve(&baggage_belt::parse(text)?)?.turns, [3, 2]);
//! # Ok::<(), baggage_belt::Error>(())
//! ```

#![cfg_attr(not(feature = "tools"), allow(dead_code, reason = "the tools use the rest"))]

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

problemkit::problem!(model::Airport);
