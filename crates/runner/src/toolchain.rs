//! Finding compilers and interpreters, and running them under limits of their own.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use check::BuildError;
use judge::{Ending, Limits, Outcome, WHOLE_LOG_BYTES};
use source::Language;
use supervisor::MIB;

use crate::environment;

/// These limits are far above what a normal build needs. They stop one that would never end.
pub(crate) const TOOL_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory_bytes: 4096 * MIB,
    output_bytes: MIB as usize,
    attempt: 0,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Toolchain {
    /// The commands to try, best first, each with any arguments that it needs.
    pub(crate) commands: &'static [&'static str],
    pub(crate) probe: Proof,
    /// The command that installs it, or the page that has it.
    pub(crate) on_linux: &'static str,
    pub(crate) on_macos: &'static str,
    pub(crate) on_windows: &'static str,
}

/// How to tell a tool from the stubs that macOS and Windows put on `PATH` in its place.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Proof {
    /// Arguments that make an interpreter print its own path, which also gets past slow shims.
    OwnPath(&'static [&'static str]),
    /// An argument that a compiler accepts. It is tried only once a build has failed.
    Version(&'static str),
}

impl Toolchain {
    pub(crate) fn find(&self) -> Option<PathBuf> {
        // The Windows launcher would pass over the environment that the learner has activated.
        let has_environment =
            ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().any(|it| env::var_os(it).is_some());
        let mut commands = self.commands.to_vec();
        commands.sort_by_key(|command| has_environment && command.starts_with("py "));
        commands.into_iter().find_map(|command| self.typed(command))
    }

    /// The tool that `command` starts. It is a path, or a name and its arguments.
    pub(crate) fn typed(&self, command: &str) -> Option<PathBuf> {
        if let Some(tool) = on_path(command.as_ref()) {
            return self.resolve(&tool, &[]);
        }
        let mut words = command.split_whitespace();
        self.resolve(&on_path(words.next()?.as_ref())?, &words.collect::<Vec<_>>())
    }

    /// The real program behind `tool`, or `None` if it is an interpreter that does not work.
    pub(crate) fn resolve(&self, tool: &Path, arguments: &[&str]) -> Option<PathBuf> {
        let Proof::OwnPath(probe) = self.probe else { return Some(tool.to_owned()) };
        let printed = output_of(Command::new(tool).args(arguments).args(probe))?;
        let real = PathBuf::from(String::from_utf8_lossy(&printed).trim_end());
        Some(if real.is_file() { real } else { tool.to_owned() })
    }

    /// Whether a tool from [`find`](Self::find) works at all.
    pub(crate) fn works(&self, tool: &Path) -> bool {
        match self.probe {
            Proof::OwnPath(_) => true,
            Proof::Version(argument) => succeeds(tool, &[argument]),
        }
    }

    pub(crate) fn missing(&self, language: Language) -> BuildError {
        let install = match env::consts::OS {
            "windows" => self.on_windows,
            "macos" => self.on_macos,
            _ => self.on_linux,
        };
        BuildError::MissingToolchain { language, tools: self.commands, install }
    }
}

/// Looks a command up as a shell would. The path is absolute, as children start in other folders.
pub(crate) fn on_path(command: &Path) -> Option<PathBuf> {
    std::path::absolute(which::which(command).ok()?).ok()
}

/// The `java` of the same JDK as `javac`. The one on `PATH` may be too old for its classes.
pub(crate) fn java_beside(javac: &Path) -> Option<PathBuf> {
    let beside = dunce::canonicalize(javac).ok().map(|real| real.with_file_name("java"));
    beside.and_then(|java| on_path(&java)).or_else(|| on_path("java".as_ref()))
}

pub(crate) fn run(tool: &mut Command, limits: &Limits) -> io::Result<Outcome> {
    environment::clean(tool);
    supervisor::run(tool.stdin(Stdio::null()), limits, WHOLE_LOG_BYTES)
}

/// The first line that `tool` prints on either stream.
pub(crate) fn first_line(tool: &Path, argument: &str) -> String {
    let printed = run(Command::new(tool).arg(argument), &TOOL_LIMITS)
        .map(|it| [it.stdout, it.stderr].concat());
    String::from_utf8_lossy(&printed.unwrap_or_default()).lines().next().unwrap_or_default().into()
}

/// Whether a C or C++ compiler is GCC. On macOS, Clang goes by those names too.
pub(crate) fn is_gcc(compiler: &Path) -> bool {
    let name = compiler.file_stem().unwrap_or_default().to_string_lossy();
    (name.starts_with("g++") || name.starts_with("gcc")) && !cfg!(target_os = "macos")
}

/// Whether GCC or Clang can link the library in this `file`. They repeat a name that they do not find.
pub(crate) fn has_library(compiler: &Path, file: &str, folder: &Path) -> bool {
    output_of(Command::new(compiler).arg(format!("-print-file-name={file}")).current_dir(folder))
        .is_some_and(|path| path.trim_ascii() != file.as_bytes())
}

pub(crate) fn succeeds(tool: &Path, arguments: &[&str]) -> bool {
    output_of(Command::new(tool).args(arguments)).is_some()
}

fn output_of(tool: &mut Command) -> Option<Vec<u8>> {
    let outcome = run(tool, &TOOL_LIMITS).ok()?;
    (outcome.ending == Ending::Finished).then_some(outcome.stdout)
}
