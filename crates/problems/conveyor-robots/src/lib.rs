//! Robots on a Conveyor Belt (컨베이어 벨트 위의 로봇, Baekjoon 20055): robots wear out a turning belt.
//!
//! ```
//! let text = "3 2  2 3 1 3 2 2";
//! assert_eq!(conveyor_robots::run(text)?, "4\n");
//! assert_eq!(conveyor_robots::solve(&conveyor_robots::parse(text)?).rounds, 4);
//! # Ok::<(), conveyor_robots::Error>(())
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

problemkit::problem!(model::Belt, always = fast::solve);
