//! Runs a process, and all that it starts, under limits. It is internal to gridlab.
//!
//! [`run`] is no sandbox: a program has the user's rights, and the limits catch mistakes, not
//! attacks. [`run_confined`] is for code that nobody wrote, such as a changed copy of a program.
//!
//! On Unix, the first child sets this process's own soft stack and core-file limits, for children
//! to inherit. Setting them in each child would rule out `posix_spawn`, which is much faster than
//! `fork`.

mod error;
mod folders;
mod gate;
mod interrupt;
mod process;
mod sizes;
mod threads;

pub use error::failed_to;
pub use folders::TempFolder;
pub use gate::uninterrupted;
pub use interrupt::stop_all_on_interrupt;
#[cfg(target_os = "linux")]
pub use process::limit_stack;
pub use process::{Resident, inherited_stack, run, run_confined, stack_link_option, start_helper};
pub use sizes::{MIB, STACK_BYTES};
pub use threads::Threads;
