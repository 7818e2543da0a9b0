//! How to build a program, and what may come of it.

use std::io;
use std::path::PathBuf;

use source::Language;

/// How to build a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they combine freely")]
pub struct BuildOptions<'a> {
    /// Build C or C++ with the address and undefined-behaviour sanitizers, which stop at the first
    /// error and name its line on stderr.
    pub sanitize: bool,
    /// Leave C or C++ unoptimised, which builds in less time than a few small runs would gain.
    pub is_for_few_runs: bool,
    /// Build C or C++ with checks of bounds and overflow, which report on stderr and go on.
    pub check_bounds: bool,
    /// Give the local variables of C or C++ a first value. Compilers before 2022 may refuse this.
    pub fill_locals: Option<Fill>,
    /// Build as C++14, Java 8 or Python 3.7, as the exam does.
    pub exam_language: bool,
    /// Give the program the exam's stack of 1 MiB.
    pub exam_stack: bool,
    /// The command that starts Python, in place of the first that is found.
    pub python: Option<&'a str>,
}

impl BuildOptions<'_> {
    /// Whether the build needs the sanitizers' libraries.
    pub fn has_sanitizers(self) -> bool {
        self.sanitize || self.check_bounds
    }
}

/// The value that a local variable gets if the source gives it none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// Zero.
    Zero,
    /// A large value that no program would mean to use.
    Garbage,
}

/// Why there is no program to run. Only [`Compile`](Self::Compile) is the program's fault.
#[derive(Debug)]
pub enum BuildError {
    /// The compiler or syntax check rejected the source.
    Compile {
        /// What the compiler said, under the learner's file names.
        log: String,
    },
    /// Sanitizers were asked for, and this language or compiler has none.
    NoSanitizers,
    /// The compiler or interpreter is not installed, or does not start.
    MissingToolchain {
        /// The language of the source.
        language: Language,
        /// The commands that were looked for.
        tools: &'static [&'static str],
        /// The command that installs it on this platform, or the page that has it.
        install: &'static str,
    },
    /// The compiler cannot build even an empty program.
    BrokenToolchain {
        /// The compiler.
        tool: PathBuf,
        /// What it said of the source.
        log: String,
    },
    /// The command that was given for Python does not start Python 3.
    NoSuchPython(String),
    /// The command's first word names no program.
    CommandNotFound(PathBuf),
    /// The command's first word names a file that cannot be run as written.
    NotExecutable(PathBuf),
    /// The system refused a temporary folder or a process.
    System(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

/// A compiler's warning about the learner's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompilerWarning {
    /// What it is about.
    pub kind: WarningKind,
    /// Where the function ends, where the variable is declared, or where the header belongs.
    pub line: u32,
    /// The function, variable or header, if the compiler names it.
    pub name: Option<String>,
    /// False if the compiler says only that it may happen.
    pub is_certain: bool,
}

/// What a [`CompilerWarning`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningKind {
    /// A function ends without returning its value.
    MissingReturn,
    /// A variable is read before it has a value.
    Uninitialized,
    /// The compiler accepts something from a later C++ than it was asked for.
    LaterStandard,
    /// The source compiles only with a standard header that it does not include.
    MissingHeader,
    /// The source compiles only as C++14, or as C before GCC 14.
    OldStandard,
    /// A Python source imports a package from outside the standard library.
    ThirdParty,
}
