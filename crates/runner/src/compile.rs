//! Running a compiler or a syntax check, and telling whose fault a failure is.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{io, ptr};

use check::{BuildError, BuildOptions};
use hostkit::python::SYNTAX_CHECK;
use hostkit::{CPP_STANDARDS, EXAM_STANDARD, warnings};
use judge::{Ending, Limits, Outcome};
use source::{Language, Source};
use supervisor::{MIB, STACK_BYTES, TempFolder};

use crate::launch::UTF8_LOCALE;
use crate::log_rewriter::LogRewriter;
use crate::precompiled;
use crate::recipe::{Recipe, VISUAL_CPP};
use crate::stage::Staged;
use crate::toolchain::{self, TOOL_LIMITS};

pub(crate) const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

const SANITIZE: &[&str] = &[
    "-O1",
    "-g1",
    "-fno-omit-frame-pointer",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    // Catches an index that is past a vector's size but inside its capacity.
    "-D_GLIBCXX_ASSERTIONS",
];

/// Unlike those above, these go on after an error, and tell a read from a write in a vector too.
const CHECK_BOUNDS: &[&str] = &[
    "-O0",
    "-g1",
    "-fsanitize=address,bounds,signed-integer-overflow",
    "-fsanitize-recover=all",
    "-D_GLIBCXX_SANITIZE_VECTOR",
];

/// For a compiler that knows none of the usual standards, such as Dev-C++'s GCC 4.9.
const OLD_STANDARDS: [&str; 2] = ["-std=gnu++1y", "-std=gnu++11"];

pub(crate) struct Build<'a> {
    pub(crate) source: &'a Source,
    pub(crate) language: Language,
    pub(crate) recipe: &'static Recipe,
    pub(crate) tool: PathBuf,
    /// What the tool needs in its environment.
    pub(crate) variables: Vec<(OsString, OsString)>,
    pub(crate) folder: &'a TempFolder,
    pub(crate) options: BuildOptions<'a>,
    pub(crate) companions: &'a [(&'a str, &'a str)],
    /// The options of the latest attempt, besides those of the recipe.
    pub(crate) latest: &'a RefCell<Vec<String>>,
}

impl Build<'_> {
    /// SW Expert Academy's problems state a stack of 1 MiB.
    pub(crate) fn stack_bytes(&self) -> u64 {
        if self.options.exam_stack { MIB } else { STACK_BYTES }
    }

    /// The first attempt that compiles. If none does, the one with the fewest errors.
    pub(crate) fn compile_in_any_way(&self, staged: &Staged) -> io::Result<Outcome> {
        if self.recipe.is_c_family {
            return self.compile_in_any_standard(staged);
        }
        if self.language == Language::Python {
            self.folder.write(SYNTAX_CHECK.0, SYNTAX_CHECK.1)?;
            return self.compile(
                staged.main_file(),
                self.options.exam_language.then_some("--exam").as_slice(),
                &TOOL_LIMITS,
            );
        }
        let release = if self.is_java_8() { &["--release", "8"][..] } else { &[] };
        let alone = self.compile(staged.main_file(), release, &TOOL_LIMITS)?;
        if alone.ending == Ending::Finished || staged.neighbours.is_empty() {
            return Ok(alone);
        }
        let neighbours: Vec<&str> = staged.neighbours.iter().map(String::as_str).collect();
        self.compile(staged.main_file(), &[release, &neighbours].concat(), &TOOL_LIMITS)
    }

    fn compile_in_any_standard(&self, staged: &Staged) -> io::Result<Outcome> {
        let is_cpp = self.language == Language::Cpp;
        let usual = if is_cpp && self.options.exam_language {
            &[EXAM_STANDARD]
        } else {
            self.recipe.standards
        };
        let (mut failures, mut first_error) = (Vec::new(), None);
        for (index, &standard) in usual.iter().chain(&OLD_STANDARDS).enumerate() {
            if index >= usual.len() && !(is_cpp && failures.is_empty()) {
                break;
            }
            let mut outcome = self.compile(
                staged.main_file(),
                &[&[standard][..], &warnings::OPTIONS].concat(),
                &TOOL_LIMITS,
            )?;
            if !matches!(outcome.ending, Ending::Crashed(_)) {
                // The log then keeps the place that the usual standard refuses.
                let warning: Option<String> = first_error.filter(|_| index + 1 == usual.len());
                outcome.stderr.extend(warning.unwrap_or_default().bytes());
                return Ok(outcome);
            }
            let log = String::from_utf8_lossy(&outcome.stderr);
            let is_unknown = |line: &str| {
                line.contains(standard.split(' ').next().unwrap_or_default())
                    && !line.contains(staged.main_file())
            };
            if !log.lines().next().is_some_and(is_unknown) {
                first_error = first_error.or(warnings::of_old_standard(&log, staged.main_file()));
                failures.push((log.matches("error").count(), standard));
            }
        }
        // Warnings would bury the errors in the log.
        let best = failures.iter().min_by_key(|(errors, _)| errors).map(|&(_, standard)| standard);
        let arguments = [best.as_slice(), &["-w"]].concat();
        let failure = self.compile(staged.main_file(), &arguments, &TOOL_LIMITS)?;
        Ok(self.compile_with_missing_headers(staged, best, &failure)?.unwrap_or(failure))
    }

    /// Standard headers include each other in ways that change with the compiler's version, so a
    /// judge accepts some sources that lack one. The log then keeps the compiler's advice.
    fn compile_with_missing_headers(
        &self,
        staged: &Staged,
        standard: Option<&str>,
        failure: &Outcome,
    ) -> io::Result<Option<Outcome>> {
        let log = warnings::with_more_advice(&String::from_utf8_lossy(&failure.stderr));
        let (advice, headers): (Vec<&str>, Vec<&str>) =
            log.lines().filter_map(|line| Some((line, warnings::missing_header(line)?))).unzip();
        if headers.is_empty() {
            return Ok(None);
        }
        let includes = headers.into_iter().flat_map(|header| ["-include", header]);
        let arguments: Vec<&str> =
            standard.into_iter().chain(warnings::OPTIONS).chain(includes).collect();
        let mut outcome = self.compile(staged.main_file(), &arguments, &TOOL_LIMITS)?;
        outcome.stderr.extend(advice.join("\n").bytes());
        Ok((outcome.ending == Ending::Finished).then_some(outcome))
    }

    /// JDK 8 needs no option for that, and does not know it.
    fn is_java_8(&self) -> bool {
        let knows_option = || toolchain::succeeds(&self.tool, &["--release", "8", "-version"]);
        self.options.exam_language && self.language == Language::Java && knows_option()
    }

    fn is_visual_studio(&self) -> bool {
        ptr::eq(self.recipe, &raw const VISUAL_CPP)
    }

    pub(crate) fn compile(
        &self,
        file: &str,
        more: &[&str],
        limits: &Limits,
    ) -> io::Result<Outcome> {
        self.latest.replace(more.iter().map(|&it| it.to_owned()).collect());
        let options = self.code_options(more);
        let precompiled = self.precompiled(&options);
        let run = |is_static: bool| {
            let mut command = Command::new(&self.tool);
            command.args(self.recipe.build.iter().map(|&argument| match argument {
                "{source}" => file,
                "{program}" => EXECUTABLE,
                _ => argument,
            }));
            // Java's are then there as classes.
            if self.language != Language::Java || precompiled.is_none() {
                command.args(self.companions.iter().map(|(name, _)| name));
            }
            command.args(&options).args(precompiled.iter().flatten()).args(self.link_options());
            command.args(is_static.then_some("-static"));
            // A killed compiler then leaves its temporary files where we remove them.
            command.current_dir(self.folder.path()).envs(self.variables.iter().cloned());
            command.envs([("TMPDIR", "."), ("TMP", "."), ("TEMP", "."), UTF8_LOCALE]);
            toolchain::run(&mut command, limits)
        };
        let outcome = run(self.is_static())?;
        // A variable with the name of a library function, such as `free`, clashes only in a static build.
        let clashes = String::from_utf8_lossy(&outcome.stderr).contains("multiple definition");
        if clashes { run(false) } else { Ok(outcome) }
    }

    /// A static program starts in half the time, and Baekjoon links so too. On Windows, Git and
    /// Anaconda also put their own C++ libraries on PATH, which do not fit the program.
    fn is_static(&self) -> bool {
        let has = |file| toolchain::has_library(&self.tool, file, self.folder.path());
        self.recipe.is_c_family
            && !self.options.has_sanitizers()
            && (cfg!(windows) || cfg!(target_os = "linux") && has("libc.a") && has("libstdc++.a"))
    }

    /// The options that change the code, besides those of the recipe.
    fn code_options<'m>(&self, more: &[&'m str]) -> Vec<&'m str> {
        let words = |it: &&'m str| {
            if it.starts_with("-std=") { it.split(' ').collect() } else { vec![*it] }
        };
        let mut options: Vec<&str> = more.iter().flat_map(words).collect();
        if self.options.sanitize {
            options.extend(SANITIZE);
        } else if self.options.check_bounds {
            options.extend(CHECK_BOUNDS);
        }
        options.extend(self.options.is_for_few_runs.then_some("-O0"));
        options.extend(self.options.fill_locals.map(hostkit::fill_option));
        options
    }

    fn link_options(&self) -> Vec<String> {
        let (is_c_family, stack_bytes) = (self.recipe.is_c_family, self.stack_bytes());
        let stack = supervisor::stack_link_option(is_c_family, stack_bytes);
        let stack = self.recipe.linker_prefix.zip(stack);
        let mut options = Vec::from_iter(stack.map(|(prefix, option)| format!("{prefix}{option}")));
        if self.is_visual_studio() {
            options.push(format!("/F{stack_bytes}"));
        }
        // Older sanitizers crash at random where the kernel randomises addresses widely.
        if cfg!(target_os = "linux") && self.options.has_sanitizers() {
            options.push("-no-pie".into());
        }
        options
    }

    /// The options that make use of what was compiled for an earlier build.
    fn precompiled(&self, options: &[&str]) -> Option<Vec<String>> {
        if self.language == Language::Java {
            let files = Some(self.companions).filter(|it| !it.is_empty())?;
            return precompiled::classes(files, &self.tool, self.folder);
        }
        // A header takes seconds to make, so only the common builds have one. The one that explains
        // a failure has no warnings, and its log must not name that header.
        let is_common = options.contains(&CPP_STANDARDS[0])
            && options.contains(&warnings::OPTIONS[0])
            && !options.contains(&"-include")
            && self.options.fill_locals.is_none();
        let of_recipe = self.recipe.build.iter().take_while(|&&it| it != "{source}");
        let all: Vec<&str> = of_recipe.chain(options).copied().collect();
        (is_common && toolchain::is_gcc(&self.tool))
            .then(|| precompiled::header(self.source, &self.tool, &all, self.folder))?
    }

    /// Decides whether the toolchain or the source made a build fail.
    pub(crate) fn error_for(&self, failure: &Outcome, log_rewriter: &LogRewriter) -> BuildError {
        if !self.is_visual_studio() && !self.recipe.toolchain.works(&self.tool) {
            return self.recipe.toolchain.missing(self.language);
        }
        let printed = log_rewriter.rewrite(&[failure.stdout.as_slice(), &failure.stderr].concat());
        let ending = match failure.ending {
            Ending::TimeLimit => "The compiler took too long and was stopped.",
            Ending::MemoryLimit => "The compiler used too much memory and was stopped.",
            _ if printed.is_empty() => "The compiler failed without a message.",
            _ => "",
        };
        let log = format!("{}{ending}", String::from_utf8_lossy(&printed)).trim_end().to_owned();
        match self.builds_an_empty_program() {
            true => BuildError::Compile { log },
            false if self.options.sanitize => BuildError::NoSanitizers,
            false => BuildError::BrokenToolchain { tool: self.tool.clone(), log },
        }
    }

    fn builds_an_empty_program(&self) -> bool {
        let (file, text) = match self.language {
            Language::C | Language::Cpp => ("empty.c", "int main(void) { return 0; }\n"),
            Language::Java => ("GridlabEmpty.java", "class GridlabEmpty {}\n"),
            Language::Rust => ("empty.rs", "fn main() {}\n"),
            // An interpreter has already been seen to run.
            _ => return true,
        };
        let alone = Build {
            tool: self.tool.clone(),
            variables: self.variables.clone(),
            companions: &[],
            ..*self
        };
        self.folder.write(file, text).is_ok()
            && alone
                .compile(file, &[], &TOOL_LIMITS)
                .is_ok_and(|run| run.ending == Ending::Finished)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_build_that_never_ends_is_stopped() {
        let (language, recipe) = (Language::Rust, Recipe::of(Language::Rust));
        let folder = TempFolder::new().unwrap();
        let endless = "#![allow(long_running_const_eval)] const _: () = loop {}; fn main() {}";
        folder.write("a.rs", endless).unwrap();
        let tool = recipe.toolchain.find().unwrap();
        let build = Build {
            source: &Source::new("a.rs", language, endless),
            language,
            recipe,
            tool,
            variables: Vec::new(),
            folder: &folder,
            options: BuildOptions::default(),
            companions: &[],
            latest: &RefCell::default(),
        };

        let limits = Limits { cpu: Duration::from_millis(200), ..TOOL_LIMITS };
        let outcome = build.compile("a.rs", &[], &limits).unwrap();
        let error = build.error_for(&outcome, &LogRewriter::new(folder.path(), Vec::new()));
        assert!(
            matches!(&error, BuildError::Compile { log } if log.contains("too long")),
            "{error:?}"
        );
    }
}
