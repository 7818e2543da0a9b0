//! What `check` finds in the code is the same in Python, C++ and Java.

use serde_json::{Value, json};

use crate::support::{Desk, line_with, notes, read, right_medusa};
use crate::unpack::unpacked;

const NAMES: [&str; 3] = ["rain.py", "rain.cpp", "Rain.java"];

/// One of three right solutions to Rain Dance, with a slip.
fn with(name: &str, from: &str, to: &str) -> String {
    let source = read(&format!("crates/gridlab/tests/programs/{name}"));
    assert!(source.contains(from), "{name}: {from}");
    source.replace(from, to)
}

fn report(name: &str, source: &str, options: &str) -> Option<(Desk, Value)> {
    let desk = Desk::new();
    let report = desk
        .write(name, source)
        .locate(&format!("rain-dance {name} --cases 60 --json {options}"))?
        .json();
    Some((desk, report))
}

#[test]
fn a_slip_gets_its_variable_its_last_write_and_its_repair() {
    for name in NAMES {
        let source = with(name, "water[r][c] -= 2", "water[r][c] -= 1");
        let Some((desk, report)) = report(name, &source, "") else { continue };
        let (location, line) = (&report["diagnosis"]["location"], line_with(&source, "-= 1"));
        assert_eq!(
            (&location["variable"], &location["last_write"]["line"]),
            (&json!("water"), &json!(line)),
            "{name}: {location}"
        );
        assert!(location["last_write"]["values"]["r"].is_number(), "{name}: {location}");
        let [edit] = &report["diagnosis"]["repair"].as_array().expect(name)[..] else {
            panic!("{report}")
        };
        assert_eq!(edit["after"], edit["before"].as_str().unwrap().replace("-= 1", "-= 2"));

        let page = unpacked(&desk.read(report["saved"]["replay"].as_str().unwrap()));
        let lines = page["ownCode"]["lines"].as_array().unwrap();
        assert_eq!([&lines[line as usize - 1][1], &lines[line as usize][1]], ["removed", "added"]);
    }
}

#[test]
fn a_missing_reset_is_put_in_whatever_the_number_of_jobs() {
    for name in ["rain.cpp", "Rain.java"] {
        let source = with(name, "            clouds.clear();\n", "");
        let repair = |jobs| Some(report(name, &source, jobs)?.1["diagnosis"]["repair"].take());
        let Some(alone) = repair("--jobs 1") else { continue };
        assert!(
            alone[0]["after"].as_str().expect(name).contains("clouds.clear()"),
            "{name}: {alone}"
        );
        assert_eq!(Some(alone), repair("--jobs 3"));
    }
}

#[test]
fn two_faults_are_mended_one_after_the_other() {
    let source = with("rain.cpp", "water[r][c] >= 2", "water[r][c] > 2")
        .replace("water[nr][nc] > 0", "water[nr][nc] > 1");
    let Some((_, report)) = report("rain.cpp", &source, "--locate-for 6s") else { return };
    let lines: Vec<_> =
        report["diagnosis"]["repair"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(lines, [&json!(line_with(&source, "] > 1")), &json!(line_with(&source, "] > 2"))]);
}

#[test]
fn a_crash_is_followed_back_to_the_line_that_made_its_index() {
    let source = with("Rain.java", "int to = ((at + by) % n + n) % n;", "int to = (at + by) % n;");
    let Some((_, report)) = report("Rain.java", &source, "") else { return };
    let crash = &report["diagnosis"]["location"];
    assert_eq!(
        (&crash["kind"], &crash["line"]),
        (&json!("crash"), &json!(line_with(&source, "water[r][c] += 1")))
    );
    assert!(crash["bad_value"]["value"].as_i64().is_some_and(|it| it < 0), "{crash}");
    assert_eq!(report["diagnosis"]["repair"][0]["line"], line_with(&source, "int to ="));
}

#[test]
fn the_sanitizers_line_is_the_location() {
    let source = with("rain.cpp", "int to = ((at + by) % n + n) % n;", "int to = (at + by) % n;");
    let Some((_, report)) = report("rain.cpp", &source, "--locate-for 1ms") else { return };
    assert_eq!(report["diagnosis"]["location"]["line"], line_with(&source, "water[r][c] += 1"));
}

#[test]
fn the_variable_that_is_not_reset_between_cases_is_named() {
    for name in NAMES {
        let source = with(name, "        total = 0", "        total += 0");
        let Some((_, report)) = report(name, &source, "") else { continue };
        assert_eq!(notes(&report)[0].0, "state-kept", "{name}");
        let message = report["notes"][0]["message"].as_str().unwrap();
        assert!(message.contains("`total`") && !message.contains("`water`"), "{name}: {message}");
    }
}

#[test]
fn pythons_probe_bears_a_docstring_a_new_stdout_and_a_neighbour_with_a_librarys_name() {
    let start = "'Mine.'\nfrom __future__ import annotations\nimport heapq, io, sys\nheapq.heapify([])\n\
                 sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\n";
    let desk = Desk::new();
    desk.write("heapq.py", "raise SystemExit(5)")
        .write("a.py", start.to_owned() + &with("rain.py", "-= 2", "-= 1"));
    let Some(reply) = desk.locate("rain-dance a.py --cases 60") else { return };
    reply.says(1, &["Your `water`", "A repair: with this change at a.py:", "-= 2"]);
}

#[test]
fn a_program_that_prints_nothing_has_no_variable_blamed() {
    let desk = Desk::new();
    desk.write("a.py", format!("def print(*_, **__): pass\n{}", right_medusa()));
    let Some(reply) = desk.locate("medusa a.py --cases 30") else { return };
    reply.says(1, &["Wrong answer"]).omits(&["In your code"]);
}

#[test]
fn an_array_that_is_too_short_gets_a_larger_size() {
    let start = "#define MAX_SIDE 50\n#define MAX_WAYS 8\n";
    let source = start.to_owned() + &with("rain.cpp", "water[50][50]", "water[MAX_WAYS][MAX_WAYS]");
    let Some((_, report)) = report("rain.cpp", &source, "--locate-for 1ms") else { return };
    let after = &report["diagnosis"]["repair"][0]["after"];
    assert_eq!(after, "int n, moves, total, water[MAX_SIDE][MAX_SIDE];", "{report}");
    let array =
        json!({"variable": "water", "length": 8, "line": line_with(&source, "water[MAX_WAYS]")});
    assert_eq!(report["diagnosis"]["location"]["array"], array, "{report}");
}

#[test]
fn a_parameter_whose_change_is_lost_becomes_a_reference() {
    let forget = "void forget(std::vector<Cell> all) { all.clear(); }";
    let source = with("rain.cpp", "clouds.clear();", "forget(clouds);")
        .replace("int main", &format!("{forget}\nint main"));
    let Some((_, report)) = report("rain.cpp", &source, "--locate-for 1ms") else { return };
    assert_eq!(
        report["diagnosis"]["repair"][0]["after"],
        forget.replace("> all", ">& all"),
        "{report}"
    );
}

#[test]
fn a_step_that_the_repair_has_no_part_in_is_not_blamed() {
    // The marks are set in the rain, but the water is right until they are read two steps later.
    let source = with("rain.cpp", "wasWet[r][c] = true", "wasWet[r][r] = true");
    let Some((_, report)) = report("rain.cpp", &source, "") else { return };
    let (location, line) = (&report["diagnosis"]["location"], line_with(&source, "wasWet[r][r]"));
    assert_eq!((&location["line"], &location["phase"]), (&json!(line), &Value::Null), "{report}");
}

/// The changed line of a repair that has one.
fn mended_line(name: &str, source: &str) -> Option<String> {
    let (_, report) = report(name, source, "")?;
    let [edit] = &report["diagnosis"]["repair"].as_array().expect(name)[..] else {
        panic!("{report}")
    };
    Some(edit["after"].as_str().unwrap().trim().to_owned())
}

#[test]
fn a_test_that_should_not_be_there_is_taken_out_and_not_made_always_true() {
    for (name, and) in NAMES.into_iter().zip(["and", "&&", "&&"]) {
        let source = with(name, "water[r][c] >= 2", &format!("r > 0 {and} water[r][c] >= 2"));
        let Some(line) = mended_line(name, &source) else { continue };
        assert!(line.replace('(', "").starts_with("if water[r][c] >= 2"), "{name}: {line}");
    }
}

#[test]
fn a_trick_is_refused_where_its_test_cannot_be_taken_out() {
    let source = with("rain.cpp", "water[r][c] += 1", "water[r][c] += r > 0 ? 1 : 2");
    let Some(line) = mended_line("rain.cpp", &source) else { return };
    assert_eq!(line, "water[r][c] += r > 0 ? 1 : 1;");
}

#[test]
fn a_test_that_only_saves_work_is_mended_and_kept() {
    let columns = "                for c in range(n):\n";
    let skip = "                if max(water[r]) > 2: continue\n";
    let source = with("rain.py", columns, &[skip, columns].concat());
    let Some(line) = mended_line("rain.py", &source) else { return };
    assert_eq!(line, "if max(water[r]) < 2: continue");
}

#[test]
fn the_test_of_a_branch_that_never_runs_is_mended() {
    let chain = "if (way != 1) water[r][c] += 1;\nelse if (way == 0) {\nwater[r][c] += 1;\n}";
    let source = with("rain.cpp", "water[r][c] += 1;", chain);
    let Some(line) = mended_line("rain.cpp", &source) else { return };
    assert!(line.starts_with("else if (way ") && !line.contains("== 0"), "{line}");
}

#[test]
fn a_runaway_is_mended_although_its_copy_ends_in_another_way() {
    let source = with("rain.cpp", "c++) total +=", "r++) total +=");
    let Some(line) = mended_line("rain.cpp", &source) else { return };
    assert_eq!(line, "for (int c = 0; c < n; c++) total += water[r][c];");

    let endless =
        "int wrapped(int at, int by) {\n    if (at + by < 0) return wrapped(at - n, by);\n";
    let source = with("rain.cpp", "int wrapped(int at, int by) {\n", endless);
    assert!(!mended_line("rain.cpp", &source).unwrap().contains("< 0) return wrapped(at - n"));
}

#[test]
fn a_program_that_crashes_at_once_gets_the_time_that_a_right_one_needs() {
    let slow = "total = DR[8]\n        for _ in range(15_000): pass\n        clouds = [(";
    let Some(line) = mended_line("rain.py", &with("rain.py", "clouds = [(", slow)) else { return };
    assert!(!line.contains("DR[8]"), "{line}");
}

#[test]
fn a_loop_that_was_cut_short_gets_the_number_that_is_read_and_never_used() {
    for (name, whole, short) in
        [("rain.py", "range(moves)", "range(1)"), ("rain.cpp", "move < moves", "move < 1")]
    {
        let Some(line) = mended_line(name, &with(name, whole, short)) else { continue };
        assert!(line.contains(whole), "{name}: {line}");
    }
}
