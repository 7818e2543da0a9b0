//! Medusa and Warriors (메두사와 전사들, Codetree): a walk to the park, chased by warriors.
//!
//! It answers inputs up to N = 1,000 and M = 30,000, in time linear in the town plus turns × living
//! warriors.
//!
//! ```
//! use medusa::Answer;
//!
//! // She steps from (0, 0) to (0, 1), sees the warrior at (3, 1), and then reaches the park.
//! let text = "4 1  0 0 0 2  3 1  0 0 0 0  0 0 0 0  0 0 0 0  0 0 0 0";
//! assert_eq!(medusa::run(text)?, "0 1 0\n0\n");
//!
//! let Answer::Walk(turns) = medusa::solve(&medusa::parse(text)?) else { panic!("no route") };
//! assert_eq!(turns[0].petrified, 1);
//! # Ok::<(), medusa::Error>(())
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
mod towns;
#[cfg(feature = "tools")]
mod view;

pub use answer::{Answer, Turn};

problemkit::problem!(model::Town, always = fast::solve);
