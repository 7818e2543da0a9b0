//! Parcel Unloading (택배 하차, Codetree): stacked parcels are pulled out to the left and right in turn.
//!
//! It answers inputs up to N = 100 and M = 1000.
//!
//! ```
//! let text = "3 3  1 1 1 2  2 1 1 1  3 1 1 3";
//! assert_eq!(parcel_unloading::run(text)?, "2\n3\n1\n");
//! assert_eq!(parcel_unloading::solve(&parcel_unloading::parse(text)?)?.numbers, [2, 3, 1]);
//! # Ok::<(), parcel_unloading::Error>(())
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

problemkit::problem!(model::Hold);
