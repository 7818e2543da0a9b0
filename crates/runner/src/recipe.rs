//! How a source in each language is built and run.

use source::Language;

use crate::launch::Runtime;
use crate::toolchain::{Proof, Toolchain};

#[derive(Debug)]
pub(crate) struct Recipe {
    pub(crate) toolchain: Toolchain,
    /// The arguments that compile the source or check its syntax. `{source}` and `{program}` stand
    /// for the file names.
    pub(crate) build: &'static [&'static str],
    /// Arguments to add to `build`. Each is tried in turn, until one compiles. The last is an old one.
    pub(crate) standards: &'static [&'static str],
    /// What to put before an option for the linker, where there is one.
    pub(crate) linker_prefix: Option<&'static str>,
    /// Whether GCC or Clang builds it, which have sanitizers and useful warnings.
    pub(crate) is_c_family: bool,
    pub(crate) runtime: Runtime,
}

#[rustfmt::skip]
static PYTHON: Recipe = Recipe {
    toolchain: Toolchain {
        commands: if cfg!(windows) { &["py -3", "python", "python3", "pypy3", "pypy"] } else { &["python3", "python", "pypy3", "pypy"] },
        // Python 2 has no `buffer`, and so fails.
        probe: Proof::OwnPath(&["-Bc", "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))"]),
        on_linux: "sudo apt install python3",
        on_macos: "brew install python",
        on_windows: "winget install Python.Python.3.12",
    },
    build: &["-I", "-S", "-X", "utf8", hostkit::python::SYNTAX_CHECK.0, "{source}"],
    standards: &[],
    linker_prefix: None,
    is_c_family: false,
    runtime: Runtime::Python,
};

#[rustfmt::skip]
static C: Recipe = Recipe {
    toolchain: Toolchain { commands: &["gcc", "clang", "cc"], ..CPP.toolchain },
    build: &["-O2", "-DONLINE_JUDGE", "{source}", "-o", "{program}", "-lm"],
    // GCC 14 and Clang 16 refuse old habits that the judges' compilers only warn of.
    standards: &[
        "-std=gnu11",
        "-std=gnu99 -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
         -Wno-incompatible-pointer-types -Wno-return-mismatch",
    ],
    ..CPP
};

#[rustfmt::skip]
static CPP: Recipe = Recipe {
    toolchain: Toolchain {
        commands: &["g++", "clang++", "c++"],
        probe: Proof::Version("--version"),
        on_linux: "sudo apt install g++",
        on_macos: "xcode-select --install",
        on_windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    },
    // Learners keep their local redirections and debug prints behind `#ifndef ONLINE_JUDGE`.
    build: &["-O2", "-DONLINE_JUDGE", "{source}", "-o", "{program}"],
    standards: &hostkit::CPP_STANDARDS,
    linker_prefix: Some(""),
    is_c_family: true,
    runtime: Runtime::Native,
};

/// C and C++ under Visual Studio's compiler, which has none of GCC's options.
#[rustfmt::skip]
pub(crate) static VISUAL_CPP: Recipe = Recipe {
    build: &[
        "/nologo", "/O2", "/EHsc", "/utf-8", "/std:c++17", "/DONLINE_JUDGE", "/D_CRT_SECURE_NO_WARNINGS",
        "{source}", "/Fe:", "{program}",
    ],
    standards: &[],
    is_c_family: false,
    linker_prefix: None,
    ..CPP
};

#[rustfmt::skip]
static JAVA: Recipe = Recipe {
    toolchain: Toolchain {
        commands: &["javac"],
        probe: Proof::Version("-version"),
        on_linux: "sudo apt install default-jdk",
        on_macos: "brew install --cask temurin",
        on_windows: "winget install Microsoft.OpenJDK.21",
    },
    build: &[
        "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-Duser.language=en",
        "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
        "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", ".",
        // The usual way to join strings takes longer to set up than a small input takes to solve.
        "-XDstringConcat=inline",
        // This keeps `javac` from picking up the staged neighbours by itself.
        "-sourcepath", "gridlab_nothing", "{source}",
    ],
    standards: &[],
    linker_prefix: None,
    is_c_family: false,
    runtime: Runtime::Java,
};

#[rustfmt::skip]
static RUST: Recipe = Recipe {
    toolchain: Toolchain {
        commands: &["rustc"],
        probe: Proof::Version("--version"),
        on_linux: "https://rustup.rs",
        on_macos: "https://rustup.rs",
        on_windows: "https://rustup.rs",
    },
    build: &["-O", "--edition=2021", "--crate-name=main", "-Awarnings", "{source}", "-o", "{program}"],
    standards: &[],
    linker_prefix: Some("-Clink-arg="),
    is_c_family: false,
    runtime: Runtime::Native,
};

#[rustfmt::skip]
static JAVASCRIPT: Recipe = Recipe {
    toolchain: Toolchain {
        commands: &["node", "nodejs"],
        probe: Proof::OwnPath(&["-p", "process.execPath"]),
        on_linux: "sudo apt install nodejs",
        on_macos: "brew install node",
        on_windows: "winget install OpenJS.NodeJS.LTS",
    },
    build: &["--check", "{source}"],
    standards: &[],
    linker_prefix: None,
    is_c_family: false,
    runtime: Runtime::Node,
};

impl Recipe {
    pub(crate) fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &PYTHON,
            Language::C => &C,
            Language::Cpp => &CPP,
            Language::Java => &JAVA,
            Language::Rust => &RUST,
            Language::JavaScript => &JAVASCRIPT,
        }
    }
}
