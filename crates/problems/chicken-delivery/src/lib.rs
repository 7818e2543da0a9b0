//! Chicken Delivery (치킨 배달, Baekjoon 15686): keep the M shops that leave the houses nearest to one.
//!
//! It answers cities of up to 50×50, with any number of houses and up to 16 shops.
//!
//! ```
//! let text = "3 1  1 0 2  0 0 0  2 1 0";
//! assert_eq!(chicken_delivery::run(text)?, "3\n");
//! assert_eq!(chicken_delivery::solve(&chicken_delivery::parse(text)?).distance, 3);
//! # Ok::<(), chicken_delivery::Error>(())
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

problemkit::problem!(model::City, always = fast::solve);
