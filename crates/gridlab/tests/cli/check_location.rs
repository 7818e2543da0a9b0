//! `check` on slips that are planted in right programs, so that their places are known.

use serde_json::{Value, json};

use crate::support::{Desk, edited, line_with, read, right_medusa};
use crate::unpack::unpacked;

const BOTTOM_UP: &str = "for row in range(5, 0, -1):";

fn ruins(from: &str, to: &str) -> String {
    let source = read("crates/gridlab/tests/programs/ruins.py");
    assert_eq!(source.matches(from).count(), 1, "{from}");
    source.replace(from, to)
}

fn diagnosis(problem: &str, name: &str, source: &str) -> Option<Value> {
    let desk = Desk::new();
    desk.write(name, source);
    let report = desk.locate(&format!("{problem} {name} --cases 60 --json"))?.json();
    assert_eq!(desk.read(name), source);
    Some(report["diagnosis"].clone())
}

fn assert_spans(location: &Value, line: u64) {
    let [first, last] = ["first_line", "last_line"].map(|it| location[it].as_u64().unwrap());
    assert!((first..=last).contains(&line) && last - first < 25, "line {line}: {location}");
}

/// A write outside its folder turns off the search for a repair, which would take long here.
fn without_repair(source: &str) -> String {
    format!("import io; io.open('../log', 'w').close()\n{source}")
}

#[test]
fn the_first_wrong_board_is_shown_with_the_learners_own_padding() {
    let source = without_repair(&ruins(BOTTOM_UP, "for row in range(1, 6):"));
    let Some(found) = diagnosis("ancient-ruins", "a.py", &source) else { return };
    let location = &found["location"];
    assert_eq!(location["kind"], "wrong-state");
    assert_eq!([&location["variable"], &location["phase"]], ["board", "refill"]);
    assert_eq!(location["turn"], 1);
    assert_eq!(location["earlier_phases"], json!([]));
    assert_eq!(
        location["last_write"]["line"],
        line_with(&source, "board[row][col] ="),
        "{location}"
    );
    assert_eq!(found["repair"], Value::Null);

    let desk = Desk::new();
    desk.write("a.py", source.replace('\n', "\r\n"));
    let reply = desk.locate("ancient-ruins a.py --cases 60").unwrap();
    reply.says(
        1,
        &["Your `board` (the board) is wrong after \"Refill\" in turn 1", "got its value at a.py:"],
    );
    // The program's rows are 1 to 5, where the problem's are 0 to 4.
    reply.says(1, &["no repair was looked for, because your program writes a file"]);
    reply.says(1, &[" 1| ", " 5| "]).omits(&[" 0| "]);
    assert!(reply.stdout.find("Smallest failing") < reply.stdout.find("In your code"));
    let page = unpacked(&desk.read("gridlab-out/ancient-ruins/a-py/replay.html"));
    assert!(page["ownStates"].to_string().contains("Your board"), "{page}");
}

#[test]
fn a_repair_undoes_a_slip_that_has_no_name() {
    let source = ruins("total += len(holes)", "total -= len(holes)") + "import os\n";
    let Some(found) = diagnosis("ancient-ruins", "a.py", &source) else { return };
    let line = line_with(&source, "total -=");
    let [before, after] = ["-", "+"].map(|sign| format!("        total {sign}= len(holes)"));
    assert_eq!(found["repair"], json!([{"line": line, "before": before, "after": after}]));
    assert_spans(&found["location"], line);
}

#[test]
fn a_repair_copies_a_row_that_two_boards_share() {
    let shared = "[0] * 7\n        for r in range(7):\n            board[r] = old[r]";
    let source = ruins("[line[:] for line in board]", shared);
    let Some(found) = diagnosis("ancient-ruins", "a.py", &source) else { return };
    assert_eq!(found["repair"][0]["after"], "            board[r] = old[r][:]", "{found}");
}

#[test]
fn a_value_that_one_step_makes_over_many_turns_is_blamed_on_that_step() {
    let right = read("crates/gridlab/tests/programs/space.py");
    let desk = Desk::new();
    let Some(reply) = desk.write("a.py", &right).check("unknown-space a.py") else { return };
    reply.says(0, &["Accepted"]);

    let source = without_repair(&right.replace("LEFT_OF[face], r, m - 1", "LEFT_OF[face], r, 0"));
    // A value that comes once in a run is learned reliably only from a whole check.
    let report = desk.write("b.py", &source).locate("unknown-space b.py --json").unwrap().json();
    let found = &report["diagnosis"];
    let location = &found["location"];
    assert_eq!([&location["kind"], &location["phase"]], ["wrong-state", "look"], "{found}");
    assert_eq!(location["earlier_phases"], json!([]));
    assert_eq!(location["read_first"], false, "a wrong variable alone suggests no lines");
}

#[test]
fn an_endless_loop_is_the_one_that_is_never_left() {
    let source = without_repair(&ruins("holes)\n        holes = relic_cells(board)", "holes)"));
    let desk = Desk::new();
    desk.write("a.py", &source);
    let line = "ancient-ruins a.py --cases 2 --time-limit 500ms --json";
    let Some(reply) = desk.locate(line) else { return };
    let location = &reply.json()["diagnosis"]["location"];
    assert_eq!(location["kind"], "loop");
    assert_eq!(location["line"], line_with(&source, "while holes:"));
}

#[test]
fn a_crash_is_at_the_deepest_line_in_each_language() {
    let python = without_repair(&right_medusa().replace("abs(a[1] - b[1])", "abs(a[2] - b[1])"));
    let cpp = edited("teen_shark.cpp", "std::swap(sea[cell], ", "std::swap(sea[cell + 9999999], ");
    let java = "public class Main {\n  static int at(int[] a) {\n    return a[9];\n  }\n  \
                public static void main(String[] x) throws Exception {\n    \
                at(new int[System.in.read() % 2]);\n  }\n}\n";
    for (problem, name, source, part) in [
        ("medusa", "a.py", &*python, "a[2]"),
        ("teen-shark", "a.cpp", &cpp, "9999999"),
        ("teen-shark", "Main.java", java, "a[9]"),
    ] {
        let Some(found) = diagnosis(problem, name, source) else { continue };
        let (location, line) = (&found["location"], line_with(source, part));
        assert_eq!(
            (&location["kind"], &location["line"]),
            (&json!("crash"), &json!(line)),
            "{name}"
        );
    }
}

#[test]
fn a_hang_in_cpp_gives_its_loop() {
    let source =
        edited("teen_shark.cpp", "int& dir = sea[cell].dir;", "volatile int dir = sea[cell].dir;")
            .replace("(dir + 1) % 8", "dir % 8");
    let desk = Desk::new();
    desk.write("a.cpp", &source);
    let Some(reply) = desk.locate("teen-shark a.cpp --cases 2 --time-limit 300ms") else { return };
    reply.says(1, &[&format!("in the loop at a.cpp:{}", line_with(&source, "dir % 8"))]);
}

#[test]
fn without_evidence_there_is_no_pointer() {
    let Some(found) = diagnosis("ancient-ruins", "a.py", "print(len(input()))\n") else { return };
    assert_eq!([&found["location"], &found["repair"]], [&Value::Null; 2]);
}

#[test]
fn a_probe_that_fails_changes_nothing_else() {
    let wrong = without_repair(&ruins(BOTTOM_UP, "for row in range(1, 6):"));
    let desk = Desk::new();
    desk.write("a.py", format!("import os\nif 'gl_see' in globals(): os._exit(3)\n{wrong}"));
    let line = "ancient-ruins a.py --cases 30 --json";
    let Some(located) = desk.locate(line) else { return };
    let plain = desk.check(line).unwrap();
    for field in ["verdict", "cases_failed", "counterexample"] {
        assert_eq!(located.json()[field], plain.json()[field]);
    }
    assert_eq!(located.json()["diagnosis"]["location"], Value::Null);
}

#[test]
fn a_later_step_is_not_blamed_beside_an_exact_misreading() {
    // The clouds start in the wrong corner. As complex numbers they are not seen, but their rain is.
    let source = without_repair(
        "n, moves = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
WAYS = [-1j, -1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j]
def cell(z): return int(z.real), int(z.imag)
def wet(r, c): return 0 <= r < n and 0 <= c < n and water[r][c] > 0
clouds = '0 1j 1 1+1j'
for _ in range(moves):
    way, far = map(int, input().split())
    moved = [complex(z) + WAYS[way - 1] * far for z in clouds.split()]
    moved = [complex(z.real % n, z.imag % n) for z in moved]
    for r, c in map(cell, moved):
        water[r][c] += 1
    for r, c in map(cell, moved):
        water[r][c] += sum(wet(r + a, c + b) for a in (-1, 1) for b in (-1, 1))
    clouds = ''
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and complex(r, c) not in moved:
                water[r][c] -= 2
                clouds += f' {r}+{c}j'
print(sum(map(sum, water)))
",
    );
    let Some(found) = diagnosis("rain-dance", "a.py", &source) else { return };
    assert_eq!(found["misreadings"], json!(["starts-at-the-top"]));
    assert_eq!((&found["confidence"], &found["location"]), (&json!("exact"), &Value::Null));
}

#[test]
fn a_step_that_always_starts_right_is_not_blamed_without_an_edit_to_back_it() {
    // The loss is spent in one step, but a later one may have set it.
    let location = |first: &str, later: &str| {
        let source = read("crates/gridlab/tests/programs/rain.py")
            .replace(
                "        for _ in range(moves)",
                &format!("        loss = {first}\n        for _ in range(moves)"),
            )
            .replace(
                "water[r][c] += 1\n            for",
                "water[r][c] += 1 - loss * (way == 3)\n            for",
            )
            .replace("was_wet = set(wet)", &format!("was_wet, loss = set(wet), {later}"));
        Some(diagnosis("rain-dance", "a.py", &without_repair(&source))?["location"].take())
    };
    let Some(from_the_start) = location("1", "1") else { return };
    assert_eq!(from_the_start["variable"], "water", "{from_the_start}");
    assert_eq!(location("0", "1"), Some(Value::Null));
}

#[test]
fn a_right_best_value_does_not_clear_a_wrong_choice_among_ties() {
    let (ours, tie) =
        ("in range(2, 5):\n            for row", "in (3, 2, 4):\n            for row");
    let source = without_repair(&ruins(ours, tie));
    let Some(found) = diagnosis("ancient-ruins", "a.py", &source) else { return };
    let location = &found["location"];
    let steps = format!("{} {}", location["phase"], location["earlier_phases"]);
    assert!(steps.contains("choose"), "{found}");
}
