//! An interpreter that has compiled the program, and runs it for each input.

use std::fmt::Write;
use std::io;
use std::path::Path;
use std::process::Command;

use check::ROOMY_LIMITS;
use judge::{Limits, Outcome, SHORT_LOG_BYTES};
use supervisor::Resident;

use super::server::Server;
use crate::launch::Launch;
use crate::working_folder::WorkingFolders;

/// The name and the text of the file that is put beside a Python program.
pub(crate) const SERVER_FILE: (&str, &str) = ("gridlab_rerun.py", include_str!("gridlab_rerun.py"));

#[derive(Debug)]
pub(super) struct Interpreter(Resident);

impl Interpreter {
    pub(super) fn start(mut command: Command, launch: &Launch, folder: &Path) -> io::Result<Self> {
        command.args(&launch.arguments).args([SERVER_FILE.0, Resident::MARK]).args(&launch.script);
        command.current_dir(folder);
        Resident::start(command, &ROOMY_LIMITS).map(Self)
    }
}

impl Server for Interpreter {
    fn run(
        &mut self,
        folders: &WorkingFolders,
        input: &[u8],
        limits: &Limits,
    ) -> io::Result<Outcome> {
        folders.with_usual_file(input, |folder, _| {
            // A path may hold a line break.
            let mut request = String::new();
            for byte in folder.to_str().ok_or(io::ErrorKind::Unsupported)?.bytes() {
                write!(request, "{byte:02x}").map_err(io::Error::other)?;
            }
            self.0.run((request + "\n").as_bytes(), limits, SHORT_LOG_BYTES)
        })?
    }

    fn is_alive(&self) -> bool {
        self.0.is_alive()
    }
}
