//! Surveillance (감시, Baekjoon 15683): cameras are turned so that few cells stay unseen.
//!
//! It answers offices of up to 8×8, with up to 10 cameras.
//!
//! ```
//! let text = "2 3  1 0 0  0 6 0";
//! assert_eq!(surveillance::run(text)?, "2\n");
//! assert_eq!(surveillance::solve(&surveillance::parse(text)?).blind, 2);
//! # Ok::<(), surveillance::Error>(())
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

problemkit::problem!(model::Office, always = fast::solve);
