//! Builds and runs programs on this machine, as the host of a check.
//!
//! This crate knows no problem and no verdict, prints nothing, and is internal to gridlab.

mod build;
mod cache;
mod command;
mod compile;
mod copies;
mod environment;
mod launch;
mod log_rewriter;
mod machine;
mod precompiled;
mod program;
mod recipe;
mod stage;
mod toolchain;
mod visual_studio;
mod warm;
mod working_folder;

pub use machine::Machine;
pub use program::Program;
