//! Programs that misbehave. These need no toolchain but Rust's.

use std::path::Path;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use check::Runnable;
use judge::{Crash, Ending, Limits};
use runner::Program;

use crate::support::{Desk, MIB, ROOMY, answer, is_locked, run, stderr, wait_until};

const BRIEF: Limits = Limits { cpu: Duration::from_millis(100), ..ROOMY };
const SMALL: Limits = Limits { memory_bytes: 64 * MIB, ..ROOMY };

/// Shared by the tests that run together. A plain static would leave its folder behind.
fn unruly() -> Arc<Program> {
    static SHARED: Mutex<Weak<Program>> = Mutex::new(Weak::new());
    let mut shared = SHARED.lock().unwrap();
    let program =
        shared.upgrade().unwrap_or_else(|| crate::support::sample("unruly.rs").unwrap().into());
    *shared = Arc::downgrade(&program);
    program
}

#[track_caller]
fn assert_ends(program: &Program, input: &str, limits: &Limits, ending: Ending) {
    let outcome = program.run(input.as_bytes(), limits).unwrap();
    assert_eq!(outcome.ending, ending, "{input}: {}", stderr(&outcome));
}

#[test]
fn input_arrives_on_stdin_and_as_a_file_and_output_keeps_its_bytes() {
    let program = unruly();
    let long = format!("echo\n{}", "1 2 3\n".repeat(100_000));
    for input in [long.as_str(), "echo\n\x1b[2J\r\n\0"] {
        assert_eq!(run(&program, input).stdout, input.as_bytes());
    }
    assert_eq!(run(&program, "not-utf8").stdout, b"\xff\xfe\x80");
}

#[test]
fn threads_do_not_share_inputs() {
    let program = &unruly();
    std::thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || {
                for input in (0..25).map(|case| format!("echo\n{thread} {case}")) {
                    assert_eq!(answer(program, &input), input);
                }
            });
        }
    });
}

#[test]
fn a_program_need_not_read_its_input() {
    assert_eq!(answer(&unruly(), &format!("answer\n{}", "0\n".repeat(1 << 20))), "42");
}

#[test]
fn every_run_starts_in_a_clean_folder_and_all_go_with_the_program() {
    let program = crate::support::sample("unruly.rs").unwrap();
    for _ in 0..2 {
        assert_eq!(answer(&program, "litter"), "1");
        assert_eq!(answer(&program, "remove-input"), "");
    }
    let folder = answer(&program, "where");
    assert!(Path::new(&folder).is_dir());
    drop(program);
    assert!(!Path::new(&folder).parent().unwrap().exists());
}

#[test]
fn an_endless_loop_that_ignores_sigterm_is_stopped_by_its_cpu_time() {
    let program = unruly();
    for input in ["spin", "delegate\nspin"] {
        let outcome = program.run(input.as_bytes(), &BRIEF).unwrap();
        assert_eq!(outcome.ending, Ending::TimeLimit);
        // Only a starved machine gets to the backstop first.
        assert!(outcome.cpu > BRIEF.cpu || outcome.wall > BRIEF.wall(), "{outcome:?}");
        assert!(outcome.cpu < BRIEF.wall(), "{outcome:?}");
    }
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_clock() {
    let outcome = unruly().run(b"sleep", &BRIEF).unwrap();
    assert_eq!(outcome.ending, Ending::TimeLimit);
    assert!(outcome.wall > BRIEF.wall(), "{outcome:?}");
}

#[test]
fn floods_are_capped_and_only_stdout_is_judged() {
    let program = unruly();
    let outcome = run(&program, "flood-stdout");
    assert_eq!((outcome.ending, outcome.stdout.len()), (Ending::OutputLimit, ROOMY.output_bytes));
    assert_ends(&program, "answer", &Limits { output_bytes: 2, ..ROOMY }, Ending::OutputLimit);

    let outcome = run(&program, "flood-stderr\n500");
    let kept = stderr(&outcome);
    assert_eq!(outcome.ending, Ending::Finished);
    assert!(kept.starts_with("first\n") && kept.ends_with("last\n") && kept.len() < 33 << 10);
    assert_ends(&program, "flood-stderr\n999999999", &BRIEF, Ending::TimeLimit);
    assert_ends(&program, "talk", &ROOMY, Ending::Finished);
}

#[test]
fn memory_is_limited_in_the_program_and_its_children() {
    let program = unruly();
    assert_ends(&program, "use\n32", &SMALL, Ending::Finished);
    for input in ["use\n80", "hog", "delegate\nhog"] {
        assert_ends(&program, input, &SMALL, Ending::MemoryLimit);
    }
}

#[test]
fn the_largest_limits_mean_no_limit() {
    let limits =
        Limits { cpu: Duration::MAX, memory_bytes: u64::MAX, output_bytes: usize::MAX, attempt: 0 };
    assert_ends(&unruly(), "use\n80", &limits, Ending::Finished);
}

#[test]
fn deep_recursion_works_and_endless_recursion_is_named() {
    let program = unruly();
    assert_eq!(answer(&program, "recurse\n1000000"), "1000000");
    assert_ends(&program, "recurse\n99999999999", &ROOMY, Ending::Crashed(Crash::StackOverflow));
}

#[test]
fn crashes_are_told_apart_and_read_the_same_each_time() {
    let program = unruly();
    assert_ends(&program, "exit", &ROOMY, Ending::Crashed(Crash::ExitCode(7)));
    assert_ends(&program, "abort", &ROOMY, Ending::Crashed(Crash::Abort));
    let panic = stderr(&run(&program, "panic"));
    assert!(panic.contains("thread 'main' panicked at unruly.rs:"), "{panic}");
}

#[test]
fn a_child_left_sleeping_neither_delays_the_answer_nor_survives() {
    let (program, desk) = (unruly(), Desk::new());
    let outside = cfg!(target_os = "linux").then_some("leave-child-outside");
    for act in ["leave-child", "leave-silent-child"].into_iter().chain(outside) {
        let lock = desk.path().join(act);
        // The child sleeps for longer than the backstop, so waiting for it would be a time-out.
        assert_eq!(answer(&program, &format!("{act}\n{}", lock.display())), "42");
        wait_until("the child is dead", || lock.exists() && !is_locked(&lock));
    }
}

#[test]
fn a_child_does_not_survive_a_time_out() {
    let (program, desk) = (unruly(), Desk::new());
    let lock = desk.path().join("lock");
    let input = format!("leave-child-and-spin\n{}", lock.display());
    wait_until("a run gets as far as starting its child", || {
        let outcome = program.run(input.as_bytes(), &BRIEF).unwrap();
        assert_eq!(outcome.ending, Ending::TimeLimit);
        !outcome.stdout.is_empty()
    });
    wait_until("the child is dead", || !is_locked(&lock));
}

#[cfg(unix)]
#[test]
fn children_dump_no_core_and_other_signals_keep_their_number() {
    let shell =
        |script: &str| Program::from_command(&["sh", "-c", script].map(Into::into)).unwrap();
    assert_eq!(answer(&shell("ulimit -c"), ""), "0");
    assert_ends(&shell("kill -KILL $$"), "", &ROOMY, Ending::Crashed(Crash::Signal(9)));
}
