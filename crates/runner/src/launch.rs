//! How a built program is started: its command line, and what its runtime needs added.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use judge::Limits;
use supervisor::{MIB, STACK_BYTES};

use crate::environment;

/// A locale in which the JVM can open Hangul file names and compilers speak English.
pub(crate) const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// A JVM that makes many short runs then uses the same memory again, and does not wait for new pages.
pub(crate) const JAVA_MANY_RUNS: [&str; 2] = ["-Xms64m", "-Xmn8m"];

/// Each hash seed needs its own warm interpreter, so there are few.
const HASH_SEEDS: u8 = 8;

/// The stack for Java and JavaScript. Their runtimes walk it to report an overflow, so a larger
/// one turns endless recursion into a time-out.
const MANAGED_STACK: u64 = 128 * MIB;
/// What the JVM or Node.js takes beside the heap and the stack.
const MANAGED_OVERHEAD: u64 = 256 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Runtime {
    Native,
    Sanitized,
    Python,
    Java,
    Node,
}

#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) runtime: Runtime,
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    /// A built file to run from the working folder, as scripts look for `input.txt` beside
    /// themselves.
    pub(crate) script: Option<String>,
    /// The stack of a compiled program, and the most that Java gets.
    pub(crate) stack_bytes: u64,
    /// Whether the system keeps it from changing anything outside its working folder.
    pub(crate) is_confined: bool,
    /// Whether it was built with a server that forks for each run.
    pub(crate) can_fork: bool,
}

impl Launch {
    pub(crate) fn new(runtime: Runtime, program: PathBuf) -> Self {
        Self {
            runtime,
            program,
            arguments: Vec::new(),
            environment: Vec::new(),
            script: None,
            stack_bytes: STACK_BYTES,
            is_confined: false,
            can_fork: false,
        }
    }

    pub(crate) fn is_pypy(&self) -> bool {
        let name = self.program.file_name().unwrap_or_default();
        name.to_string_lossy().to_ascii_lowercase().starts_with("pypy")
    }

    /// On a judge, the order of a set of strings changes from run to run. Here it changes with the
    /// input and the attempt, so that a failure can be repeated. PyPy's sets keep their order.
    pub(crate) fn hash_seed(&self, input: &[u8], limits: &Limits) -> u8 {
        let sum = input.iter().fold(limits.attempt, |sum, byte| sum.wrapping_add(*byte));
        if self.runtime == Runtime::Python && !self.is_pypy() { sum % HASH_SEEDS } else { 0 }
    }

    pub(crate) fn command(&self, limits: &Limits, hash_seed: u8) -> Command {
        let mut command = self.bare_command(limits, hash_seed);
        command.args(&self.arguments).args(&self.script);
        command
    }

    /// The runtime with its options and its environment, but with nothing to run.
    pub(crate) fn bare_command(&self, limits: &Limits, hash_seed: u8) -> Command {
        let mut command = Command::new(&self.program);
        environment::clean(&mut command);
        // The runtime's options come first, so that the user's own override them.
        command.args(self.runtime.options(limits, self.stack_bytes));
        #[cfg(target_os = "linux")]
        if self.stack_bytes < STACK_BYTES
            && matches!(self.runtime, Runtime::Native | Runtime::Sanitized)
        {
            supervisor::limit_stack(&mut command, self.stack_bytes);
        }
        command.envs(self.runtime.environment().iter().copied());
        if self.runtime == Runtime::Python {
            command.env("PYTHONHASHSEED", hash_seed.to_string());
        }
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command
    }
}

impl Runtime {
    /// The limits on the whole process, given those on the learner's part of it.
    pub(crate) fn process_limits(self, limits: &Limits) -> Limits {
        let own = limits.memory_bytes;
        let memory_bytes = match self {
            Self::Native | Self::Python => own,
            Self::Java | Self::Node => own.saturating_add(MANAGED_STACK + MANAGED_OVERHEAD),
            // The sanitizers keep records of every allocation, and hold on to freed memory.
            Self::Sanitized => own.saturating_mul(2).saturating_add(256 * MIB),
        };
        Limits { memory_bytes, ..*limits }
    }

    fn options(self, limits: &Limits, stack_bytes: u64) -> Vec<String> {
        // Outside this range the runtimes fail to start.
        let heap_mib = (limits.memory_bytes / MIB).clamp(16, 64 << 10);
        match self {
            Self::Native | Self::Sanitized | Self::Python => Vec::new(),
            Self::Java => vec![
                format!("-Xmx{heap_mib}m"),
                format!("-Xss{}m", MANAGED_STACK.min(stack_bytes) / MIB),
                "-Dfile.encoding=UTF-8".into(),
                "-Dstdout.encoding=UTF-8".into(),
                "-Dstderr.encoding=UTF-8".into(),
            ],
            Self::Node => {
                // V8 does not check this size, so it must stay inside the real stack.
                let stack =
                    supervisor::inherited_stack().map(|real| MANAGED_STACK.min(real / 8 * 7));
                let stack = stack.map(|bytes| format!("--stack-size={}", bytes >> 10));
                [format!("--max-old-space-size={heap_mib}")].into_iter().chain(stack).collect()
            }
        }
    }

    fn environment(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Native | Self::Node => &[],
            Self::Sanitized => &[
                (
                    "ASAN_OPTIONS",
                    "detect_leaks=0:halt_on_error=0:abort_on_error=0:handle_abort=1:handle_sigill=1:\
                     quarantine_size_mb=32:print_legend=0:verify_asan_link_order=0:color=never",
                ),
                ("UBSAN_OPTIONS", "print_stacktrace=1:abort_on_error=0:color=never"),
            ],
            Self::Python => &[
                // PyPy cannot start in the C locale if a path that it is given has Hangul.
                UTF8_LOCALE,
                ("PYTHONDONTWRITEBYTECODE", "1"),
                // Judges buffer the output, and without that a flood of prints is very slow.
                ("PYTHONUNBUFFERED", ""),
                ("PYTHONUTF8", "1"),
                ("PYTHONIOENCODING", "utf-8"),
            ],
            Self::Java => &[UTF8_LOCALE],
        }
    }
}

/// The variable that lets Python import from `folders`, unless a name holds a path separator.
pub(crate) fn python_path(
    folders: impl IntoIterator<Item = PathBuf>,
) -> Option<(&'static str, OsString)> {
    Some(("PYTHONPATH", env::join_paths(folders).ok()?))
}
