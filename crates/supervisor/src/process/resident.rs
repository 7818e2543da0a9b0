//! A process that makes one run after another, each under limits of its own.

use std::fmt;
use std::io::{self, PipeWriter, Write};
use std::process::Command;
use std::time::Duration;

use judge::{Crash, Ending, Limits, Outcome, SHORT_LOG_BYTES};

use super::{Capture, Child, Run, reap, start};

/// A process that reads a request on stdin for each run.
///
/// It ends a run by writing [`Self::MARK`] and a byte with the exit code to both stdout and stderr,
/// or else by exiting. It writes them once more when it is ready, so that no run pays for its start.
/// It is killed when it passes a limit, and when it is dropped.
pub struct Resident {
    child: Option<Child>,
    requests: PipeWriter,
    used_cpu: Duration,
}

impl Resident {
    /// No program prints this by chance.
    pub const MARK: &str = "\u{1}gridlab: end of run\u{2}";

    /// Starts `command`, and waits until it is ready.
    ///
    /// # Errors
    /// If it does not get ready within `limits`.
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Self> {
        let (stdin, requests) = io::pipe()?;
        let child = start(|| Child::spawn(command.stdin(stdin)))?;
        let mut resident = Self { child: Some(child), requests, used_cpu: Duration::ZERO };
        resident.run(&[], limits, SHORT_LOG_BYTES)?;
        if resident.is_alive() { Ok(resident) } else { Err(io::Error::other("it ended at once")) }
    }

    /// Whether it can make another run.
    pub fn is_alive(&self) -> bool {
        self.child.is_some()
    }

    /// As [`run`](super::run), for the run that `request` asks for. That must fit a pipe's buffer.
    ///
    /// # Errors
    /// If the process had ended before.
    pub fn run(
        &mut self,
        request: &[u8],
        limits: &Limits,
        log_bytes: usize,
    ) -> io::Result<Outcome> {
        self.requests.write_all(request)?;
        let mut child = self.child.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let mut run = Run::new(limits, log_bytes, self.used_cpu);
        // Many short runs would add up to the kernel's limit for an earlier one.
        run.limit_if_orphaned(&child);
        let mut code = None;
        let stopped = run.watch(&mut child, |capture| {
            code = capture.take_mark(Self::MARK.as_bytes());
            code.is_some()
        });
        let Some(code) = code else { return run.finish(child, stopped) };
        run.note(child.group().usage());
        self.used_cpu += run.usage.cpu;
        self.child = Some(child);
        let (crash, wall) =
            ((code != 0).then_some(Crash::ExitCode(code.into())), run.start.elapsed());
        let outcome = run.outcome(None, crash, wall);
        // The memory that it holds would count against the next run.
        if outcome.ending == Ending::MemoryLimit {
            self.end();
        }
        Ok(outcome)
    }

    fn end(&mut self) {
        if let Some(child) = self.child.take() {
            child.group().kill();
            let _ = reap(child, &mut Capture::default());
        }
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        self.end();
    }
}

impl fmt::Debug for Resident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resident").field("used_cpu", &self.used_cpu).finish_non_exhaustive()
    }
}
