//! A warm run ends as a run in a new process does.

use std::time::Duration;

use check::{BuildOptions, Runnable};
use judge::{Ending, Limits};
use runner::Program;

use crate::support::{Desk, MIB, ROOMY, stderr, try_build};

fn warm(program: &Program, input: &str, limits: &Limits) -> (Ending, String) {
    let outcome = program.run_warm(input.as_bytes(), limits).unwrap();
    (outcome.ending, String::from_utf8(outcome.stdout).unwrap())
}

/// Each input is run twice, so that anything left from the first time would show.
#[track_caller]
fn assert_alike(program: &Program, inputs: &[&str]) {
    for input in [inputs, inputs].concat() {
        let fresh = crate::support::run(program, input);
        let fresh = (fresh.ending, String::from_utf8(fresh.stdout).unwrap());
        assert_eq!(warm(program, input, &ROOMY), fresh, "{input}");
    }
}

const PYTHON: &str = r#"
import builtins, collections, os, sys
seen = [getattr(it, "seen", 0) for it in (collections, builtins, sys)] + [len(sys.path), sys.getrecursionlimit()]
collections.seen = builtins.seen = sys.seen = 1
sys.path.append("more")
act = open(0, closefd=False).readline().strip() if len(sys.argv) == 1 else "argv"
print(seen, __name__, os.listdir(".") and open("input.txt").read(), os.path.exists("left"), "상어")
if act == "id": print(os.getpid())
if act == "exit": exit()
if act == "code": sys.exit(3)
if act == "abrupt": os._exit(0)
if act == "crash": [][0]
if act == "closed": open(0).read(); sys.stdout.close()
if act == "unflushed": out = open(1, "w", closefd=False); sys.stdout.flush(); out.write("kept")
if act == "replaced": sys.stdout.flush(); sys.stdout = open(1, "w", closefd=False); print("new")
if act == "file": open("left", "w").close()
if act == "beside": print(open(os.path.join(os.path.dirname(os.path.abspath(__file__)), "input.txt")).read())
if act == "noisy": print("x\n" * 50000, file=sys.stderr)
if act == "deep":
    def down(n): return n and down(n - 1)
    sys.setrecursionlimit(10**6); print(down(2000))
if act == "loop":
    while True: pass
if act == "library": sum(range(10**12))
if act == "memory": hog = bytearray(b"x") * (400 << 20)
if act == "flood": print("x" * (2 << 20))
"#;

#[test]
fn python_stays_started_and_behaves_as_a_new_interpreter() {
    let desk = Desk::new();
    let Some(program) = desk.build("a.py", PYTHON) else { return };
    let acts = "exit code abrupt crash closed unflushed replaced file beside noisy deep flood";
    assert_alike(&program, &acts.split(' ').collect::<Vec<_>>());
    assert_eq!(warm(&program, "id", &ROOMY), warm(&program, "id", &ROOMY), "it was started again");
    let [warm, fresh] = [program.run_warm(b"crash", &ROOMY), program.run(b"crash", &ROOMY)];
    assert_eq!(warm.unwrap().stderr, fresh.unwrap().stderr);
}

#[test]
fn python_that_goes_on_after_its_last_line_ends_as_usual() {
    let desk = Desk::new();
    for text in [
        "import threading\nthreading.Timer(0.05, print, ['late']).start()",
        "import atexit\natexit.register(print, 'bye')",
        "import os\nprint(os.environ.get('SEEN'))\nos.environ['SEEN'] = '1'",
    ] {
        let Some(program) = desk.build("a.py", text) else { return };
        assert_alike(&program, &[""]);
    }
}

#[test]
fn the_limits_hold_for_each_run_of_a_started_python() {
    let desk = Desk::new();
    let Some(program) = desk.build("a.py", PYTHON) else { return };
    let short = Limits { cpu: Duration::from_millis(200), ..ROOMY };
    assert_eq!(warm(&program, "loop", &short).0, Ending::TimeLimit);
    assert_eq!(warm(&program, "library", &short).0, Ending::TimeLimit);
    let small = Limits { memory_bytes: 256 * MIB, ..ROOMY };
    assert_eq!(warm(&program, "memory", &small).0, Ending::MemoryLimit);
    assert_eq!(warm(&program, "exit", &ROOMY).0, Ending::Finished);

    // Together these pass the limit.
    let busy =
        "import time\nend = time.process_time() + 0.05\nwhile time.process_time() < end: pass";
    let Some(program) = desk.build("b.py", busy) else { return };
    for _ in 0..8 {
        assert_eq!(warm(&program, "", &short).0, Ending::Finished);
    }
}

#[test]
fn a_learners_own_module_is_run_for_each_input() {
    let desk = Desk::new();
    desk.write("reader.py", "first = input()");
    let Some(program) = desk.build("a.py", "import reader\nprint(reader.first)") else { return };
    assert_alike(&program, &["1", "2"]);
}

const CPP: &str = r"#include <iostream>
#include <unistd.h>
int seen, cells[4], act = (std::cin >> act, act);
int main() {
    std::cout << seen++ << ' ' << act << std::endl;
    if (act == 1) std::cout << getppid();
    if (act == 2) return 3;
    if (act == 3) while (true) sleep(0);
    if (act == 4) cells[act] = 1;
}
";

#[test]
fn cpp_under_bounds_checks_forks_before_its_globals_get_their_values() {
    let (desk, options) = (Desk::new(), BuildOptions { check_bounds: true, ..Default::default() });
    let Some(program) = try_build(&desk.write("a.cpp", CPP), options) else { return };
    let program = program.unwrap();
    assert_alike(&program, &["0", "2", "4"]);
    assert_ne!(warm(&program, "1", &ROOMY).1, format!("0 1\n{}", std::process::id()), "no fork");
    let log = stderr(&program.run_warm(b"4", &ROOMY).unwrap());
    assert!(log.starts_with("a.cpp:9:") && log.contains("index 4 out of bounds"), "{log}");
    let short = Limits { cpu: Duration::from_millis(200), ..ROOMY };
    assert_eq!(warm(&program, "3", &short).0, Ending::TimeLimit);
    assert_alike(&program, &["0"]);
}

const JAVA: &str = r#"
import java.io.*;
import java.util.*;
public class Main {
    static int seen;
    static final List<String> ALL = new ArrayList<>();
    static int down(int n) { return down(n + 1) + 1; }
    public static void main(String[] args) throws Exception {
        String act = new BufferedReader(new InputStreamReader(System.in)).readLine();
        ALL.add(act);
        ALL.sort((a, b) -> a.compareTo(b));
        System.out.println(seen++ + " " + ALL + " 상어 " + 12345678901L);
        if (act.equals("frames")) System.out.println(new Throwable().getStackTrace().length);
        if (act.equals("exit")) try { System.exit(0); } finally { System.out.println("never"); }
        if (act.equals("code")) System.exit(3);
        if (act.equals("crash")) ALL.get(9);
        if (act.equals("close")) System.out.close();
        if (act.equals("unflushed")) new PrintWriter(System.out).print("lost");
        if (act.equals("deep")) down(0);
        if (act.equals("flood")) System.out.print(new char[2 << 20]);
        if (act.equals("thread")) new Late().start();
        if (act.equals("property")) Setting.count();
        while (act.equals("loop")) { seen++; }
    }
}
class Late extends Thread {
    public void run() { try { sleep(50); } catch (Exception e) {} System.out.println("late"); }
}
class Setting {
    static void count() { System.out.println(System.setProperty("seen", "yes")); }
}
"#;

#[test]
fn java_loads_its_classes_anew_and_behaves_as_a_new_jvm() {
    let desk = Desk::new();
    let Some(program) = desk.build("Main.java", JAVA) else { return };
    assert_alike(&program, &["exit", "code", "crash", "close", "unflushed"]);
    assert_ne!(warm(&program, "frames", &ROOMY).1.lines().last(), Some("1"), "the JVM was new");
    let short = Limits { cpu: Duration::from_millis(500), ..ROOMY };
    assert_eq!(warm(&program, "loop", &short).0, Ending::TimeLimit);
    assert_alike(&program, &["flood"]);
}

#[test]
fn java_that_could_leave_something_in_the_jvm_gets_a_new_one() {
    let desk = Desk::new();
    for act in ["thread", "property", "deep"] {
        let Some(program) = desk.build("Main.java", JAVA) else { return };
        assert_alike(&program, &[act]);
    }
}
