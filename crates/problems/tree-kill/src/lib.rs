//! Tree Extermination (나무박멸, Codetree): trees grow and breed, and herbicide kills them.
//!
//! It answers inputs up to n = 50, m = 10,000, k = 1000 and c = 10,000.
//!
//! ```
//! let text = "2 1 1 1  4 0  0 0";
//! assert_eq!(tree_kill::run(text)?, "4\n");
//! assert_eq!(tree_kill::solve(&tree_kill::parse(text)?)?.killed, 4);
//! # Ok::<(), tree_kill::Error>(())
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

problemkit::problem!(model::Forest, shortcut = fast::solve);
