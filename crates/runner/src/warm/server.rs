//! What the servers of both runtimes have in common.

use std::io;

use judge::{Limits, Outcome};

use crate::working_folder::WorkingFolders;

/// A started runtime that runs one input at a time.
pub(super) trait Server: Send + std::fmt::Debug {
    /// After an error the server is of no more use.
    fn run(
        &mut self,
        folders: &WorkingFolders,
        input: &[u8],
        limits: &Limits,
    ) -> io::Result<Outcome>;

    /// Whether it can go on after a run that had an outcome.
    fn is_alive(&self) -> bool {
        true
    }
}
