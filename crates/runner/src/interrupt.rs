//! The list of live children and temporary folders, and the handler that clears it on Ctrl-C.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io, thread};

use crate::process::Group;

/// The shell's code for "ended by SIGINT".
const INTERRUPTED: i32 = 130;

/// The handler closes this gate for good. Other threads then stop at it, so none starts a child
/// that the handler would miss, or reports a child that the handler killed as a crash.
static GATE: RwLock<()> = RwLock::new(());
static LIVE: Mutex<Live> = Mutex::new(Live { groups: Vec::new(), folders: Vec::new() });

pub(crate) struct Live {
    pub(crate) groups: Vec<Group>,
    pub(crate) folders: Vec<PathBuf>,
}

/// Makes Ctrl-C, SIGTERM and SIGHUP kill every running child, compilers included, remove the
/// temporary folders and exit with code 130.
///
/// Children have their own process groups, so without this a terminal's Ctrl-C never reaches
/// them. Calling it again does nothing, and a handler already set through `ctrlc` stays in place.
pub fn stop_all_on_interrupt() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| drop(ctrlc::set_handler(|| stop_all())));
}

/// Runs `action` wholly before the handler, or never. Calls must not nest.
pub(crate) fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _open = GATE.read().unwrap_or_else(PoisonError::into_inner);
    action()
}

/// The list to keep up to date, inside [`uninterrupted`].
pub(crate) fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stop_all() -> ! {
    let _closed = GATE.write().unwrap_or_else(PoisonError::into_inner);
    let live = live();
    live.groups.iter().for_each(Group::kill);
    for folder in &live.folders {
        // A dying child may still add a file or, on Windows, hold one open.
        for _ in 0..50 {
            match fs::remove_dir_all(folder) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    thread::sleep(Duration::from_millis(20));
                }
                _ => break,
            }
        }
    }
    std::process::exit(INTERRUPTED)
}
