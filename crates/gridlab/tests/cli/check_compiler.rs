//! What the compiler and the sanitizers add to a report on C++.

use crate::support::{Desk, line_with, notes, right_shark};

#[test]
fn a_missing_return_is_named_instead_of_a_loop() {
    let desk = Desk::new();
    let source = right_shark().replace("void move_fish", "int move_fish");
    let Some(reply) =
        desk.write("a.cpp", &source).check("19236 a.cpp --cases 2 --time-limit 300ms --json")
    else {
        return;
    };
    let end_of_function = line_with(&source, "int hunt") - 2;
    assert_eq!(notes(&reply.json()), [("missing-return", Some(end_of_function))]);
    reply.omits(&["never ends"]);
}

#[test]
fn a_variable_with_no_first_value_is_named() {
    let desk = Desk::new();
    let source = right_shark().replace("int best = 0;", "int best;");
    let Some(reply) = desk.write("a.cpp", &source).check("19236 a.cpp --cases 20 --json") else {
        return;
    };
    let expected = ("uninitialized", Some(line_with(&source, "int best;")));
    assert!(notes(&reply.json()).contains(&expected), "{}", reply.stdout);
    reply.omits(&["--sanitize"]);
}

#[test]
fn a_warning_of_what_never_happens_is_no_note() {
    let desk = Desk::new();
    let harmless = "int same(int n) { if (n > 0) return n; }
        int last(Sea& sea) { int at; for (int i = 0; i < 16; i++) if (sea[i].number == 16) at = i; return at; }
        int main() {";
    let source = right_shark().replace("int main() {", harmless);
    let source =
        source.replace("<< hunt(sea, 0)", "<< same(hunt(sea, 0)) + sea[last(sea)].number - 16");
    let Some(reply) = desk.write("a.cpp", source).check("19236 a.cpp --cases 5 --json") else {
        return;
    };
    assert_eq!(notes(&reply.says(0, &[]).json()), []);
}

/// Clang does not say which header is missing.
#[cfg(target_os = "linux")]
#[test]
fn a_header_that_some_compilers_bring_along_is_added_with_a_note() {
    let desk = Desk::new();
    let source = right_shark().replace("int main() {", "int main() { std::deque<int> spare(7);");
    let Some(reply) = desk.write("a.cpp", &source).check("19236 a.cpp --cases 2 --json") else {
        return;
    };
    let report = reply.says(0, &["Add `#include <deque>`"]).json();
    let after_includes = line_with(&source, "#include <iostream>") + 1;
    assert_eq!(notes(&report), [("not-portable", Some(after_includes))]);

    desk.write("a.cpp", source.replace("spare(7)", "spare(seven)"));
    let reply = desk.check("19236 a.cpp --cases 2 --json").unwrap();
    assert_eq!(reply.says(1, &["seven"]).json()["verdict"], "compile-error");
}

#[test]
fn visual_studios_own_functions_get_a_way_forward() {
    let desk = Desk::new();
    desk.write("a.cpp", "#include <cstdio>\nint main() { int n; scanf_s(\"%d\", &n); }");
    let Some(reply) = desk.check("19236 a.cpp --cases 2 --json") else { return };
    // MinGW has the function.
    if cfg!(unix) {
        assert_eq!(notes(&reply.says(1, &["Use scanf."]).json()), [("not-portable", Some(2))]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_overflow_that_only_gives_a_wrong_answer_is_found_with_its_line() {
    let desk = Desk::new();
    let spills = "static struct { int seen[2], bonus; } memo; volatile int at = 2;\n\
                  ((volatile int*)&memo.seen[at + 1])[-1] = 1000; fputs(\"so far\\n\", stderr);\n\
                  std::cout << hunt(sea, 0) + *(volatile int*)&memo.bonus";
    let source = right_shark().replace("std::cout << hunt(sea, 0)", spills);
    let Some(reply) = desk.write("a.cpp", &source).check("19236 a.cpp --cases 2") else { return };
    let place = format!("a.cpp:{}", line_with(&source, "volatile int*)&memo.seen"));
    reply.says(1, &["Wrong answer", "stderr so far", "out of bounds", &place]).omits(&["no known"]);
}
