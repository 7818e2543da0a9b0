//! What depends on the caller's folder, `PATH` and locale. Each test runs its ignored twin in a
//! process that has them.

mod support;

use std::ffi::OsString;
use std::process::Command;

use check::{BuildError, BuildOptions, Runnable};
use runner::Program;
use source::{Language, Source};
use support::{Desk, answer, assert_passes, is_own_process, own_process, tool};

fn command(words: &[&str]) -> Result<Program, BuildError> {
    Program::from_command(&words.iter().map(OsString::from).collect::<Vec<_>>())
}

fn in_c_locale(twin: &str, desk: &Desk) -> Command {
    let mut twin = own_process(twin);
    twin.current_dir(desk.path()).env("LC_ALL", "C").env("PYTHONIOENCODING", "ascii");
    twin
}

#[test]
fn wrong_commands_are_explained() {
    assert!(matches!(command(&["no-such-thing"]), Err(BuildError::CommandNotFound(_))));
    assert!(matches!(command(&["./Cargo.toml"]), Err(BuildError::NotExecutable(_))));
}

#[test]
fn python_commands_work_from_the_callers_folder() {
    let Some(python) = tool(&["python3", "python"], "--version") else { return };
    let desk = Desk::new();
    desk.write("input.txt", "stale");
    desk.write("data/word", "상어");
    desk.write("solve.py", "import sys\nprint(*(open(name).read() for name in sys.argv[1:]))");
    assert_passes(in_c_locale("python_commands", &desk).env("INTERPRETER", python));
    assert_eq!(desk.entries(), 3);
}

#[test]
#[ignore = "a twin"]
fn python_commands() {
    if is_own_process() {
        let python = &std::env::var("INTERPRETER").unwrap();
        for start in [&[python, "solve.py"][..], &[python, "-m", "solve"]] {
            let program = command(&[start, &["data/word", "input.txt"]].concat()).unwrap();
            assert_eq!(program.language(), Some(Language::Python));
            assert_eq!(answer(&program, "fresh"), "상어 fresh");
        }
    }
}

#[test]
fn java_commands_work_from_the_callers_folder() {
    let Some(javac) = tool(&["javac"], "-version") else { return };
    let desk = Desk::new();
    let text =
        r#"class Main { public static void main(String[] a) { System.out.print("\uc0c1"); } }"#;
    desk.write("Main.java", text);
    desk.write("Main/a folder of the same name", "");
    let mut javac = Command::new(javac);
    javac.arg("Main.java").current_dir(desk.path()).env("LC_ALL", "C.UTF-8");
    assert!(javac.status().unwrap().success());
    assert_passes(in_c_locale("java_commands", &desk).env_remove("CLASSPATH"));
}

#[test]
#[ignore = "a twin"]
fn java_commands() {
    if is_own_process() {
        let list = if cfg!(windows) { "lib;." } else { "lib:." };
        for words in [&["java", "Main"][..], &["java", "-cp", list, "Main"]] {
            assert_eq!(answer(&command(words).unwrap(), ""), "상");
        }
    }
}

#[test]
fn what_is_precompiled_is_kept_and_may_be_spoilt_or_deleted() {
    let desk = Desk::new();
    assert_passes(own_process("precompiled").env("GRIDLAB_CACHE", desk.path()));
}

#[test]
#[ignore = "a twin"]
fn precompiled() {
    let Some(cache) = std::env::var_os("GRIDLAB_CACHE").filter(|_| is_own_process()) else {
        return;
    };
    let cpp = "#include <iostream>\nint main() { std::cout << 7; }";
    let java = "class A { public static void main(String[] a) { System.out.print(7); } }";
    let kept = |extension: &str| {
        let all = walkdir::WalkDir::new(&cache).into_iter().map(|it| it.unwrap().into_path());
        all.filter(|it| it.extension().is_some_and(|it| it == extension)).collect::<Vec<_>>()
    };
    let desk = Desk::new();
    for (name, text, extension) in [("a.cpp", cpp, "gch"), ("A.java", java, "class")] {
        let builds = || desk.build(name, text).map(|it| assert_eq!(answer(&it, ""), "7"));
        // Clang gets no header.
        if builds().is_none() || (extension == "gch" && cfg!(target_os = "macos")) {
            continue;
        }
        assert!(!kept(extension).is_empty(), "{name}");
        for file in [kept(extension), kept("jsa"), kept("h")].concat() {
            std::fs::remove_file(&file).unwrap();
            if file.extension().is_some_and(|it| it == "gch" || it == "jsa") {
                std::fs::write(file, "spoilt, and longer than any mark at the start").unwrap();
            }
        }
        builds().unwrap();
    }
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let desk = Desk::new();
    assert_passes(own_process("missing_toolchains").env("PATH", desk.path()));
}

#[test]
#[ignore = "a twin"]
fn missing_toolchains() {
    if is_own_process() {
        let desk = Desk::new();
        for name in ["a.py", "a.c", "a.cpp", "a.java", "a.rs", "a.js"] {
            let source =
                Source::read(&desk.write(name, "class A { static void main() {} }")).unwrap();
            let error = Program::from_source(&source, BuildOptions::default()).unwrap_err();
            assert!(matches!(error, BuildError::MissingToolchain { .. }), "{name}: {error:?}");
        }
    }
}

#[cfg(unix)]
mod with_scripts_as_tools {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn install(desk: &Desk, name: &str, script: &str) {
        let path = desk.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    #[test]
    fn a_stub_is_a_missing_toolchain() {
        let desk = Desk::new();
        for name in ["python3", "gcc", "g++", "javac", "rustc", "node"] {
            install(&desk, name, "echo 'Visit the store.' >&2; exit 1");
        }
        assert_passes(own_process("missing_toolchains").env("PATH", desk.path()));
    }

    #[test]
    fn shims_run_once_and_absent_sanitizers_are_not_the_sources_fault() {
        let Some(python) = tool(&["python3", "python"], "--version") else { return };
        let desk = Desk::new();
        install(&desk, "python3", "exit 1");
        install(
            &desk,
            "python",
            &format!("echo >> \"$DESK/calls\"; PATH=$OLD exec {python} \"$@\""),
        );
        install(&desk, "gcc", "case \"$*\" in *-fsanitize*) exit 1;; esac");
        install(&desk, "solve", "echo 42");
        let mut twin = own_process("with_scripts_as_tools::shims");
        twin.current_dir(desk.path()).env("DESK", desk.path()).env("PATH", desk.path());
        assert_passes(twin.env("OLD", std::env::var_os("PATH").unwrap()));
        assert_eq!(fs::read(desk.path().join("calls")).unwrap(), b"\n\n", "one call per program");
    }

    #[test]
    #[ignore = "a twin"]
    fn shims() {
        if is_own_process() {
            fs::write("a.py", "print(42)").unwrap();
            let read = |name: &str| Source::read(name.as_ref()).unwrap();
            let source = Program::from_source(&read("a.py"), BuildOptions::default());
            for program in [source, command(&["python", "a.py"]), command(&["./solve"])] {
                let program = program.unwrap();
                assert_eq!([answer(&program, ""), answer(&program, "")], ["42", "42"]);
            }
            fs::write("a.c", "").unwrap();
            let sanitized = Program::from_source(
                &read("a.c"),
                BuildOptions { sanitize: true, ..BuildOptions::default() },
            );
            assert!(matches!(sanitized, Err(BuildError::NoSanitizers)));
        }
    }
}
