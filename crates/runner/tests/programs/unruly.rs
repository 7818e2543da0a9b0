// Misbehaves as the first line of its input says. Some acts take a second line.

use std::hint::black_box;
use std::io::{Read, Write, stdin, stdout};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    let mut order: Vec<String> = env::args().skip(1).collect();
    if order.is_empty() {
        order = fs::read_to_string("input.txt").unwrap().lines().take(2).map(String::from).collect();
    }
    let detail = order.get(1).map_or("", String::as_str);
    match order[0].as_str() {
        "echo" => {
            let mut input = Vec::new();
            stdin().read_to_end(&mut input).unwrap();
            assert_eq!(input, fs::read("input.txt").unwrap());
            stdout().write_all(&input).unwrap();
        }
        "answer" => println!("42"),
        "not-utf8" => stdout().write_all(b"\xff\xfe\x80").unwrap(),
        "exit" => std::process::exit(7),
        "abort" => std::process::abort(),
        "panic" => panic!("oops"),
        "talk" => eprintln!("std::bad_alloc"),
        "spin" => spin(),
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood-stdout" => loop {
            stdout().write_all(&[b'x'; 4096]).unwrap();
        },
        "flood-stderr" => {
            eprintln!("first");
            let lines = "noise noise noise\n".repeat(1 << 12);
            (0..detail.parse().unwrap()).for_each(|_: u64| eprint!("{lines}"));
            eprintln!("last");
        }
        "hog" => loop {
            black_box(vec![1u8; 1 << 20].leak());
        },
        "use" => drop(black_box(vec![1u8; detail.parse::<usize>().unwrap() << 20])),
        "recurse" => println!("{}", depth(detail.parse().unwrap())),
        "litter" => {
            println!("{}", fs::read_dir(".").unwrap().count());
            fs::create_dir("litter").unwrap();
            fs::write("litter/more", "").unwrap();
        }
        "remove-input" => fs::remove_file("input.txt").unwrap(),
        "where" => println!("{}", env::current_dir().unwrap().display()),
        "delegate" => drop(Command::new(env::current_exe().unwrap()).arg(detail).status()),
        "leave-child" => leave_child(detail, false, Stdio::inherit),
        "leave-silent-child" => leave_child(detail, false, Stdio::null),
        "leave-child-outside" => leave_child(detail, true, Stdio::inherit),
        "leave-child-and-spin" => {
            leave_child(detail, cfg!(target_os = "linux"), Stdio::null);
            spin();
        }
        "hold" => {
            let file = fs::File::create(detail).unwrap();
            file.lock().unwrap();
            fs::write("holding", "").unwrap();
            thread::sleep(Duration::from_secs(600));
        }
        other => panic!("unknown act {other}"),
    }
}

fn spin() -> ! {
    #[cfg(unix)]
    {
        extern "C" {
            fn signal(number: i32, handler: usize) -> usize;
        }
        const SIGTERM: i32 = 15;
        const SIG_IGN: usize = 1;
        // SAFETY: ignoring a signal runs no code.
        unsafe { signal(SIGTERM, SIG_IGN) };
    }
    loop {
        black_box(());
    }
}

fn depth(left: u64) -> u64 {
    let frame = black_box([1u8; 64]);
    if left == 0 { 0 } else { depth(left - 1) + u64::from(black_box(&frame)[0]) }
}

/// Answers once a sleeping child holds the lock on `lock`.
fn leave_child(lock: &str, outside_group: bool, output: fn() -> Stdio) {
    let mut child = Command::new(env::current_exe().unwrap());
    #[cfg(unix)]
    if outside_group {
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
    }
    child.args(["hold", lock]).stdout(output()).stderr(output()).spawn().unwrap();
    while !fs::exists("holding").unwrap() {
        thread::sleep(Duration::from_millis(1));
    }
    println!("42");
}
