//! Real programs, built and run. The tests beside this folder each need a process to themselves.

mod confinement;
mod copies;
mod hangs;
mod sources;
#[path = "../support/mod.rs"]
mod support;
mod unruly;
mod verdicts;
mod warm;
