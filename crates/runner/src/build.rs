//! From a source file to a program: stage it, compile it, and say how to start the result.

use std::cell::RefCell;
use std::ffi::OsString;

use check::{BuildError, BuildOptions, WarningKind};
use hostkit::warnings;
use judge::Ending;
use source::{Language, Source};
use supervisor::TempFolder;

use crate::compile::{Build, EXECUTABLE};
use crate::launch::{Launch, Runtime, python_path};
use crate::log_rewriter::LogRewriter;
use crate::program::Program;
use crate::recipe::{Recipe, VISUAL_CPP};
use crate::stage::{Staged, python_site, stage};
use crate::toolchain::TOOL_LIMITS;
use crate::warm::{FORK_SERVER_FILE, JAVA_SERVER_FILES, PYTHON_SERVER_FILE};
use crate::{toolchain, visual_studio};

const JAVA_QUICK_START: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto"];

impl Program {
    /// Builds a source. Nothing is written beside it.
    ///
    /// # Errors
    ///
    /// [`BuildError::Compile`] if the source is at fault; another variant if the toolchain or the
    /// options are.
    pub fn from_source(source: &Source, options: BuildOptions<'_>) -> Result<Self, BuildError> {
        let language = source.language();
        if options.sanitize && !language.is_c_family() {
            return Err(BuildError::NoSanitizers);
        }
        let companions = match language {
            Language::Java => &JAVA_SERVER_FILES[..],
            _ if can_fork(options) => &[FORK_SERVER_FILE],
            _ => &[],
        };
        let staged = stage(source)?;
        let build =
            |language| Self::build_staged(source, language, options, &staged, companions, None);
        // To GCC a capital `.C` means C++, but Windows also gives that name to C files.
        let may_be_c = source.name.rsplit('.').next() == Some("C");
        build(language)
            .or_else(|error| may_be_c.then(|| build(Language::C).ok()).flatten().ok_or(error))
    }

    /// Builds other files as this program was built, with some `more` options, in one attempt. The
    /// log of a failure has the staged names.
    pub(crate) fn build_again(
        &self,
        staged: &Staged,
        companions: &[(&str, &str)],
        more: &[&str],
    ) -> Result<Self, BuildError> {
        let (Some(source), Some(language)) = (&self.source, self.language) else {
            return Err(BuildError::Compile { log: String::new() });
        };
        let known: Vec<&str> =
            self.options.iter().map(String::as_str).chain(more.iter().copied()).collect();
        Self::build_staged(
            source,
            language,
            BuildOptions::default(),
            staged,
            companions,
            Some(&known),
        )
    }

    /// `companions` are files of ours, each a name and a text, to compile with the main one. `known`
    /// are the options, if they need not be found out.
    fn build_staged(
        source: &Source,
        language: Language,
        options: BuildOptions<'_>,
        staged: &Staged,
        companions: &[(&str, &str)],
        known: Option<&[&str]>,
    ) -> Result<Self, BuildError> {
        let mut recipe = Recipe::of(language);
        let (toolchain, mut variables) = (recipe.toolchain, Vec::new());
        let tool = match options.python.filter(|_| language == Language::Python) {
            Some(typed) => toolchain.typed(typed).ok_or(BuildError::NoSuchPython(typed.into()))?,
            None => match (toolchain.find(), language.is_c_family()) {
                (Some(tool), _) => tool,
                (None, true)
                    if !options.has_sanitizers()
                        && options.fill_locals.is_none()
                        && companions.is_empty() =>
                {
                    let found = visual_studio::find().ok_or_else(|| toolchain.missing(language))?;
                    (recipe, variables) = (&VISUAL_CPP, found.1);
                    found.0
                }
                (None, _) => return Err(toolchain.missing(language)),
            },
        };

        let folder = TempFolder::new()?;
        // MinGW has none, which it would say only after compiling the source in every standard.
        let can_sanitize = || {
            !toolchain::is_gcc(&tool)
                || ["libasan.a", "libasan.so"]
                    .iter()
                    .any(|it| toolchain::has_library(&tool, it, folder.path()))
        };
        if options.has_sanitizers() && !can_sanitize() {
            return Err(BuildError::NoSanitizers);
        }
        for file in &staged.files {
            folder.write(&file.name, &file.text)?;
        }
        for (name, text) in companions {
            folder.write(name, text)?;
        }
        let names = staged.files.iter().map(|file| (file.name.clone(), file.own_name.clone()));
        let log_rewriter = LogRewriter::new(folder.path(), names.collect());

        let latest = RefCell::default();
        let build = Build {
            source,
            language,
            recipe,
            tool: tool.clone(),
            variables,
            folder: &folder,
            options,
            companions,
            latest: &latest,
        };
        let outcome = match known {
            Some(known) => build.compile(staged.main_file(), known, &TOOL_LIMITS)?,
            None => build.compile_in_any_way(staged)?,
        };
        if outcome.ending != Ending::Finished {
            return Err(match known {
                Some(_) => BuildError::Compile {
                    log: String::from_utf8_lossy(&outcome.stderr).into_owned(),
                },
                None => build.error_for(&outcome, &log_rewriter),
            });
        }
        let launch = launch(build, staged)?;
        let mut program = Self::new(launch, folder, None);
        (program.language, program.source) = (Some(language), Some(source.clone()));
        (program.tool, program.log_rewriter) = (tool, log_rewriter);
        program.options = latest.take();
        program.warnings =
            warnings::parse(&String::from_utf8_lossy(&outcome.stderr), staged.main_file());
        let is_beside = |name: &String| {
            [".py", "/__init__.py"].iter().any(|it| source.beside(&format!("{name}{it}")).is_some())
        };
        program.warnings.retain(|it| {
            it.kind != WarningKind::ThirdParty || !it.name.as_ref().is_some_and(is_beside)
        });
        Ok(program)
    }
}

fn can_fork(options: BuildOptions<'_>) -> bool {
    options.check_bounds && cfg!(unix)
}

fn launch(build: Build<'_>, staged: &Staged) -> Result<Launch, BuildError> {
    let stack_bytes = build.stack_bytes();
    let Build { source, language, recipe, tool, folder, options, .. } = build;
    let runtime = if options.has_sanitizers() { Runtime::Sanitized } else { recipe.runtime };
    let launch = match runtime {
        Runtime::Native | Runtime::Sanitized => {
            Launch::new(runtime, folder.path().join(EXECUTABLE))
        }
        Runtime::Java => {
            let java =
                toolchain::java_beside(&tool).ok_or_else(|| recipe.toolchain.missing(language))?;
            let mut arguments = JAVA_QUICK_START.map(OsString::from).to_vec();
            // With the working folder, `getResourceAsStream` finds `input.txt` as it does in an IDE.
            let classes = std::env::join_paths([folder.path(), ".".as_ref()])
                .map_err(std::io::Error::other)?;
            arguments.extend(["-cp".into(), classes]);
            arguments.extend(staged.main_class.as_ref().map(OsString::from));
            Launch { arguments, ..Launch::new(runtime, java) }
        }
        Runtime::Python | Runtime::Node => {
            let script = Some(staged.main_file().to_owned());
            let mut launch = Launch { script, ..Launch::new(runtime, tool) };
            if runtime == Runtime::Python {
                folder.write("sitecustomize.py", &python_site(source))?;
                folder.write(PYTHON_SERVER_FILE.0, PYTHON_SERVER_FILE.1)?;
                launch.environment.extend(python_path([folder.path().to_owned()]));
                // Python stops at 1,000 calls unless the program asks for more.
                if cfg!(windows) && source.text().contains("setrecursionlimit") {
                    let name = "gridlab_deep.py";
                    folder.write(name, include_str!("gridlab_deep.py"))?;
                    launch.arguments.push(folder.path().join(name).into());
                }
            } else if source.text().contains("dev/stdin") {
                let name = "gridlab_stdin.cjs";
                folder.write(name, include_str!("gridlab_stdin.cjs"))?;
                launch.arguments.extend(["--require".into(), folder.path().join(name).into()]);
            }
            launch
        }
    };
    Ok(Launch { stack_bytes, can_fork: can_fork(options), ..launch })
}
