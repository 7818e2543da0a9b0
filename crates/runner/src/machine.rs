//! This machine as a [`Host`], and its programs as a check sees them.

use std::io;
use std::path::Path;
use std::time::Duration;

use check::{
    BuildError, BuildOptions, CompilerWarning, Files, Host, Inspection, LoopsAtFault, Runnable,
    Subject,
};
use judge::{Limits, Outcome, Scheduler, WHOLE_LOG_BYTES};
use probe::{Copies, Probe, Setup};
use source::{Language, Source, Tree};
use supervisor::Threads;

use crate::copies;
use crate::program::{Program, Way};
use crate::warm::Servers;

/// The machine that this process runs on.
#[derive(Clone, Copy, Debug)]
pub struct Machine(pub Threads);

impl Scheduler for Machine {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn jobs(&self) -> usize {
        self.0.jobs()
    }

    fn at_once(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        self.0.at_once(count, work);
    }
}

impl Host for Machine {
    fn build(
        &self,
        subject: Subject<'_>,
        options: BuildOptions<'_>,
    ) -> Result<Box<dyn Runnable + '_>, BuildError> {
        Ok(Box::new(match subject {
            Subject::Source(source) => Program::from_source(source, options)?,
            Subject::Command(words) => Program::from_command(words)?,
        }))
    }

    fn pypy(&self) -> Option<&'static str> {
        ["pypy3", "pypy"].into_iter().find(|it| which::which(it).is_ok())
    }

    fn has_file(&self, path: &str) -> bool {
        Path::new(path).is_file()
    }
}

impl Runnable for Program {
    fn language(&self) -> Option<Language> {
        self.language
    }

    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn run(&self, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        self.run_on(input, limits)
    }

    fn run_with_files(&self, input: &[u8], files: &Files, limits: &Limits) -> io::Result<Outcome> {
        Ok(self.run_with(input, files, limits, self.usual_way())?.outcome)
    }

    fn inspect(&self, input: &[u8], files: &Files, limits: &Limits) -> io::Result<Inspection> {
        self.run_with(input, files, limits, Way { log_bytes: WHOLE_LOG_BYTES, ..self.usual_way() })
    }

    fn can_run_warm(&self) -> bool {
        Servers::can_serve(&self.launch) && !self.is_command
    }

    fn run_warm(&self, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        let warm = self
            .can_run_warm()
            .then(|| self.servers.run(&self.launch, &self.working_folders, input, limits));
        warm.flatten()
            .map_or_else(|| self.run(input, limits), |outcome| Ok(self.explained(outcome)))
    }

    fn is_pypy(&self) -> bool {
        self.launch.is_pypy()
    }

    fn warnings(&self) -> &[CompilerWarning] {
        &self.warnings
    }

    fn loops_at_fault(&self, input: &[u8], files: &Files, limits: &Limits) -> LoopsAtFault {
        copies::loops_at_fault(self, input, files, limits).unwrap_or_default()
    }

    fn probe<'a>(&'a self, tree: &'a Tree, setup: Setup<'a>) -> Option<Box<dyn Probe + 'a>> {
        (!self.is_command).then(|| Box::new(Copies::new(tree, self, setup)) as _)
    }

    fn run_confined(&self, input: &[u8], files: &Files, limits: &Limits) -> Option<Outcome> {
        let way = copies::can_confine().then_some(Way { is_confined: true, ..self.usual_way() })?;
        Some(self.run_with(input, files, limits, way).ok()?.outcome)
    }

    fn changed(&self, text: &str) -> Option<Box<dyn Runnable + '_>> {
        Some(Box::new(copies::changed(self, text)?))
    }
}
