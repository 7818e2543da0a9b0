//! The line at which a real program is looping.

use check::Runnable;
use judge::Limits;
use runner::Program;

use crate::support::{Desk, MIB, ROOMY, sample, sample_path, tool};

const LIMITS: Limits = Limits { memory_bytes: 128 * MIB, ..ROOMY };

fn line(program: &Program, input: &str) -> Option<u32> {
    program.loops_at_fault(input.as_bytes(), &check::Files::default(), &LIMITS).endless
}

/// Each way must lead to the line whose comment names it.
fn assert_marked_loops(name: &str, ways: &[&str]) {
    let Some(program) = sample(name) else { return };
    let text = program.source().unwrap().text();
    for way in ways {
        let marked = text.lines().position(|line| line.ends_with(&format!("// {way}"))).unwrap();
        assert_eq!(line(&program, way), Some(marked as u32 + 1), "{way}");
    }
}

#[test]
fn the_endless_loop_of_cpp_is_named_and_not_its_helpers_or_callers() {
    assert_marked_loops("hangs.cpp", &["helper", "inner", "output", "memory"]);
}

#[test]
fn the_endless_loop_of_java_is_named_in_any_thread() {
    assert_marked_loops("Hangs.java", &["thread", "output", "memory"]);
}

#[test]
fn no_loop_is_blamed_if_each_of_them_ends() {
    let Some(program) = sample("hangs.cpp") else { return };
    assert_eq!([line(&program, "finish"), line(&program, "goto")], [None, None]);
}

#[test]
fn c_may_use_the_names_that_the_watcher_does() {
    let text = "int time, repeats;\r\nint main(void) {\r\n  for (;;)\r\n    time ^= 1;\r\n}\r\n";
    let Some(program) = Desk::new().build("내 풀이.c", text) else { return };
    assert_eq!(line(&program, ""), Some(3));
}

#[test]
fn java_may_be_in_a_package() {
    let text =
        "package a.b;\npublic class Main {\npublic static void main(String[] a) {\nfor (;;);\n}}";
    let Some(program) = Desk::new().build("풀이.java", text) else { return };
    assert_eq!(line(&program, ""), Some(4));
}

#[test]
fn other_languages_and_commands_give_no_line() {
    if let Some(program) = Desk::new().build("a.js", "while (true) {}") {
        assert_eq!(line(&program, ""), None);
    }
    let Some(java) = tool(&["java"], "-version") else { return };
    let command = Program::from_command(&[java.into(), sample_path("Hangs.java").into()]).unwrap();
    assert_eq!(line(&command, "output"), None);
}
