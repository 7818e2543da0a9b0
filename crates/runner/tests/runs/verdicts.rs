//! Recursion, memory and crashes in each language, and under the sanitizers.

use check::{BuildOptions, Runnable};
use judge::Crash::{
    Abort, Arithmetic, BadMemoryAccess, ExitCode, IllegalInstruction, StackOverflow,
};
use judge::Ending::{self, Crashed, Finished, MemoryLimit};
use judge::Limits;
use runner::Program;

use crate::support::{MIB, ROOMY, answer, run, sample, stderr};

const SMALL: Limits = Limits { memory_bytes: 48 * MIB, ..ROOMY };

#[track_caller]
fn assert_ends(program: &Program, limits: &Limits, cases: &[(&str, Ending)]) {
    for &(input, ending) in cases {
        let outcome = program.run(input.as_bytes(), limits).unwrap();
        assert_eq!(outcome.ending, ending, "{input}: {}", stderr(&outcome));
    }
}

#[track_caller]
fn assert_blames(program: &Program, input: &str, ending: Ending, place: &str) {
    let outcome = run(program, input);
    let log = stderr(&outcome);
    assert_eq!(outcome.ending, ending, "{input}: {log}");
    assert!(log.contains(place) && !log.contains("gridlab"), "{input}: {log}");
}

#[test]
fn cpp() {
    let Some(program) = sample("acts.cpp") else { return };
    assert_eq!(answer(&program, "recurse 2000000"), "2000000");
    assert_ends(&program, &SMALL, &[("hog", MemoryLimit), ("ask-too-much 60", MemoryLimit)]);
    assert_ends(
        &program,
        &ROOMY,
        &[("recurse -1", Crashed(StackOverflow)), ("wild 0", Crashed(BadMemoryAccess))],
    );
    assert_ends(&program, &ROOMY, &[("trap", Crashed(IllegalInstruction))]);
    // Arm divides by zero in silence, and MinGW's `abort` is a plain exit.
    if cfg!(target_arch = "x86_64") {
        assert_ends(&program, &ROOMY, &[("divide 0", Crashed(Arithmetic))]);
    }
    if cfg!(unix) {
        assert_blames(&program, "assert 0", Crashed(Abort), "acts.cpp");
    }
}

#[test]
fn sanitizers_name_the_line_and_ignore_leaks() {
    let path = crate::support::sample_path("acts.cpp");
    let Some(program) = crate::support::try_build(
        &path,
        BuildOptions { sanitize: true, ..BuildOptions::default() },
    ) else {
        return;
    };
    let program = program.unwrap();
    assert_ends(&program, &SMALL, &[("leak 100", Finished), ("ask-too-much 60", MemoryLimit)]);
    assert_blames(&program, "divide 0", Crashed(Arithmetic), "acts.cpp:23");
    assert_blames(&program, "assert 0", Crashed(Abort), "acts.cpp:24");
    assert_blames(&program, "index 4", Crashed(BadMemoryAccess), "acts.cpp:26");
    assert_blames(&program, "heap 4", Crashed(BadMemoryAccess), "acts.cpp:27");
    assert_blames(&program, "recurse -1", Crashed(StackOverflow), "acts.cpp:11");
}

#[test]
fn python() {
    let Some(program) = sample("acts.py") else { return };
    assert_eq!(answer(&program, "recurse 200000"), "200000");
    assert_ends(&program, &SMALL, &[("hog 0", MemoryLimit), ("ask-too-much 60", MemoryLimit)]);
    assert_blames(&program, "throw 0", Crashed(ExitCode(1)), "File \"acts.py\", line 19");
    assert_blames(&program, "forget-the-limit 5000", Crashed(StackOverflow), "RecursionError");
}

#[test]
fn java() {
    let Some(program) = sample("Acts.java") else { return };
    assert_eq!(answer(&program, "recurse 500000"), "500000");
    assert_ends(&program, &SMALL, &[("hog 0", MemoryLimit), ("churn 1000", Finished)]);
    assert_blames(&program, "throw 0", Crashed(ExitCode(1)), "(Acts.java:15)");
    assert_blames(&program, "recurse -1", Crashed(StackOverflow), "(Acts.java:5)");
}

#[test]
fn javascript() {
    let Some(program) = sample("acts.js") else { return };
    // Windows gives Node.js no way to a larger stack.
    if cfg!(target_os = "linux") {
        assert_eq!(answer(&program, "recurse 500000"), "500000");
    }
    assert_ends(&program, &SMALL, &[("hog 0", MemoryLimit)]);
    assert_blames(&program, "throw 0", Crashed(ExitCode(1)), "(acts.js:6:");
    assert_blames(&program, "recurse -1", Crashed(StackOverflow), "(acts.js:2:");
}
