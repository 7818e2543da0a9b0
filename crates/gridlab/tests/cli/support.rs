use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const GRIDLAB: &str = env!("CARGO_BIN_EXE_gridlab");

pub(crate) fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn read(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap()
}

/// `examples/NAME` with `from` replaced by `to`.
pub(crate) fn edited(name: &str, from: &str, to: &str) -> String {
    let source = read(&format!("examples/{name}"));
    assert!(source.contains(from), "{from}");
    source.replace(from, to)
}

pub(crate) fn right_medusa() -> String {
    edited(
        "medusa.py",
        "SECOND_STEP = [UP, DOWN, LEFT, RIGHT]",
        "SECOND_STEP = [LEFT, RIGHT, UP, DOWN]",
    )
}

pub(crate) fn right_shark() -> String {
    edited("teen_shark.cpp", "== 0) break;", "== 0) continue;")
}

pub(crate) fn right_ruins() -> String {
    edited(
        "AncientRuins.java",
        "row = 1 + centre / 3, col = 1 + centre % 3",
        "row = 1 + centre % 3, col = 1 + centre / 3",
    )
}

/// The number of the first line of `source` that has `part`.
pub(crate) fn line_with(source: &str, part: &str) -> u64 {
    source.lines().position(|line| line.contains(part)).unwrap() as u64 + 1
}

/// The id and the line of each note in a JSON `report`.
pub(crate) fn notes(report: &Value) -> Vec<(&str, Option<u64>)> {
    let notes = report["notes"].as_array().unwrap().iter();
    notes.map(|note| (note["id"].as_str().unwrap(), note["line"].as_u64())).collect()
}

/// A learner's folder, with a space and Hangul in its path.
pub(crate) struct Desk(TempDir);

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs `gridlab` with the words of `line`.
    pub(crate) fn run(&self, line: &str) -> Reply {
        self.feed(line, "")
    }

    pub(crate) fn feed(&self, line: &str, stdin: &str) -> Reply {
        reply(self.command(GRIDLAB).args(line.split_whitespace()), stdin)
    }

    /// As `run`, but `None` where the toolchain is missing and the test is to be skipped. It leaves
    /// out the slow search in the program's code.
    pub(crate) fn check(&self, line: &str) -> Option<Reply> {
        self.check_with(line, &[])
    }

    /// As `check`, with `variables` in the environment.
    pub(crate) fn check_with(&self, line: &str, variables: &[(&str, &str)]) -> Option<Reply> {
        let mut command = self.command(GRIDLAB);
        command.args(["check", "--no-locate"]).args(line.split_whitespace());
        Self::unless_skipped(command.envs(variables.iter().copied()))
    }

    /// As `check`, with the search in the program's code.
    pub(crate) fn locate(&self, line: &str) -> Option<Reply> {
        Self::unless_skipped(self.command(GRIDLAB).arg("check").args(line.split_whitespace()))
    }

    fn unless_skipped(command: &mut Command) -> Option<Reply> {
        let reply = reply(command, "");
        // A folder's check has the advice in its rows.
        let advice =
            reply.stderr.lines().chain(reply.stdout.lines()).find(|it| it.contains("nstall"));
        if let Some(advice) = advice.filter(|_| reply.code == 2) {
            assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs it: {advice}");
            // Written past the test harness, which would swallow it.
            terminal::notice(&format!("skipped: {advice}"));
            return None;
        }
        Some(reply)
    }
}

pub(crate) fn reply(command: &mut Command, stdin: &str) -> Reply {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Reply {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Reply {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// Asserts that stdout has none of the parts, however its lines are wrapped.
    #[track_caller]
    pub(crate) fn omits(&self, parts: &[&str]) -> &Self {
        let text = self.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(!parts.iter().any(|part| text.contains(part)), "{}", self.stdout);
        self
    }

    /// Asserts the exit code, and that stdout has each part, however its lines are wrapped.
    #[track_caller]
    pub(crate) fn says(&self, code: i32, parts: &[&str]) -> &Self {
        let text = self.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
        let has_all = parts.iter().all(|part| text.contains(part));
        assert!(self.code == code && has_all, "exit {}\n{}{}", self.code, self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn refuses(&self, part: &str) {
        assert!(self.code == 2 && self.stdout.is_empty() && self.stderr.contains(part), "{self:?}");
    }
}
