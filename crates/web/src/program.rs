//! A Python or C++ program in the worker.
//!
//! Each run has a file system of its own and no network, so every copy is confined.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use check::{
    BuildError, BuildOptions, CompilerWarning, Files, INPUT_FILE, Inspection, LoopsAtFault,
    ROOMY_LIMITS, RelativeFile, Runnable,
};
use hostkit::python::{SYNTAX_CHECK, as_utf_8};
use hostkit::{crash_cause, hang, warnings};
use judge::{Crash, Ending, Limits, Outcome, SHORT_LOG_BYTES, WHOLE_LOG_BYTES};
use probe::{Ask, Copies, Probe, Setup, Workshop};
use source::{Language, Source, Tree};

use crate::browser::{Browser, Obstacle};
use crate::calls::{Call, Checks, End, File, Purpose, Ran, Run};
use crate::clang::Recipe;
use crate::words::obstacle;

/// A program takes about this many times as long in a browser, so its time is divided by it.
const SLOWDOWN: u32 = 2;
/// A C++ program that needs longer for one run is built again, for speed.
const LONGEST_CHECKED_MILLIS: u64 = 250;
const PROBE_OUTPUT_BYTES: usize = 64 << 20;
const PROBE_MEMORY_BYTES: u64 = 400 << 20;

#[derive(Clone)]
pub(crate) struct Program<'a> {
    browser: &'a Browser<'a>,
    /// What the worker knows it by.
    number: u32,
    source: Source,
    recipe: Recipe,
    checks: Checks,
    /// The C++ to build for speed, and the number of that build once it was needed.
    text_for_speed: Option<String>,
    quick_number: OnceLock<Option<u32>>,
    warnings: Vec<CompilerWarning>,
}

impl<'a> Program<'a> {
    pub(crate) fn build(
        browser: &'a Browser<'a>,
        source: &Source,
        options: BuildOptions<'_>,
    ) -> Result<Self, BuildError> {
        let checks = match options {
            BuildOptions { sanitize: true, .. } => Checks::Stop,
            BuildOptions { check_bounds: true, .. } => Checks::Report,
            _ => Checks::Ignore,
        };
        let is_judged_cpp = source.language() != Language::Python && checks == Checks::Ignore;
        let mut program = Self {
            browser,
            number: 0,
            source: source.clone(),
            recipe: Recipe::default(),
            checks,
            text_for_speed: is_judged_cpp.then(|| source.text().to_owned()),
            quick_number: OnceLock::new(),
            warnings: Vec::new(),
        };
        let log;
        if program.is_python() {
            let main = (&*source.name, &*as_utf_8(source.text()));
            let arguments: &[_] =
                if options.exam_language { &[main.0, "--exam"] } else { &[main.0] };
            let checker = program.load(&[SYNTAX_CHECK, main], arguments, false);
            let outcome = checker.run(b"", &ROOMY_LIMITS)?;
            log = String::from_utf8_lossy(&outcome.stderr).trim_end().to_owned();
            if outcome.ending != Ending::Finished {
                return Err(BuildError::Compile { log });
            }
            program = program.load(&[main], &[], false);
        } else {
            (program.recipe, program.number, log) = Recipe::find(browser, source, options)?;
        }
        Ok(Self { warnings: warnings::parse(&log, &source.name), ..program })
    }

    fn is_python(&self) -> bool {
        self.source.language() == Language::Python
    }

    fn load(&self, files: &[File<'_>], arguments: &[&str], is_copy: bool) -> Self {
        let program = self.browser.next_number();
        self.browser.worker.tell(&Call::Load { program, files, arguments, is_copy });
        Self { number: program, ..self.clone() }
    }

    /// This program with another `text` and some more files, or the compiler's log.
    fn compile(&self, text: &str, more: &[File<'_>], purpose: Purpose) -> Result<Self, String> {
        let files = [&[(&*self.source.name, text)], more].concat();
        let number = self.recipe.compile(self.browser, &files, purpose)?.0;
        // A copy with a driver or a watcher is not judged by its time.
        let text_for_speed = more.is_empty().then(|| text.to_owned());
        Ok(Self { number, text_for_speed, quick_number: OnceLock::new(), ..self.clone() })
    }

    /// Only a build for speed may be said to be too slow.
    fn start(&self, run: &Run<'_>) -> io::Result<Ran> {
        let start = |program, millis| {
            let run = Run { program, millis, ..run.clone() };
            io::Result::Ok(self.browser.worker.ask::<Ran>(&Call::Run(run))?)
        };
        let Some(text) = &self.text_for_speed else { return start(run.program, run.millis) };
        if self.quick_number.get().is_none() {
            let ran = start(run.program, run.millis.min(LONGEST_CHECKED_MILLIS))?;
            if !matches!(ran.end, End::Time) {
                return Ok(ran);
            }
        }
        let build = || Some(self.compile(text, &[], Purpose::Speed).ok()?.number);
        start(self.quick_number.get_or_init(build).unwrap_or(run.program), run.millis)
    }

    fn run_keeping(
        &self,
        log_bytes: usize,
        input: &[u8],
        files: &Files,
        limits: &Limits,
    ) -> io::Result<Inspection> {
        let input = &*String::from_utf8_lossy(input);
        let Ran { end, stdout, stderr, millis, read_stdin } = self.start(&Run {
            program: self.number,
            input,
            input_files: files.inputs.iter().filter_map(|it| it.path().to_str()).collect(),
            output_file: files.output.as_ref().and_then(|it| it.path().to_str()),
            millis: (limits.cpu * SLOWDOWN).as_millis() as u64,
            memory_bytes: limits.memory_bytes,
            output_bytes: limits.output_bytes,
            log_bytes,
            checks: self.checks,
        })?;
        let stop = |words| {
            Err(self.browser.stop_at(Obstacle { words, input: input.into(), log: stderr.clone() }))
        };
        let ending = match end {
            End::TooDeep => return stop(obstacle::TOO_DEEP),
            End::Unsupported => return stop(obstacle::UNSUPPORTED),
            End::Thrown if self.source.text().contains("catch") => return stop(obstacle::CATCH),
            End::Exit(0) => Ending::Finished,
            End::Exit(code) => Ending::Crashed(Crash::ExitCode(code)),
            End::Time => Ending::TimeLimit,
            End::Memory => Ending::MemoryLimit,
            End::Output => Ending::OutputLimit,
            End::BadAccess => Ending::Crashed(Crash::BadMemoryAccess),
            End::Arithmetic => Ending::Crashed(Crash::Arithmetic),
            End::Abort | End::Thrown => Ending::Crashed(Crash::Abort),
            End::Trap => Ending::Crashed(Crash::IllegalInstruction),
            End::StackOverflow => Ending::Crashed(Crash::StackOverflow),
        };
        let ending = crash_cause::refine(ending, stderr.as_bytes());
        let cpu = Duration::from_secs_f64(millis / 1e3) / SLOWDOWN;
        let (stdout, stderr) = (stdout.into(), stderr.into());
        let outcome = Outcome { ending, stdout, stderr, cpu, memory_bytes: 0, wall: cpu };
        Ok(Inspection { outcome, read_stdin })
    }
}

impl Runnable for Program<'_> {
    fn language(&self) -> Option<Language> {
        Some(self.source.language())
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn run(&self, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        let files = Files { inputs: Vec::from_iter(RelativeFile::new(INPUT_FILE)), output: None };
        self.run_with_files(input, &files, limits)
    }

    fn run_with_files(&self, input: &[u8], files: &Files, limits: &Limits) -> io::Result<Outcome> {
        Ok(self.run_keeping(SHORT_LOG_BYTES, input, files, limits)?.outcome)
    }

    fn inspect(&self, input: &[u8], files: &Files, limits: &Limits) -> io::Result<Inspection> {
        self.run_keeping(WHOLE_LOG_BYTES, input, files, limits)
    }

    fn warnings(&self) -> &[CompilerWarning] {
        &self.warnings
    }

    fn loops_at_fault(&self, input: &[u8], files: &Files, limits: &Limits) -> LoopsAtFault {
        let found = hang::loops(&self.source, limits, |text, watcher, limits| {
            let copy = self.compile(&text, &[watcher.file], Purpose::Checks).ok()?;
            Some(copy.inspect(input, files, limits).ok()?.outcome)
        });
        found.unwrap_or_default()
    }

    fn probe<'a>(&'a self, tree: &'a Tree, setup: Setup<'a>) -> Option<Box<dyn Probe + 'a>> {
        Some(Box::new(Copies::new(tree, self, setup)))
    }

    fn run_confined(&self, input: &[u8], files: &Files, limits: &Limits) -> Option<Outcome> {
        self.run_with_files(input, files, limits).ok()
    }

    fn changed(&self, text: &str) -> Option<Box<dyn Runnable + '_>> {
        Some(Box::new(if self.is_python() {
            self.load(&[(&self.source.name, &as_utf_8(text))], &[], false)
        } else {
            self.compile(text, &[], Purpose::Checks).ok()?
        }))
    }
}

impl Workshop for Program<'_> {
    fn build(
        &self,
        text: &str,
        driver: &[File<'_>],
        checks_bounds: bool,
    ) -> Result<Ask<'_>, Vec<usize>> {
        let copy = if self.is_python() {
            self.load(&[driver, &[("gridlab_copy.py", text)]].concat(), &[], true)
        } else {
            let objections = |log: String| warnings::objected_lines(&log, &self.source.name);
            self.compile(text, driver, Purpose::Probe).map_err(objections)?
        };
        let checks = if checks_bounds { Checks::Stop } else { Checks::Ignore };
        let copy = Self { checks, ..copy };
        Ok(Box::new(move |request: &str, cpu: Duration| {
            let (memory_bytes, output_bytes) = (PROBE_MEMORY_BYTES, PROBE_OUTPUT_BYTES);
            let limits = Limits { cpu, memory_bytes, output_bytes, ..ROOMY_LIMITS };
            let outcome = copy.run_with_files(request.as_bytes(), &Files::default(), &limits);
            String::from_utf8_lossy(&outcome.map(|it| it.stdout).unwrap_or_default()).into_owned()
        }))
    }
}
