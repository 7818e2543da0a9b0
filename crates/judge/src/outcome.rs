//! What a run may use, and how it went.

use std::time::Duration;

/// How much of stderr an ordinary run keeps.
pub const SHORT_LOG_BYTES: usize = 32 << 10;
/// How much of stderr an inspected run keeps.
pub const WHOLE_LOG_BYTES: usize = 1 << 20;
/// The line that stands for the middle of a stderr that was too long to keep.
pub const LOG_GAP: &str = "[...]\n";

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// User and system time, over all threads and child processes.
    pub cpu: Duration,
    /// Resident memory. For Java and JavaScript it is the size of the heap.
    pub memory_bytes: u64,
    /// The length of stdout.
    pub output_bytes: usize,
    /// Which run of its input this is, from 0. What a judge leaves to chance, such as Python's hash
    /// seed, follows from this and the input.
    pub attempt: u8,
}

impl Limits {
    /// The wall-clock limit, `cpu` × 1.5 + 1 s. It stops a program that waits instead of computing.
    pub fn wall(&self) -> Duration {
        self.cpu.saturating_add(self.cpu / 2).saturating_add(Duration::from_secs(1))
    }

    /// Whether that limit stops a run which has used `cpu` in `elapsed`. One that gets a tenth of a
    /// core is not waiting but on a busy machine, and the CPU limit will end it.
    pub fn is_overdue(&self, elapsed: Duration, cpu: Duration) -> bool {
        elapsed > self.wall() && cpu < elapsed / 10
    }
}

/// The result of one run.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// How the run ended.
    pub ending: Ending,
    /// What the program printed, cut at the output limit. It need not be UTF-8.
    pub stdout: Vec<u8>,
    /// About the first and last 16 KiB of stderr, with the learner's file names in place of
    /// temporary paths. It need not be UTF-8.
    pub stderr: Vec<u8>,
    /// User and system time.
    pub cpu: Duration,
    /// The peak of its memory in use.
    pub memory_bytes: u64,
    /// Time from start to end.
    pub wall: Duration,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with code 0, within the limits.
    Finished,
    /// It failed by itself.
    Crashed(Crash),
    /// It exceeded the CPU limit or the wall-clock limit.
    TimeLimit,
    /// It exceeded the memory limit, or died of a refused allocation.
    MemoryLimit,
    /// It printed more than the output limit on stdout.
    OutputLimit,
}

/// Why a program failed, in terms that every platform shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A code other than 0, as after an uncaught exception in Python or Java, or a Rust panic.
    ExitCode(i32),
    /// A segmentation fault, bus error or access violation.
    BadMemoryAccess,
    /// A failed assertion, an uncaught C++ exception or a call to `abort`.
    Abort,
    /// Integer division by zero or, under the sanitizers, signed overflow.
    Arithmetic,
    /// An illegal instruction or trap, which compilers emit for undefined behaviour.
    IllegalInstruction,
    /// Recursion deeper than the stack or the interpreter allows.
    StackOverflow,
    /// Windows could not start it, for a library that is missing or does not fit.
    MissingLibrary,
    /// Any other Unix signal.
    Signal(i32),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wall_limit_follows_the_cpu_limit_without_overflowing() {
        let wall = |cpu| Limits { cpu, memory_bytes: 0, output_bytes: 0, attempt: 0 }.wall();
        assert_eq!(wall(Duration::from_secs(2)), Duration::from_secs(4));
        assert_eq!(wall(Duration::MAX), Duration::MAX);
    }

    #[test]
    fn a_run_that_waits_is_overdue_and_one_that_is_starved_is_not() {
        let ms = Duration::from_millis;
        let limits = Limits { cpu: ms(2000), memory_bytes: 0, output_bytes: 0, attempt: 0 };
        assert!(limits.is_overdue(ms(4001), ms(30)) && !limits.is_overdue(ms(3999), ms(30)));
        assert!(!limits.is_overdue(ms(6000), ms(900)) && limits.is_overdue(ms(9100), ms(900)));
    }
}
