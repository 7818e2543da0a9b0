//! Laboratory 3 (연구소 3, Baekjoon 17142): M viruses are activated so that they fill a map soonest.
//!
//! It answers maps of up to 50×50, with up to 12 viruses.
//!
//! ```
//! let text = "4 1  2 0 0 2  1 1 1 0  1 1 1 0  1 1 1 1";
//! assert_eq!(laboratory_3::run(text)?, "2\n");
//! assert_eq!(laboratory_3::solve(&laboratory_3::parse(text)?).seconds, 2);
//! # Ok::<(), laboratory_3::Error>(())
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

problemkit::problem!(model::Lab, always = fast::solve);
