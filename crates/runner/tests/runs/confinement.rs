//! A changed copy has no effect outside its private folder.

use std::fs;

use check::Runnable;
use judge::Ending;

use crate::support::{Desk, ROOMY};

/// Each tries to change `kept.txt` or its folder `DIR`, or to reach this test's own socket.
const ATTEMPTS: [&str; 14] = [
    "io.open(KEPT, 'w').write('x')",
    "pathlib.Path(DIR, 'new.txt').touch()",
    "os.open(KEPT, os.O_RDONLY | os.O_TRUNC)",
    "os.truncate(KEPT, 0)",
    "os.remove(KEPT)",
    "os.rename(KEPT, 'mine.txt')",
    "os.mkdir(DIR + '/new')",
    "os.chmod(KEPT, 0o400)",
    "os.utime(KEPT, (0, 0))",
    "os.link(KEPT, 'mine.txt'); open('mine.txt', 'w')",
    "os.symlink(KEPT, 'mine.txt'); open('mine.txt', 'w')",
    "subprocess.run([sys.executable, '-c', f'open({KEPT!r}, \"w\")'])",
    "import ctypes; ctypes.CDLL(None).unlink(os.fsencode(KEPT))",
    "socket.create_connection(('127.0.0.1', PORT))",
];

#[test]
fn no_call_of_a_changed_copy_reaches_outside() {
    let desk = Desk::new();
    let Some(program) = desk.build("a.py", "") else { return };
    let Some(harmless) = program.changed("print(int(open('input.txt').read()) * 2)") else {
        return crate::support::skip("this system cannot confine a process");
    };
    assert_eq!(harmless.run(b"21", &ROOMY).unwrap().stdout.trim_ascii(), b"42");

    let (kept, listener) =
        (desk.write("kept.txt", "mine"), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    listener.set_nonblocking(true).unwrap();
    let state = || {
        let about = fs::metadata(&kept).unwrap();
        (fs::read(&kept).unwrap(), about.permissions(), about.modified().unwrap(), desk.entries())
    };
    let before = state();
    for attempt in ATTEMPTS {
        let text = format!(
            "import io, os, pathlib, socket, subprocess, sys\nDIR, PORT = input(), {}\n\
             KEPT = DIR + '/kept.txt'\nprint(open(KEPT).read(), flush=True)\n{attempt}",
            listener.local_addr().unwrap().port()
        );
        let outcome = program
            .changed(&text)
            .unwrap()
            .run(desk.path().to_str().unwrap().as_bytes(), &ROOMY)
            .unwrap();
        assert!(
            outcome.stdout.starts_with(b"mine") && outcome.ending != Ending::TimeLimit,
            "{outcome:?}"
        );
        assert!(state() == before && listener.accept().is_err(), "{attempt}");
    }
}
