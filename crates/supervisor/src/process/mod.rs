//! Running one process, and all that it starts, under limits.
//!
//! Time and memory are sampled rather than left to the kernel: its CPU limit counts whole seconds,
//! and an address-space limit stops the JVM, Node.js and the sanitizers from starting. A run that
//! ends before the first sample pays nothing for this.

mod capture;
#[cfg(windows)]
mod low_integrity;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod resident;
mod usage;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use capture::Capture;
#[cfg(target_os = "linux")]
pub use platform::limit_stack;
use platform::{Child, Group};
pub use platform::{inherited_stack, stack_link_option};
pub use resident::Resident;
use usage::Usage;

use crate::error::failed_to;
use crate::gate::uninterrupted;
use crate::sizes::{MIB, STACK_BYTES};
use judge::Limits;
use judge::{Crash, Ending, Outcome};

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// A longer gap between two samples means that this process was suspended, as by Ctrl-Z. The rest
/// of such a gap does not count towards the wall-clock limit.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// The groups that are running now. The list changes only inside [`uninterrupted`].
fn running() -> MutexGuard<'static, Vec<Group>> {
    static RUNNING: Mutex<Vec<Group>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every running child, with all that it has started.
pub(crate) fn kill_all() {
    running().iter().for_each(Group::kill);
}

/// Stops every running child for as long as `action` takes.
#[cfg(unix)]
pub(crate) fn pause_all_during(action: impl FnOnce()) {
    let groups = running();
    groups.iter().for_each(Group::pause);
    action();
    groups.iter().for_each(Group::resume);
}

/// Runs `command` until it ends or passes a limit, then kills all that is left of it. At most
/// `log_bytes` of stderr are kept.
///
/// # Errors
/// Only if the system refuses to start it.
pub fn run(command: &mut Command, limits: &Limits, log_bytes: usize) -> io::Result<Outcome> {
    let spawn = || {
        Child::spawn(command).map_err(|cause| {
            failed_to(format_args!("start {}", command.get_program().display()), &cause)
        })
    };
    supervise(spawn, limits, log_bytes)
}

/// As [`run`], but the system keeps the process from changing anything outside `folder`.
///
/// # Errors
/// If the system refuses to start it, or has no means to confine it.
pub fn run_confined(
    command: &mut Command,
    folder: &Path,
    stdin: File,
    limits: &Limits,
    log_bytes: usize,
) -> io::Result<Outcome> {
    supervise(
        || Child::spawn_confined(command.current_dir(folder), folder, stdin),
        limits,
        log_bytes,
    )
}

/// Starts a process of ours that is under no limit, and that ends by itself when its stdin closes.
///
/// # Errors
/// Only if the system refuses to start it.
pub fn start_helper(command: &mut Command) -> io::Result<std::process::Child> {
    #[cfg(unix)]
    platform::prepare_inheritance();
    uninterrupted(|| command.spawn())
}

fn supervise(
    start_child: impl FnOnce() -> io::Result<Child>,
    limits: &Limits,
    log_bytes: usize,
) -> io::Result<Outcome> {
    let mut child = start(start_child)?;
    let mut run = Run::new(limits, log_bytes, Duration::ZERO);
    let stopped = run.watch(&mut child, |_| false);
    run.finish(child, stopped)
}

fn start(start_child: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    uninterrupted(|| start_child().inspect(|child| running().push(child.group().clone())))
}

/// Reaps a child whose group has been killed.
fn reap(child: Child, capture: &mut Capture) -> io::Result<(Option<Crash>, Usage)> {
    // This comes before the child is reaped, because its id may then go to another process.
    uninterrupted(|| running().retain(|group| group != child.group()));
    child.finish(capture)
}

/// A run that is under way.
struct Run<'a> {
    limits: &'a Limits,
    start: Instant,
    capture: Capture,
    usage: Usage,
    /// The CPU time that the child had used before this run.
    earlier_cpu: Duration,
}

impl<'a> Run<'a> {
    fn new(limits: &'a Limits, log_bytes: usize, earlier_cpu: Duration) -> Self {
        let capture = Capture::new(limits.output_bytes, log_bytes);
        Self { limits, start: Instant::now(), capture, usage: Usage::default(), earlier_cpu }
    }

    fn note(&mut self, usage: Usage) {
        let cpu = usage.cpu.saturating_sub(self.earlier_cpu);
        self.usage = self.usage.max(Usage { cpu, ..usage });
    }

    /// Waits until the child exits or its output `is_whole`, or returns the limit that it passed first.
    fn watch(
        &mut self,
        child: &mut Child,
        mut is_whole: impl FnMut(&mut Capture) -> bool,
    ) -> io::Result<Option<Ending>> {
        let mut next_sample = SAMPLE_EVERY;
        let mut suspended = Duration::ZERO;
        loop {
            let timeout = next_sample.saturating_sub(self.start.elapsed());
            if child.wait(timeout, &mut self.capture)? || is_whole(&mut self.capture) {
                return Ok(None);
            }
            if self.capture.overflowed() {
                return Ok(Some(Ending::OutputLimit));
            }
            let elapsed = self.start.elapsed();
            if elapsed >= next_sample {
                if next_sample == SAMPLE_EVERY {
                    self.limit_if_orphaned(child);
                }
                self.note(child.group().usage());
                suspended += elapsed.saturating_sub(next_sample + LONGEST_GAP);
                let is_overdue =
                    self.limits.is_overdue(elapsed.saturating_sub(suspended), self.usage.cpu);
                let overdue = is_overdue.then_some(Ending::TimeLimit);
                if let Some(ending) = self.usage.exceeded_limit(self.limits).or(overdue) {
                    return Ok(Some(ending));
                }
                next_sample = elapsed + SAMPLE_EVERY;
            }
        }
    }

    fn limit_if_orphaned(&self, child: &Child) {
        child.group().limit_if_orphaned(self.limits.cpu.saturating_add(self.earlier_cpu));
    }

    /// Ends the child, given what [`Self::watch`] returned.
    fn finish(mut self, child: Child, stopped: io::Result<Option<Ending>>) -> io::Result<Outcome> {
        let wall = self.start.elapsed();
        if matches!(stopped, Ok(None)) {
            child.group().kill_leftovers();
        } else {
            child.group().kill();
        }
        let (crash, last_usage) = reap(child, &mut self.capture)?;
        self.note(last_usage);
        Ok(self.outcome(stopped?, crash, wall))
    }

    fn outcome(self, stopped: Option<Ending>, crash: Option<Crash>, wall: Duration) -> Outcome {
        let Self { limits, capture, usage, .. } = self;
        let ending = stopped
            .or(capture.overflowed().then_some(Ending::OutputLimit))
            .or(usage.exceeded_limit(limits))
            .or(crash.map(|crash| Ending::Crashed(spot_stack_overflow(crash, usage))))
            .unwrap_or(Ending::Finished);
        let (stdout, stderr) = capture.into_streams();
        let memory_bytes =
            if usage.memory_bytes > 0 { usage.memory_bytes } else { usage.touched_bytes };
        Outcome { ending, stdout, stderr, cpu: usage.cpu, memory_bytes, wall }
    }
}

/// Unix reports a full stack as any other bad access, but the peak memory tells them apart.
fn spot_stack_overflow(crash: Crash, usage: Usage) -> Crash {
    let one_full_stack = STACK_BYTES - 4 * MIB..STACK_BYTES + 16 * MIB;
    if crash == Crash::BadMemoryAccess && one_full_stack.contains(&usage.memory_bytes) {
        Crash::StackOverflow
    } else {
        crash
    }
}
