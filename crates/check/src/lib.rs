//! The steps of a check: build, try, judge, explain and locate.
//!
//! [`check`] meets the world only through a [`Host`], and its [`Report`] is plain data. So this
//! crate knows no file, process, thread or sentence. It is internal to gridlab.

mod cause;
mod crash_log;
mod delivery;
mod explain;
mod form;
mod host;
mod input_source;
mod job;
mod limits;
mod locate;
mod luck;
mod note;
mod notes;
mod options;
mod report;
mod sanitizers;
mod steps;
mod tested;

pub use cause::Cause;
pub use crash_log::{exception, is_not_utf_8, line_in, reading_failed};
pub use host::{BuildError, BuildOptions, CompilerWarning, Files, Fill, Host, INPUT_FILE};
pub use host::{Inspection, LoopsAtFault, RelativeFile, Runnable, Subject, WarningKind};
pub use limits::{ROOMY_LIMITS, USUAL_CPU};
pub use note::{Note, NoteKind, Warning};
pub use options::{Options, OwnInput};
pub use report::{Fault, Report, Scope, Texts, Usage};
pub use sanitizers::Finding;
pub use steps::{CheckError, Event, check};
