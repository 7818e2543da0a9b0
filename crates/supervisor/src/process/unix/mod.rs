//! Unix: each child leads a process group, and one thread polls its pipes and its exit.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "confine_linux.rs")]
#[cfg_attr(target_os = "macos", path = "confine_macos.rs")]
mod confine;
mod pipes;
mod resources;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use pipes::Pipes;
pub use resources::inherited_stack;
pub(crate) use resources::prepare_inheritance;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
#[cfg(target_os = "linux")]
pub use system::limit_stack;
pub use system::stack_link_option;

use super::capture::Capture;
use super::usage::Usage;
use judge::Crash;

/// How long killed processes get to close their pipes.
const TIME_TO_CLOSE: Duration = Duration::from_millis(20);

/// A child and the processes that it starts.
#[derive(Clone, PartialEq)]
pub(crate) struct Group(Pid);

impl Group {
    /// Kills a running child, its group, and any descendant that has left the group.
    pub(crate) fn kill(&self) {
        let family = system::family(self.0);
        self.kill_leftovers();
        kill_each(family);
    }

    /// Stops the group's processes until [`resume`](Self::resume) is called.
    pub(super) fn pause(&self) {
        self.signal(Signal::STOP);
    }

    pub(super) fn resume(&self) {
        self.signal(Signal::CONT);
    }

    fn signal(&self, signal: Signal) {
        let _ = kill_process_group(self.0, signal);
        for pid in system::family(self.0) {
            let _ = kill_process(pid, signal);
        }
    }

    /// Kills the group of a child that has exited.
    pub(super) fn kill_leftovers(&self) {
        // It fails only if nothing is left.
        let _ = kill_process_group(self.0, Signal::KILL);
    }

    pub(super) fn usage(&self) -> Usage {
        let each = system::family(self.0).into_iter().filter_map(system::usage);
        each.fold(Usage::default(), |all, one| Usage { cpu: all.cpu + one.cpu, ..all.max(one) })
    }

    /// Sets a CPU limit in the kernel, which ends an endless loop even if this process is killed.
    pub(super) fn limit_if_orphaned(&self, cpu: Duration) {
        system::limit_cpu(self.0, cpu.as_secs().saturating_add(3));
    }
}

pub(super) struct Child {
    group: Group,
    pipes: Pipes,
    /// Readable once the child has exited, where the system has such a thing.
    exit_notice: Option<OwnedFd>,
    /// Without an exit notice, how long to wait before asking again after the pipes have closed.
    pause: Duration,
}

impl Child {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        prepare_inheritance();
        let mut child =
            command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0).spawn()?;
        let pid = Pid::from_child(&child);
        Ok(Self {
            group: Group(pid),
            pipes: Pipes::new(child.stdout.take(), child.stderr.take()),
            exit_notice: system::exit_notice(pid),
            pause: Duration::from_micros(25),
        })
    }

    pub(super) fn spawn_confined(
        command: &mut Command,
        folder: &Path,
        stdin: File,
    ) -> io::Result<Self> {
        confine::start(command, folder, |command| Self::spawn(command.stdin(stdin)))
    }

    pub(super) fn group(&self) -> &Group {
        &self.group
    }

    /// Collects output for at most `timeout`, and tells whether the child has exited. It stays
    /// unreaped, so that its id still names its group.
    pub(super) fn wait(
        &mut self,
        mut timeout: Duration,
        capture: &mut Capture,
    ) -> io::Result<bool> {
        if let Some(notice) = &self.exit_notice {
            return self.pipes.read(Some(notice), timeout, capture);
        }
        if self.pipes.are_closed() {
            // The child is most likely exiting.
            self.pause = self.pause.saturating_mul(2);
            timeout = timeout.min(self.pause);
        }
        self.pipes.read(None, timeout, capture)?;
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.group.0), peek)?.is_some())
    }

    /// Reaps a child whose group has been killed, and collects the rest of its output.
    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<(Option<Crash>, Usage)> {
        let (status, usage) = resources::reap(self.group.0)?;
        if !self.drain(capture)? {
            // Something has left the group, and still holds a pipe.
            kill_each(self.pipes.open().flat_map(system::writers));
            self.drain(capture)?;
        }
        Ok((crash(status), usage))
    }

    /// Reads until the pipes close or [`TIME_TO_CLOSE`] passes, and tells whether they closed.
    fn drain(&mut self, capture: &mut Capture) -> io::Result<bool> {
        let deadline = Instant::now() + TIME_TO_CLOSE;
        while !self.pipes.are_closed() {
            let left = deadline.saturating_duration_since(Instant::now());
            // One read empties a pipe, so even a late last one loses nothing of the child's.
            self.pipes.read(None, left, capture)?;
            if left.is_zero() {
                break;
            }
        }
        Ok(self.pipes.are_closed())
    }
}

fn kill_each(processes: impl IntoIterator<Item = Pid>) {
    for pid in processes {
        let _ = kill_process(pid, Signal::KILL);
    }
}

fn crash(status: ExitStatus) -> Option<Crash> {
    Some(match status.signal() {
        None => Crash::ExitCode(status.code().filter(|&code| code != 0)?),
        Some(libc::SIGSEGV | libc::SIGBUS) => Crash::BadMemoryAccess,
        Some(libc::SIGABRT) => Crash::Abort,
        Some(libc::SIGFPE) => Crash::Arithmetic,
        Some(libc::SIGILL | libc::SIGTRAP) => Crash::IllegalInstruction,
        Some(signal) => Crash::Signal(signal),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exit_is_seen_without_a_notice() {
        for script in [
            "echo a; exit 3",
            "echo a; sleep 600 & exit 3",
            "echo a; exec >&- 2>&-; sleep 0.1; exit 3",
        ] {
            let mut shell = Command::new("sh");
            shell.args(["-c", script]);
            let mut child = Child { exit_notice: None, ..Child::spawn(&mut shell).unwrap() };
            let mut capture = Capture::new(10, 10);
            while !child.wait(Duration::from_millis(10), &mut capture).unwrap() {}
            child.group().kill_leftovers();
            assert_eq!(child.finish(&mut capture).unwrap().0, Some(Crash::ExitCode(3)), "{script}");
            assert_eq!(capture.into_streams().0, b"a\n", "{script}");
        }
    }
}
