//! Ctrl-C and its kin leave no process and no folder behind.

#![cfg(unix)]

mod support;

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use runner::{BuildOptions, Program};
use rustix::process::{Pid, Signal, kill_process};
use support::{Desk, is_locked, own_process, wait_until};

#[test]
fn running_programs_and_compilers_are_killed_and_their_folders_removed() {
    let desk = Desk::new();
    let unruly = desk.path().join("unruly");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-Awarnings", "--edition=2021", "-o"])
        .arg(&unruly)
        .arg(support::sample_path("unruly.rs"));
    assert!(rustc.status().unwrap().success());

    // A compiler that starts a child and never ends.
    let script = "#!/bin/sh\n\"$DESK/unruly\" hold \"$DESK/compiler-lock\" &\nwait\n";
    fs::set_permissions(desk.write("gcc", script), fs::Permissions::from_mode(0o755)).unwrap();
    desk.write("a.c", "");
    let locks = ["compiler-lock", "program-lock"].map(|name| desk.path().join(name));

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let temp = Desk::new();
        let mut victim = own_process("victim");
        victim.env("DESK", desk.path()).env("PATH", desk.path()).env("TMPDIR", temp.path());
        let mut victim = victim.stdout(Stdio::null()).spawn().unwrap();
        wait_until("both are running", || locks.iter().all(|lock| is_locked(lock)));
        assert_eq!(temp.entries(), 2);

        kill_process(Pid::from_child(&victim), signal).unwrap();
        assert_eq!(victim.wait().unwrap().code(), Some(130));
        assert_eq!(temp.entries(), 0);
        wait_until("both are dead", || !locks.iter().any(|lock| is_locked(lock)));
    }
}

#[test]
#[ignore = "the test above starts it"]
fn victim() {
    if !support::is_own_process() {
        return;
    }
    runner::stop_all_on_interrupt();
    let desk = Path::new(&env::var_os("DESK").unwrap()).to_owned();
    let source = desk.join("a.c");
    // Neither call may return: a killed child is not a verdict.
    std::thread::spawn(move || {
        let _ = Program::from_source(&source, BuildOptions::default());
        std::process::exit(1);
    });
    let program = Program::from_command(&[desk.join("unruly").into()]).unwrap();
    support::run(
        &program,
        &format!("leave-child-and-spin\n{}", desk.join("program-lock").display()),
    );
    std::process::exit(1);
}
