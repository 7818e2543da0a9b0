//! A program that is ready to run.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use crate::folders::TempFolder;
use crate::language::{INTERPRETED_CPU, Language};
use crate::launch::{Launch, Runtime};
use crate::limits::MIB;
use crate::names::Names;
use crate::{BuildError, BuildOptions, Limits, Outcome, build, command, last_words, process};

/// A program that is ready to run, from any number of threads at once.
///
/// It owns a temporary folder, which goes when it is dropped.
#[derive(Debug)]
pub struct Program {
    pub(crate) language: Option<&'static Language>,
    pub(crate) launch: Launch,
    pub(crate) names: Names,
    pub(crate) folder: TempFolder,
}

impl Program {
    /// Builds a source file, in the language that its extension names. Nothing is written beside it.
    ///
    /// # Errors
    ///
    /// [`BuildError::Compile`] if the source is at fault; another variant if the path, the
    /// toolchain or the options are.
    pub fn from_source(source: &Path, options: BuildOptions) -> Result<Self, BuildError> {
        build::program(source, options)
    }

    /// Takes a program and its arguments, as typed in the current folder.
    ///
    /// It will run in another folder, so arguments that name existing files or folders are made
    /// absolute. The exception is `input.txt`, which names each run's input.
    ///
    /// # Errors
    ///
    /// If the command is empty or its first word names no executable.
    pub fn from_command(words: &[OsString]) -> Result<Self, BuildError> {
        command::program(words)
    }

    /// The language's name, such as "Python" or "C++". A command has one only if it starts
    /// Python, Java or Node.js.
    pub fn language(&self) -> Option<&'static str> {
        self.language.map(|language| language.name)
    }

    /// 2 s of CPU for C, C++ and Rust sources and 3 s for the rest, 512 MiB, and 1 MiB of output.
    pub fn default_limits(&self) -> Limits {
        Limits {
            cpu: self.language.map_or(INTERPRETED_CPU, |language| language.cpu),
            memory_bytes: 512 * MIB,
            output_bytes: MIB as usize,
        }
    }

    /// Whether this is a C or C++ source that was built without sanitizers.
    pub fn can_sanitize(&self) -> bool {
        self.language.is_some_and(|language| language.has_sanitizers)
            && self.launch.runtime != Runtime::Sanitized
    }

    /// Runs the program once, with `input` on stdin and as `input.txt` in a clean working folder.
    ///
    /// Returns as soon as the program itself ends, and kills whatever it started.
    ///
    /// # Errors
    ///
    /// Only if the system refuses to write the input or start the process. Whatever the program
    /// does is an [`Outcome`].
    pub fn run(&self, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        let script = self.launch.script.as_deref();
        let mut outcome = self.folder.with_working_folder(script, input, |folder, stdin| {
            process::run(
                self.launch.command(limits).current_dir(folder).stdin(stdin),
                &self.launch.runtime.process_limits(limits),
            )
        })??;
        outcome.ending = last_words::refine(outcome.ending, &outcome.stderr);
        outcome.stderr = self.names.restore(&outcome.stderr);
        Ok(outcome)
    }
}
