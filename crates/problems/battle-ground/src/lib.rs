//! Battle Ground (싸움땅, Codetree): players pick up guns, and fight where they meet.
//!
//! It answers inputs up to n = 100, m = 64 and k = 10,000.
//!
//! ```
//! let text = "2 2 1  0 7  0 0  1 1 1 3  2 2 0 5";
//! assert_eq!(battle_ground::run(text)?, "5 0\n");
//! assert_eq!(battle_ground::solve(&battle_ground::parse(text)?).points, [5, 0]);
//! # Ok::<(), battle_ground::Error>(())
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

problemkit::problem!(model::Arena, always = fast::solve);
