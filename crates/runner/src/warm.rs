//! Running many inputs without paying each time for the start of Python, Java or the sanitizers.
//!
//! Python keeps an interpreter, and runs the program in a new module for each input. Java keeps a JVM,
//! and loads the program's classes anew for each. A program under bounds checks forks. Where none of
//! these suits, the input runs in a new process.

mod java;
mod resident;
mod server;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(crate) use java::SERVER_FILES as JAVA_SERVER_FILES;
pub(crate) use resident::{FORK_SERVER_FILE, PYTHON_SERVER_FILE};

use judge::{Limits, Outcome};
use supervisor::MIB;

use self::server::Server;
use crate::launch::{Launch, Runtime};
use crate::working_folder::WorkingFolders;

/// Under tighter limits than these, the start-up that a warm run skips could decide the verdict.
const LEAST_JAVA_CPU: Duration = Duration::from_millis(400);
const LEAST_CPU: Duration = check::USUAL_CPU;
const LEAST_MEMORY: u64 = 128 * MIB;
/// A program that has broken this many servers gets no more of them.
const MOST_BROKEN: usize = 3;

/// The servers of one program. Each has its hash seed, and runs one input at a time.
#[derive(Debug, Default)]
pub(crate) struct Servers {
    idle: Mutex<Vec<(u8, Box<dyn Server>)>>,
    broken: AtomicUsize,
}

impl Servers {
    pub(crate) fn can_serve(launch: &Launch) -> bool {
        (launch.can_fork || matches!(launch.runtime, Runtime::Java | Runtime::Python))
            && !launch.is_confined
    }

    /// `None` if the input needs a new process.
    pub(crate) fn run(
        &self,
        launch: &Launch,
        folders: &WorkingFolders,
        input: &[u8],
        limits: &Limits,
    ) -> Option<Outcome> {
        let is_java = launch.runtime == Runtime::Java;
        let least_cpu = if is_java { LEAST_JAVA_CPU } else { LEAST_CPU };
        let is_roomy = limits.cpu >= least_cpu && limits.memory_bytes >= LEAST_MEMORY;
        if !is_roomy || self.broken.load(Relaxed) >= MOST_BROKEN {
            return None;
        }
        let seed = launch.hash_seed(input, limits);
        let idle = self.idle().extract_if(.., |it| it.0 == seed).next().map(|it| it.1);
        let result =
            idle.map_or_else(|| start(launch, folders, limits, seed), Ok).and_then(|mut server| {
                let outcome = server.run(folders, input, limits)?;
                self.idle().extend(server.is_alive().then_some((seed, server)));
                Ok(outcome)
            });
        let count = |error: &io::Error| {
            let is_final = error.kind() == io::ErrorKind::Unsupported;
            self.broken.fetch_add(if is_final { MOST_BROKEN } else { 1 }, Relaxed);
        };
        result.inspect_err(count).ok()
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(u8, Box<dyn Server>)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start(
    launch: &Launch,
    folders: &WorkingFolders,
    limits: &Limits,
    seed: u8,
) -> io::Result<Box<dyn Server>> {
    let (command, folder) = (launch.bare_command(limits, seed), &folders.parent);
    Ok(if launch.runtime == Runtime::Java {
        Box::new(java::Jvm::start(command, launch, folder, limits)?)
    } else {
        Box::new(resident::InFolders::start(command, launch, folder)?)
    })
}
