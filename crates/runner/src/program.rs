//! A program that is ready to run.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use check::{CompilerWarning, Files, Inspection};
use hostkit::crash_cause;
use judge::{Ending, Limits, Outcome, SHORT_LOG_BYTES};
use source::{Language, Source};
use supervisor::TempFolder;

use crate::launch::{Launch, Runtime};
use crate::log_rewriter::LogRewriter;
use crate::toolchain;
use crate::warm::Servers;
use crate::working_folder::WorkingFolders;

/// A program that is ready to run. Its temporary folder is removed when it is dropped.
#[derive(Debug)]
pub struct Program {
    pub(crate) language: Option<Language>,
    /// Whether it was given as a command, and so was not built here.
    pub(crate) is_command: bool,
    /// The options with which it compiled, besides those of its recipe.
    pub(crate) options: Vec<String>,
    /// The compiler or the interpreter.
    pub(crate) tool: PathBuf,
    pub(crate) launch: Launch,
    pub(crate) log_rewriter: LogRewriter,
    pub(crate) source: Option<Source>,
    pub(crate) warnings: Vec<CompilerWarning>,
    pub(crate) working_folders: WorkingFolders,
    /// They must end before the folder is removed, since Windows keeps a folder that is in use.
    pub(crate) servers: Servers,
    _folder: TempFolder,
}

/// How one run is made.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    /// How much of stderr to keep.
    pub log_bytes: usize,
    pub is_confined: bool,
}

impl Program {
    /// A program of which nothing is known but how to start it. The entries of the folder `linked`
    /// appear in its working folders.
    pub(crate) fn new(launch: Launch, folder: TempFolder, linked: Option<PathBuf>) -> Self {
        Self {
            language: None,
            is_command: false,
            options: Vec::new(),
            tool: launch.program.clone(),
            log_rewriter: LogRewriter::new(folder.path(), Vec::new()),
            source: None,
            warnings: Vec::new(),
            working_folders: WorkingFolders::new(folder.path(), launch.script.clone(), linked),
            servers: Servers::default(),
            launch,
            _folder: folder,
        }
    }

    /// The compiler or the interpreter, or else the command's own program.
    pub fn tool(&self) -> &Path {
        &self.tool
    }

    /// What that tool says its version is, on one line.
    pub fn tool_version(&self) -> String {
        // JDK 8 knows only this spelling.
        let option = if self.launch.runtime == Runtime::Java { "-version" } else { "--version" };
        toolchain::first_line(&self.tool, option)
    }

    pub(crate) fn usual_way(&self) -> Way {
        Way { log_bytes: SHORT_LOG_BYTES, is_confined: self.launch.is_confined }
    }

    pub(crate) fn run_on(&self, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        self.working_folders.with_usual_file(input, |folder, stdin| {
            self.run_in(folder, input, stdin, limits, self.usual_way())
        })?
    }

    pub(crate) fn run_with(
        &self,
        input: &[u8],
        files: &Files,
        limits: &Limits,
        way: Way,
    ) -> io::Result<Inspection> {
        self.working_folders.with_files(files, input, |folder, mut stdin| {
            // The two handles share one position in the file.
            let mut outcome = self.run_in(folder, input, stdin.try_clone()?, limits, way)?;
            let written =
                files.output.iter().map(|it| folder.join(it.path())).find(|it| it.is_file());
            if let Some(path) = written.filter(|_| outcome.stdout.is_empty()) {
                File::open(path)?
                    .take(limits.output_bytes as u64 + 1)
                    .read_to_end(&mut outcome.stdout)?;
                if outcome.stdout.len() > limits.output_bytes {
                    outcome.ending = Ending::OutputLimit;
                }
            }
            Ok(Inspection { outcome, read_stdin: stdin.stream_position()? > 0 })
        })?
    }

    fn run_in(
        &self,
        folder: &Path,
        input: &[u8],
        stdin: File,
        limits: &Limits,
        Way { log_bytes, is_confined }: Way,
    ) -> io::Result<Outcome> {
        let (mut command, limits) = (
            self.launch.command(limits, self.launch.hash_seed(input, limits)),
            self.launch.runtime.process_limits(limits),
        );
        Ok(self.explained(if is_confined {
            supervisor::run_confined(&mut command, folder, stdin, &limits, log_bytes)?
        } else {
            supervisor::run(command.current_dir(folder).stdin(stdin), &limits, log_bytes)?
        }))
    }

    /// Names the cause of a crash, and puts the learner's file names into the log.
    pub(crate) fn explained(&self, mut outcome: Outcome) -> Outcome {
        outcome.ending = crash_cause::refine(outcome.ending, &outcome.stderr);
        outcome.stderr = self.log_rewriter.rewrite(&outcome.stderr);
        outcome
    }
}
