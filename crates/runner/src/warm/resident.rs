//! A server that is given a folder for each run: a Python interpreter, or a program that forks.

use std::fmt::Write;
use std::io;
use std::path::Path;
use std::process::Command;

use check::{INPUT_FILE, ROOMY_LIMITS};
use judge::{Limits, Outcome, SHORT_LOG_BYTES};
use supervisor::Resident;

use super::server::Server;
use crate::launch::{Launch, Runtime};
use crate::working_folder::WorkingFolders;

/// The name and the text of the file that is put beside a Python program.
pub(crate) const PYTHON_SERVER_FILE: (&str, &str) =
    ("gridlab_rerun.py", include_str!("gridlab_rerun.py"));
/// The same for the file that is compiled along with a C or C++ program under bounds checks.
pub(crate) const FORK_SERVER_FILE: (&str, &str) =
    ("gridlab_fork.c", include_str!("gridlab_fork.c"));

#[derive(Debug)]
pub(super) struct InFolders(Resident);

impl InFolders {
    pub(super) fn start(mut command: Command, launch: &Launch, folder: &Path) -> io::Result<Self> {
        if launch.runtime == Runtime::Python {
            command.args(&launch.arguments).args([
                PYTHON_SERVER_FILE.0,
                Resident::MARK,
                INPUT_FILE,
            ]);
            command.args(&launch.script);
        } else {
            command.envs([("GRIDLAB_MARK", Resident::MARK), ("GRIDLAB_INPUT_FILE", INPUT_FILE)]);
        }
        command.current_dir(folder);
        // Python ends at once for a program that needs a process of its own.
        Resident::start(command, &ROOMY_LIMITS)
            .map(Self)
            .map_err(|_| io::ErrorKind::Unsupported.into())
    }
}

impl Server for InFolders {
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
