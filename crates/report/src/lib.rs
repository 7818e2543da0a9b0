//! A check's [`Report`](check::Report) as text, rows, JSON or a page, in English or Korean.
//!
//! Every sentence is in `words.toml`. This crate does not know how a report was found, prints
//! nothing, and is internal to gridlab.

mod advice;
mod best_choice;
mod block;
mod diagnosis;
mod ending;
mod json;
pub mod layout;
mod location;
mod notes;
mod page;
mod presenter;
mod rows;
pub mod stage;
mod text;
mod wrong_state;
mod words {
    problemkit::texts!();
}

pub use block::{Block, Section, Topic};
pub use diagnosis::explanation;
pub use json::unchecked_json;
pub use presenter::{Medium, Presenter, Saved};
pub use rows::Rows;
