//! Linux: pidfds, and `/proc` for what running processes use.

use std::fs;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use rustix::process::{
    Pid, PidfdFlags, Resource, Rlimit, getrlimit, pidfd_open, prlimit, setrlimit,
};

use crate::process::usage::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1024;

/// The inherited limit sets the stack, so the linker need not.
pub fn stack_link_option(_for_c_compiler: bool, _bytes: u64) -> Option<String> {
    None
}

/// Gives `command` a smaller stack than the one that children inherit.
pub fn limit_stack(command: &mut Command, bytes: u64) {
    let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
    // SAFETY: between `fork` and `exec` this makes one system call, and allocates nothing.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Stack, limit)?)) };
}

/// `None` before Linux 5.3, and in containers that forbid the call.
pub(super) fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    pidfd_open(pid, PidfdFlags::empty()).ok()
}

pub(super) fn limit_cpu(pid: Pid, seconds: u64) {
    // The kernel counts in nanoseconds, which a larger number would overflow.
    let seconds = Some(seconds.min(u32::MAX.into()));
    // A hard limit could not be raised for a resident's next run.
    let _ =
        prlimit(Some(pid), Resource::Cpu, Rlimit { current: seconds, ..getrlimit(Resource::Cpu) });
}

/// A process and its descendants, parents first.
pub(super) fn family(root: Pid) -> Vec<Pid> {
    let mut family = vec![root];
    let mut visited = 0;
    while let Some(parent) = family.get(visited) {
        let threads = fs::read_dir(format!("/proc/{parent}/task"));
        for thread in threads.into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            family.extend(children.split_whitespace().filter_map(parse_pid));
        }
        visited += 1;
    }
    family
}

/// The use of one process, with the time of the children that it has reaped.
pub(super) fn usage(pid: Pid) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The name before these fields may hold anything, even half a Hangul letter.
    let stat = String::from_utf8_lossy(&stat);
    let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
    // As proc(5) numbers them: utime, stime, cutime and cstime; then rss.
    let ticks = (14..=17).map(number).sum::<Option<u64>>()?;
    Some(Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory_bytes: number(24)? * rustix::param::page_size() as u64,
        touched_bytes: 0,
    })
}

/// The processes whose stdout or stderr is `pipe`.
pub(super) fn writers(pipe: &OwnedFd) -> Vec<Pid> {
    let Ok(stat) = rustix::fs::fstat(pipe) else { return Vec::new() };
    let name = PathBuf::from(format!("pipe:[{}]", stat.st_ino));
    let holds =
        |pid: &Pid, fd| fs::read_link(format!("/proc/{pid}/fd/{fd}")).is_ok_and(|to| to == name);
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes
        .filter_map(|entry| parse_pid(entry.file_name().to_str()?))
        .filter(|pid| holds(pid, 1) || holds(pid, 2))
        .collect()
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}
