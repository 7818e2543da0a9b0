//! Draws any problem's frames, and knows no problem.
//!
//! A [`Replay`] holds the right simulation of one input and, if asked, a misread one lined up
//! beside it.

mod compare;
mod error;
mod page;
mod replay;
mod search;

pub use error::Error;
pub use page::{Failure, check_page};
pub use replay::{Options, Replay};
