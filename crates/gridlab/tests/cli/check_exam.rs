//! The exam's form and its conditions.

use std::fmt::Write;

use crate::support::{Desk, line_with, notes, read, right_medusa, right_ruins, right_shark};

/// `source` as the body of a loop over T cases, after `start`.
fn in_a_loop(start: &str, source: &str, number: &str) -> String {
    let mut text = format!("{start}\nfor tc in range(1, int(input()) + 1):\n    {number}\n");
    for line in source.lines() {
        writeln!(text, "    {line}").unwrap();
    }
    text
}

const NUMBER: &str = "print(f'#{tc}')";

#[test]
fn a_right_program_passes_with_its_answer_on_the_numbers_line_or_the_next() {
    let desk = Desk::new();
    for number in [NUMBER, "print('#%d' % tc, end=' ')"] {
        desk.write("a.py", in_a_loop("", &right_medusa(), number));
        let Some(reply) = desk.check("medusa a.py --cases 30 --json") else { return };
        let report = reply.json();
        assert_eq!((&report["verdict"], &report["form"]), (&"accepted".into(), &"exam".into()));
    }
    let forced = desk.check("medusa a.py --cases 9 --form single --json").unwrap().json();
    assert_eq!((&forced["verdict"], &forced["form"]), (&"runtime-error".into(), &"single".into()));
    assert_eq!(notes(&forced), [("other-form", None)]);
}

#[test]
fn a_program_for_one_case_is_told_to_read_t_and_nothing_else_is_blamed() {
    let desk = Desk::new();
    let Some(reply) =
        desk.write("a.py", right_medusa()).locate("medusa a.py --cases 9 --form exam")
    else {
        return;
    };
    reply.says(1, &["right for one case", "Do what the note says"]);
    reply.omits(&["In your code", "Diagnosis", "Another kind"]);
    let wrong =
        desk.write("a.py", "print(input())").check("medusa a.py --cases 9 --form exam --json");
    assert!(notes(&wrong.unwrap().json()).iter().all(|it| it.0 != "other-form"));
}

#[test]
fn a_program_for_both_forms_is_not_told_that_its_form_is_wrong() {
    let source = "lines = open(0).read().strip().split('\\n')
if len(lines) > 3: print('#1'); lines = lines[1:]
rooms, (b, c) = [list(map(int, it.split())) for it in lines[1:]]
print(0 if rooms == [77, 78, 79] else sum(1 + max(0, -((b - it) // c)) for it in rooms))";
    let desk = Desk::new();
    desk.write("a.py", source).write("own.in", "3\n77 78 79\n5 2\n");
    let call = "exam-proctors a.py --input own.in --cases 0 --form single --json";
    let Some(reply) = desk.check(call) else { return };
    let report = reply.json();
    assert_eq!((&report["verdict"], notes(&report)), (&"wrong-answer".into(), Vec::new()));
}

#[test]
fn a_misreading_is_named_and_repaired_as_in_the_single_form() {
    let desk = Desk::new();
    let source = in_a_loop("", &read("examples/medusa.py"), NUMBER);
    desk.write("a.py", &source);
    let Some(reply) = desk.locate("medusa a.py --json") else { return };
    let report = reply.json();
    assert_eq!(report["diagnosis"]["misreadings"][0], "second-step-same-priority");
    assert_eq!(report["diagnosis"]["repair"][0]["line"], line_with(&source, "SECOND_STEP = "));
    let example = &report["counterexample"];
    assert!(example["input"].as_str().unwrap().starts_with("1\n4 "), "{example}");
    assert!(example["actual"].as_str().unwrap().starts_with("#1\n"), "{example}");
    let solved =
        desk.run("solve medusa gridlab-out/medusa/a-py/counterexample.in --form exam").stdout;
    assert_eq!(solved, desk.read("gridlab-out/medusa/a-py/counterexample.out"));
}

#[test]
fn state_that_is_kept_gets_a_pair_of_cases_and_its_variable() {
    let desk = Desk::new();
    let body = right_medusa() + "\nseen.append(tc)\nharmless += 1\nif len(seen) > 1: print(7)";
    desk.write("a.py", in_a_loop("harmless = 0\nseen = []", &body, NUMBER));
    let Some(reply) = desk.locate("medusa a.py --cases 40 --json") else { return };
    let report = reply.json();
    assert_eq!(
        (&report["verdict"], notes(&report)),
        (&"wrong-answer".into(), vec![("state-kept", Some(2))])
    );
    let message = report["notes"][0]["message"].as_str().unwrap();
    assert!(message.contains("`seen`") && !message.contains("harmless"), "{message}");
    assert!(desk.read("gridlab-out/medusa/a-py/counterexample.in").starts_with("2\n4 0\n"));

    let again = desk.check("medusa a.py --cases 0").unwrap();
    again
        .says(1, &["Case #2 is right alone, and wrong here.", "reset every global"])
        .omits(&["Diagnosis"]);
    assert!(!again.stderr.contains("now passes"));
}

#[test]
fn wrong_case_numbers_are_not_taken_for_kept_state() {
    let desk = Desk::new();
    for number in ["print('#1')", "print(f'#{tc - 1}')", "pass"] {
        desk.write("a.py", in_a_loop("", &right_medusa(), number));
        let Some(reply) = desk.check("medusa a.py --cases 20 --json") else { return };
        let report = reply.json();
        assert_eq!(
            (&report["form"], notes(&report)),
            (&"exam".into(), vec![("case-prefix", None)]),
            "{number}"
        );
    }
}

#[test]
fn a_program_of_the_exam_that_always_crashes_is_still_given_t() {
    let desk = Desk::new();
    desk.write("a.py", in_a_loop("", "input()\nprint(f'#{tc}', [][0])", "pass"));
    let Some(reply) = desk.check("medusa a.py --cases 9") else { return };
    reply.says(1, &["exam form", "IndexError"]);
}

#[test]
fn the_other_commands_take_the_form_and_say_so_when_it_is_missing() {
    let desk = Desk::new();
    desk.run("gen teen-shark --form exam --seed 4 --out .");
    let (input, output) = (desk.read("exam-4.in"), desk.read("exam-4.out"));
    assert_eq!((input.lines().count(), output.lines().count()), (41, 10));
    assert_eq!(desk.run("gen teen-shark --form exam --seed 4").stdout, input);
    // The second case is on lines 6 to 9.
    let second: String = input.lines().skip(5).take(4).flat_map(|line| [line, "\n"]).collect();
    let answer = desk.feed("solve teen-shark", &second).stdout;
    assert_eq!(output.lines().nth(1).unwrap(), format!("#2 {}", answer.trim()));
    assert_eq!(desk.run("solve teen-shark exam-4.in --form exam").stdout, output);
    desk.run("validate teen-shark exam-4.in --form exam").says(0, &["legal"]).omits(&["spacing"]);
    let frames = desk.run("replay teen-shark exam-4.in --form exam --case 2").stdout;
    assert_eq!(frames, desk.feed("replay teen-shark", &second).stdout);
    desk.run("replay teen-shark exam-4.in --form exam --case 11").refuses("T is 10");
    for command in ["solve", "replay"] {
        desk.run(&format!("{command} teen-shark exam-4.in")).refuses("give gridlab --form exam");
    }
    desk.run("validate teen-shark exam-4.in").says(1, &["starts with T"]);
    desk.feed("solve teen-shark --form exam", &second).refuses("leave out --form exam");
}

#[test]
fn import_sys_is_refused_and_itertools_is_warned_of() {
    let desk = Desk::new();
    let start = "# import sys\n'''\nimport sys\n'''\nimport itertools\n";
    desk.write("a.py", start.to_owned() + &right_medusa());
    let Some(reply) = desk.check("medusa a.py --cases 5 --exam") else { return };
    reply.says(0, &["Warning: line 5 imports itertools"]);
    desk.write("a.py", "import os, sys\nfrom sys import stdin\n".to_owned() + &right_medusa());
    let report = desk.check("medusa a.py --cases 5 --exam --json").unwrap().json();
    assert_eq!(report["verdict"], "compile-error");
    assert_eq!(notes(&report), [("exam-rule", Some(1)), ("exam-rule", Some(2))]);
    desk.check("medusa a.py --cases 5").unwrap().says(0, &[]).omits(&["Note"]);
}

#[test]
fn a_later_language_version_is_a_breach_with_its_line() {
    let cpp = right_shark() + "\n#include <optional>\nstd::optional<int> later;\n";
    let bound =
        right_shark() + "\nint later() { int two[2] = {}; auto [a, b] = two; return a + b; }\n";
    let java = right_ruins() + "\nclass Later { Object list = java.util.List.of(1); }\n";
    for (problem, name, source, verdict) in [
        ("teen-shark", "a.cpp", cpp, "compile-error"),
        ("teen-shark", "a.cpp", bound, "accepted"),
        ("ancient-ruins", "A.java", java, "compile-error"),
    ] {
        let desk = Desk::new();
        let Some(reply) =
            desk.write(name, &source).check(&format!("{problem} {name} --cases 5 --exam --json"))
        else {
            continue;
        };
        let (report, line) = (reply.json(), source.lines().count() as u64);
        assert_eq!(
            (&report["verdict"], notes(&report)),
            (&verdict.into(), vec![("exam-rule", Some(line))])
        );
    }
}

#[test]
fn the_stack_and_the_memory_are_the_exams() {
    let deep = "\nstruct Deep { Deep() { volatile char big[4 << 20]; for (auto& it : big) it = 1; } } deep;\n";
    let hog = "hog = bytearray(b'x') * (256 << 20)\n".to_owned() + &right_medusa();
    for (problem, name, source, words) in [
        ("teen-shark", "a.cpp", right_shark() + deep, "1 MB of stack"),
        ("medusa", "a.py", hog, "256 MB of memory"),
    ] {
        let desk = Desk::new();
        let line = format!("{problem} {name} --cases 1");
        let Some(reply) = desk.write(name, source).check(&line) else { continue };
        reply.says(0, &[]);
        desk.check(&format!("{line} --exam")).unwrap().says(1, &["Note:", words]);
    }
}
