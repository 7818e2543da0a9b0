//! What every problem shares. A problem implements one small trait in each of its files:
//!
//! | File | Trait | What follows from it |
//! |---|---|---|
//! | `input.rs` | [`Layout`] | Reading, printing, limits, size and most of the shrinking |
//! | `model.rs` | [`Model`], and [`Choose`] or [`Search`] if it chooses | The answer |
//! | `generate.rs` | [`Generate`] | The inputs of a check |
//! | `misreadings.rs` | [`Misread`] | The named mistakes of a diagnosis |
//! | `observe.rs` | [`Observe`] | Situations, and the facts that locate a fault |
//! | `view.rs` | [`View`] | The replay |
//!
//! [`problem!`] joins them with the words in `problem.toml`, and the tools see the result as an
//! [`AnyProblem`].
//!
//! This crate is internal to gridlab. Only [`Error`], which the problems re-export, is stable.

// The code that `texts!` writes names this crate, here too.
extern crate self as problemkit;

mod any_problem;
mod axes;
mod engine;
mod erased;
mod facts;
mod form;
mod generate;
mod goal;
mod info;
mod input;
mod layout;
mod level;
mod limits;
mod message;
mod misread;
mod mistake_kind;
mod observe;
mod output;
mod printable;
mod problem;
mod rng;
mod say;
mod solver;
mod stuck;
mod technique;
mod text;
pub mod trace;
mod view;
mod words {
    crate::texts!();
}

pub use any_problem::{AnyProblem, Case, Illegal, Solved, Timed};
pub use engine::{Branch, Change, Game, HasSteps, Model, Moment, Place, Rule, Search, Steps};
pub use engine::{Choose, PanicGuard, every_line, set_panic_guard};
pub use erased::Erased;
pub use facts::{Extent, Fact, Facts, Sense};
pub use form::Form;
pub use generate::{Effort, Generate, Shape, size_by};
pub use goal::Goal;
pub use info::{Edition, Field, Info, InputField, Misreading, Page, Quota, ShapeInfo, Situation};
pub use info::{Exam, Example, Figure, Sitting};
pub use input::{Error, MAX_INPUT_BYTES, Mark, decode};
pub use layout::{Bounds, Broken, Count, Layout, Walk, Walked, contest};
pub use layout::{Length, Part, Peak, Value, ValueKind};
pub use level::{Level, LevelSource, Tier};
pub use limits::{Allowance, JudgeLimits, Runtime, Site};
pub use message::Message;
pub use misread::{Conflict, Misread, Misreadings};
pub use mistake_kind::MistakeKind;
pub use observe::{Observe, Occurrence, Seen, latest_first, occurs, play, watch};
#[doc(hidden)]
pub use output::write_lines;
pub use printable::{printable, steers_terminal};
pub use problem::{Problem, parse, print, run, solve_by_model};
/// Makes a step of each method of a model that is marked `#[step(Name)]`.
///
/// `Name` is the step's id in `problem.toml`. The method's parameters become the fields of a struct
/// `Name`, which [`Game::step`] takes, and of a variant `Call::Name`, which a [`Moment`] shows with the
/// method's `result`. Steps that only show something are listed in the attribute: `#[steps(Print)]`.
/// Each struct also has the functions that make a [`Change`] to its step.
pub use problemkit_macros::steps;
pub use problemkit_macros::texts;
#[doc(hidden)]
pub use problemkit_macros::words;
pub use rng::Rng;
pub use say::{Say, Style};
pub use solver::Solver;
pub use stuck::{Played, Stuck};
pub use technique::Technique;
pub use text::{Lang, Text};
pub use view::{Canvas, View};
