//! The probe's copies of real programs, in each language.

use std::collections::BTreeSet;

use check::Runnable;
use probe::{Ending, Setup, Test, Trial};
use serde_json::{Value, json};

use crate::support::{Desk, ROOMY};

/// Each reads a number, loops for ever if it is 0, crashes if it is 1, and else prints it plus `calls`.
const PROGRAMS: [(&str, &str); 3] = [
    (
        "a.py",
        "class Cell:\n  def __init__(self, row): self.row = row\ncalls, cells, board = 0, [], [[0, 0], [0, 0]]\n\
         n = int(input())\nwhile n == 0: calls += 0\ncalls += 1\nboard[1][0] = 8 // (n - 1)\ncells.append(Cell(n))\nprint(n + calls)",
    ),
    (
        "a.cpp",
        "#include <iostream>\n#include <queue>\n#define int long long\nstruct Cell { int row; };\nint calls, board[99][99];\n\
         signed main() {\nstd::queue<Cell> cells;\nint n;\nstd::cin >> n;\nwhile (n == 0) calls += 0;\ncalls += 1;\n\
         if (n == 1) throw 1;\nboard[1][0] = 8 / (n - 1);\ncells.push(Cell{n});\nstd::cout << n + calls;\n}",
    ),
    (
        "Main.java",
        "import java.util.*;\npublic class Main {\nstatic class Cell { int row; Cell(int at) { row = at; } }\n\
         static int calls;\nstatic final int[][] board = new int[99][99];\npublic static void main(String[] a) {\n\
         Queue<Cell> cells = new ArrayDeque<>();\nint n = new Scanner(System.in).nextInt();\nwhile (n == 0) calls += 0;\ncalls += 1;\n\
         board[1][0] = 8 / (n - 1);\ncells.add(new Cell(n));\nSystem.out.println(n + calls);\nSystem.exit(0);\n} }",
    ),
];

fn test<'a>(input: &'a str, expected: &'a str) -> Test<'a> {
    Test { input, expected, fuel: 1000, side: 2 }
}

#[test]
fn each_run_starts_afresh_ends_by_its_fuel_and_shows_its_variables() {
    for (name, text) in PROGRAMS {
        let Some(program) = Desk::new().build(name, text) else { continue };
        let tree = program.source().unwrap().tree().unwrap();
        let probe = program.probe(&tree, Setup::default()).unwrap();
        let tests =
            [test("0", ""), test("1", ""), test("3", "#1 4"), test("3", "5"), test("5", "6")];
        let runs = probe.record(&tests.map(|it| (it, 9)), &BTreeSet::new());
        let endings: Vec<_> = runs.iter().map(|it| it.attempt.ending).collect();
        assert_eq!(
            endings,
            [Ending::Stopped, Ending::Crashed, Ending::Passed, Ending::Failed, Ending::Passed],
            "{name}"
        );

        let last = |variable: &str| -> &Value {
            let is_own =
                |clock: &usize| probe.outline().watches[runs[4].events[*clock].0].name == variable;
            runs[4].value_at((0..runs[4].events.len()).rfind(is_own).expect(variable))
        };
        assert_eq!(
            [last("board"), last("cells")],
            [&json!([[0, 0], [2, 0]]), &json!([{"row": 5}])],
            "{name}"
        );
    }
}

#[test]
fn a_switch_does_what_its_edit_does() {
    for (name, text) in PROGRAMS {
        let Some(program) = Desk::new().build(name, text) else { continue };
        let tree = program.source().unwrap().tree().unwrap();
        let (probe, candidates) =
            (program.probe(&tree, Setup::default()).unwrap(), edits::candidates(&tree));
        let switched = probe.switched(&candidates).expect(name);
        let usable: Vec<usize> =
            (0..candidates.len()).filter(|it| switched.can_make(&[*it])).collect();
        assert!(usable.len() * 10 > candidates.len() * 9, "{name}");
        let trials: Vec<_> = usable
            .iter()
            .map(|&it| Trial { edits: vec![it], tests: vec![0], required: 0 })
            .collect();
        let attempts = switched.attempts(&trials, &[test("3", "5")]);
        let passing: Vec<_> = usable
            .iter()
            .zip(attempts)
            .filter(|it| it.1[0].passes())
            .map(|it| &candidates[*it.0])
            .collect();
        assert!((1..usable.len() / 5).contains(&passing.len()), "{name}: {}", passing.len());

        let changed = edits::applied(
            tree.root(),
            &passing[0].changes.iter().collect::<Vec<_>>(),
            &|_, text| text,
        );
        let Some(copy) = program.changed(&changed) else {
            return crate::support::skip("this system cannot confine a process");
        };
        assert_eq!(copy.run(b"3", &ROOMY).unwrap().stdout.trim_ascii(), b"5", "{changed}");
    }
}

#[test]
fn no_copy_of_a_compiled_program_writes_outside_its_folder() {
    let desk = Desk::new();
    let outside = desk.path().join("written.txt");
    let path = outside.to_str().unwrap().replace('\\', "/");
    let cpp = format!(
        "#include <cstdio>\nint main() {{ puts(fopen(\"{path}\", \"w\") ? \"1\" : \"0\"); }}"
    );
    let java = format!(
        "public class Main {{ public static void main(String[] a) {{ try {{ new java.io.FileWriter(\"{path}\"); }} \
         catch (Exception e) {{ System.out.println(0); }} }} }}"
    );
    for (name, text) in [("a.cpp", cpp), ("Main.java", java)] {
        let Some(program) = desk.build(name, &text) else { continue };
        let Some(copy) = program.changed(&text) else {
            return crate::support::skip("this system cannot confine a process");
        };
        assert_eq!(copy.run(b"", &ROOMY).unwrap().stdout.trim_ascii(), b"0");
        let tree = program.source().unwrap().tree().unwrap();
        let probe = program.probe(&tree, Setup::default()).unwrap();
        let attempts = probe
            .switched(&[])
            .unwrap()
            .attempts(&[Trial { tests: vec![0], ..Trial::default() }], &[test("", "0")]);
        assert!(attempts[0][0].passes() && !outside.exists(), "{name}");
    }
}
