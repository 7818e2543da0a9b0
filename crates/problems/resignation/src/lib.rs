//! Resignation (퇴사, Baekjoon 14501): the most pay from jobs that fit into the last N days.
//!
//! It answers schedules of up to 20 days.
//!
//! ```
//! let text = "3  2 5  2 8  1 4";
//! assert_eq!(resignation::run(text)?, "9\n");
//! assert_eq!(resignation::solve(&resignation::parse(text)?).pay, 9);
//! # Ok::<(), resignation::Error>(())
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

problemkit::problem!(model::Diary, always = fast::solve);
