//! Royal Knight Duel (왕실의 기사 대결, Codetree): knights push each other onto traps.
//!
//! It answers inputs up to L = 100, N = 100 and Q = 10,000.
//!
//! ```
//! let text = "3 2 1  0 0 1  0 0 0  0 0 0  1 1 1 1 5  1 2 1 1 5  1 1";
//! assert_eq!(knight_duel::run(text)?, "1\n");
//! assert_eq!(knight_duel::solve(&knight_duel::parse(text)?)?.damage, 1);
//! # Ok::<(), knight_duel::Error>(())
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

problemkit::problem!(model::Duel, shortcut = fast::solve);
