//! Finds where a learner's program first goes wrong, and a small repair if there is one.
//!
//! A [`probe::Probe`] runs the program apart from judging, and gives recordings that know no language.
//! A *mirror* is a variable at one place that holds one of the model's facts. The first fact that its
//! mirrors get wrong is the finding. This crate starts no process and is internal to gridlab.

mod course;
mod doubt;
mod evidence;
mod inquiry;
mod kept;
mod locate;
mod location;
mod mirror;
mod reading;
mod repair;
mod siblings;
mod span;
mod state;
mod suspicion;
mod trail;
mod wrong_state;

pub use inquiry::{Inquiry, Passes, Symptom};
pub use kept::{Kept, kept_variables};
pub use locate::{Found, locate};
pub use location::{Array, Location, Sign};
pub use repair::{Edit, Repair};
pub use span::Span;
pub use state::{Snapshot, State};
pub use trail::{LastWrite, Origin};
