//! Crashes and hangs: what is counted, what is blamed, and what is saved.

use std::time::Duration;

use judge::{Confidence, Options, Verdict};
use runner::{Ending, Limits, Outcome};
use serde_json::json;

use crate::support::{Desk, edited, read, right_medusa};

#[test]
fn a_program_that_finishes_nothing_is_not_accepted() {
    let desk = Desk::new();
    let problem = medusa::PROBLEM;
    let large = judge::plan(problem, 1).find(|case| case.is_large).unwrap();
    desk.write("big.in", large.input).write("a.py", "while True: pass");
    let Some(reply) = desk.check("medusa a.py --input big.in --cases 0 --time-limit 50ms") else {
        return;
    };
    reply.says(1, &["Time limit exceeded: 1 of 1", "big.in: Time limit exceeded", "within 0.2 s"]);
}

#[test]
fn the_input_is_blamed_only_where_reading_failed() {
    let desk = Desk::new();
    for source in ["print(1 // 0)", "input(); [][0]"] {
        let Some(reply) = desk.write("a.py", source).check("medusa a.py --cases 3") else { return };
        reply.says(1, &["Next: Start at the place that stderr names"]).omits(&["how you read"]);
    }
}

#[test]
fn a_misreading_is_not_guessed_only_because_it_also_prints_minus_one() {
    let (right, desk) = (read("crates/gridlab/tests/programs/space.py"), Desk::new());
    for gives_up in ["cells(floor, 4)[0] > gate", "True"] {
        desk.write("a.py", right.replace("descent < 0", &format!("descent < 0 or {gives_up}")));
        let Some(reply) = desk.check("unknown-space a.py --json") else { return };
        assert_eq!(reply.says(1, &[]).json()["diagnosis"]["confidence"], "none", "{gives_up}");
    }
}

#[test]
fn a_crash_that_explains_itself_gets_no_situation() {
    let desk = Desk::new();
    desk.write("a.py", right_medusa().replace("print(-1)", "pritn(-1)"));
    let Some(reply) = desk.check("medusa a.py --cases 40") else { return };
    reply.says(1, &["NameError"]).omits(&["Look at what happens"]);
}

#[test]
fn a_situation_that_is_nearly_always_there_is_not_named() {
    let desk = Desk::new();
    desk.write("a.py", right_medusa().replace("    print(0)", "    print(1 // 0)"));
    let Some(reply) = desk.check("medusa a.py --cases 36 --json") else { return };
    assert_eq!(reply.says(1, &[]).json()["diagnosis"]["situations"], json!([]));
}

#[test]
fn the_counts_of_a_situation_agree_with_the_headline() {
    let desk = Desk::new();
    desk.write("a.py", right_medusa().replace("    roads = ", "    warriors[0]\n    roads = "));
    let Some(reply) = desk.check("medusa a.py --cases 50 --json") else { return };
    let report = reply.says(1, &[]).json();
    let situation = &report["diagnosis"]["situations"][0];
    assert_eq!(situation["id"], "no-warriors");
    let sum = |a: &str, b: &str| situation[a].as_u64().unwrap() + situation[b].as_u64().unwrap();
    assert_eq!(report["cases_failed"], sum("failed_with", "failed_without"));
    assert_eq!(report["cases_run"], sum("total_with", "total_without"));
}

#[test]
fn a_second_kind_of_failure_has_its_own_input_and_files() {
    let desk = Desk::new();
    desk.write("a.py", edited("medusa.py", "print(-1)", "[][0]"));
    let Some(reply) = desk.check("medusa a.py --cases 36 --json") else { return };
    let report = reply.says(1, &[]).json();
    let mut kinds = [&report, &report["other_failures"][0]];
    kinds.sort_by_key(|kind| kind["verdict"].as_str());
    let [crash, wrong] = kinds;
    assert_eq!(
        json!([crash["verdict"], crash["counterexample"]["expected"]]),
        json!(["runtime-error", "-1\n"])
    );
    assert_eq!(wrong["diagnosis"]["misreadings"], json!(["second-step-same-priority"]));
    for kind in kinds {
        assert_eq!(
            kind["counterexample"]["input"],
            desk.read(kind["saved"]["input"].as_str().unwrap())
        );
    }
}

/// The program is pretended, so that no time is spent on its hangs.
#[test]
fn a_hang_on_the_edge_cases_does_not_hide_a_misreading() {
    let problem = medusa::PROBLEM;
    let misreading =
        problem.misreadings().into_iter().find(|it| it.id == "shadow-two-wide").unwrap();
    let program = |input: &str, _: &Limits| {
        let output = problem.simulate(&problem.case(input).unwrap(), &[misreading]).unwrap();
        let ending = if output.trim() == "-1" { Ending::TimeLimit } else { Ending::Finished };
        let (cpu, wall) = (Duration::ZERO, Duration::ZERO);
        Ok(Outcome { ending, stdout: output.into(), stderr: Vec::new(), cpu, wall })
    };
    let options = Options {
        seed: 1,
        cases: 300,
        duration: None,
        jobs: 1,
        limits: Limits {
            cpu: Duration::from_secs(3),
            memory_bytes: 1 << 29,
            output_bytes: 1 << 20,
        },
        strict: false,
        explain: judge::Explain::Cause,
        saved: None,
        own: Vec::new(),
    };
    let report = judge::check(problem, &program, &options, &|_| {}).unwrap();
    let diagnosis = report.failure.unwrap().diagnosis;
    assert_eq!((diagnosis.confidence, diagnosis.reading[0].id), (Confidence::Exact, misreading.id));
    let hang = &report.other_failures[0];
    assert_eq!(
        (hang.run.verdict, hang.diagnosis.clues[0].situation.id),
        (Verdict::TimeLimit, "no-route")
    );
}

#[test]
fn a_long_stderr_is_saved_whole() {
    let desk = Desk::new();
    desk.write("a.py", "import sys\nprint(*range(20_000), sep='\\n', file=sys.stderr)\n[][0]");
    let Some(reply) = desk.check("19236 a.py --cases 1") else { return };
    reply.says(1, &["IndexError", "stderr.txt"]);
    let log = desk.read("gridlab-out/teen-shark/a-py/stderr.txt");
    assert!(log.lines().zip(0..20_000).all(|(line, number)| line == number.to_string()));
    assert!(log.contains("IndexError"));
}
