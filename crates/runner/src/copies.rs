//! Building other code in the way that a learner's program was built: a probe's copy, or a changed one.
//!
//! Nobody wrote a changed copy, so it may do anything that its parts allow. The system confines it.

use std::sync::OnceLock;
use std::time::Duration;

use check::{BuildError, Files, LoopsAtFault, ROOMY_LIMITS, Runnable};
use hostkit::python::as_utf_8;
use hostkit::{hang, warnings};
use judge::Limits;
use probe::{Ask, Workshop};
use source::{Language, Source};
use supervisor::TempFolder;

use crate::launch::{JAVA_MANY_RUNS, Launch, Runtime, python_path};
use crate::program::Program;
use crate::stage::{self, stage};
use crate::toolchain::TOOL_LIMITS;
use crate::warm::JAVA_SERVER_FILES;

/// The recordings of a few dozen small inputs fit well within this.
const PROBE_OUTPUT_BYTES: usize = 192 << 20;
const JAVA_HEAP_BYTES: u64 = 256 << 20;
/// A probe's copy is large and its runs are short, so the time to compile it counts most.
const QUICK_C: [&str; 2] = ["-O0", "-w"];
/// Unlike the sanitizers' reports, a trap needs no library, and costs a run no time to start.
const TRAPS: [&str; 3] =
    ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];
const ALL_JAVA_ERRORS: [&str; 2] = ["-Xmaxerrs", "2000"];

impl Workshop for Program {
    fn build(
        &self,
        text: &str,
        driver: &[(&str, &str)],
        checks_bounds: bool,
    ) -> Result<Ask<'_>, Vec<usize>> {
        let mut copy = match self.language {
            Some(Language::Python) => {
                python(self, &[driver, &[("gridlab_copy.py", text)]].concat())
                    .ok_or_else(Vec::new)?
            }
            Some(Language::Java) => {
                let mut copy = compiled(self, text, driver, &ALL_JAVA_ERRORS)?;
                let options = JAVA_MANY_RUNS.into_iter().chain(["-XX:-DontCompileHugeMethods"]);
                let driver = format!("gridlab.{}", driver[0].0.trim_end_matches(".java"));
                let start = options.chain([&*driver]);
                let class = copy.launch.arguments.len() - 1;
                copy.launch.arguments.splice(class..class, start.map(Into::into));
                copy
            }
            _ if checks_bounds => compiled(self, text, driver, &[&QUICK_C[..], &TRAPS].concat())?,
            _ => compiled(self, text, driver, &QUICK_C)?,
        };
        copy.launch.is_confined = can_confine();
        // An edit that asks for a huge array is then refused at once.
        let memory_bytes = if self.language == Some(Language::Java) {
            JAVA_HEAP_BYTES
        } else {
            ROOMY_LIMITS.memory_bytes
        };
        Ok(Box::new(move |request: &str, cpu: Duration| {
            let limits =
                Limits { cpu, memory_bytes, output_bytes: PROBE_OUTPUT_BYTES, ..ROOMY_LIMITS };
            let outcome = copy.run_on(request.as_bytes(), &limits);
            String::from_utf8_lossy(&outcome.map(|it| it.stdout).unwrap_or_default()).into_owned()
        }))
    }
}

pub(crate) fn changed(program: &Program, text: &str) -> Option<Program> {
    let mut copy = match program.language.filter(|_| can_confine())? {
        Language::Python => {
            let mut copy = python(program, &[("main.py", &as_utf_8(text))])?;
            // As the program does, the copy runs from its working folder, and finds `input.txt` beside itself.
            (copy.launch.arguments, copy.launch.script) = (Vec::new(), Some("main.py".into()));
            copy.working_folders.script.clone_from(&copy.launch.script);
            copy
        }
        // These come with the archive from which `javac` starts sooner.
        Language::Java => compiled(program, text, &JAVA_SERVER_FILES, &[]).ok()?,
        _ => compiled(program, text, &[], &[]).ok()?,
    };
    copy.launch.is_confined = true;
    Some(copy)
}

pub(crate) fn loops_at_fault(
    program: &Program,
    input: &[u8],
    files: &Files,
    limits: &Limits,
) -> Option<LoopsAtFault> {
    let source = program.source.as_ref().filter(|_| !program.is_command)?;
    let mut staged = stage(source).ok()?;
    let main = Source::new(&source.name, program.language?, &staged.files[0].text);
    hang::loops(&main, limits, |text, watcher, limits| {
        staged.files[0].text = text;
        let own_class = watcher.main_class.and_then(|it| staged.main_class.replace(it.into()));
        let mut copy = program.build_again(&staged, &[watcher.file], &[]).ok()?;
        copy.launch.arguments.extend(own_class.map(Into::into));
        Some(copy.inspect(input, files, limits).ok()?.outcome)
    })
}

/// A system may accept the request and enforce nothing, as Wine does, so its shell puts it to the test.
pub(crate) fn can_confine() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    let tried = || {
        let (shell, option) = if cfg!(windows) { ("cmd", "/c") } else { ("/bin/sh", "-c") };
        let escape = if cfg!(windows) {
            r"echo started& echo> ..\escaped"
        } else {
            "echo started; echo > ../escaped"
        };
        let launch = Launch {
            is_confined: true,
            arguments: vec![option.into(), escape.into()],
            ..Launch::new(Runtime::Native, shell.into())
        };
        let shell = Program::new(launch, TempFolder::new().ok()?, None);
        let has_started = shell.run_on(b"", &TOOL_LIMITS).ok()?.stdout.starts_with(b"started");
        Some(has_started && !shell.working_folders.parent.join("escaped").exists())
    };
    *ANSWER.get_or_init(|| tried() == Some(true))
}

/// `program` with another `text`, or the lines that the compiler objects to.
fn compiled(
    program: &Program,
    text: &str,
    companions: &[(&str, &str)],
    options: &[&str],
) -> Result<Program, Vec<usize>> {
    let own = program.source.as_ref().filter(|_| !program.is_command).ok_or_else(Vec::new)?;
    let mut source = Source::new(&own.name, own.language(), text);
    (source.path, source.neighbours) = (own.path.clone(), own.neighbours.clone());
    let staged = stage(&source).map_err(|_| Vec::new())?;
    program.build_again(&staged, companions, options).map_err(|error| {
        let BuildError::Compile { log } = error else { return Vec::new() };
        warnings::objected_lines(&log, staged.main_file())
    })
}

/// A program that runs the first of `files`, each a name and a text, with the interpreter of `program`.
fn python(program: &Program, files: &[(&str, &str)]) -> Option<Program> {
    let folder = TempFolder::new().ok()?;
    files.iter().try_for_each(|(name, text)| folder.write(name, text)).ok()?;
    let mut launch = Launch::new(Runtime::Python, program.launch.program.clone());
    launch.arguments.push(folder.path().join(files[0].0).into());
    // Windows leaves the network and drives without permissions open, so Python refuses those.
    let guard = if cfg!(windows) && can_confine() { include_str!("gridlab_guard.py") } else { "" };
    folder
        .write("sitecustomize.py", &(stage::python_site(program.source.as_ref()?) + guard))
        .ok()?;
    launch.environment.extend(python_path([folder.path().to_owned()]));
    Some(Program::new(launch, folder, None))
}
