//! The `gridlab` binary, as a learner uses it.

mod check_calls;
mod check_programs;
mod commands;
mod manual;
mod support;
mod workspace;
