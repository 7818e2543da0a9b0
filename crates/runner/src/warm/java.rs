//! A JVM that loads the program's classes anew for each input.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use judge::{Crash, Ending, Limits, Outcome, SHORT_LOG_BYTES};

use super::server::Server;
use crate::launch::{JAVA_MANY_RUNS, Launch};
use crate::working_folder::WorkingFolders;

/// The name and the text of each file that is compiled along with a Java program.
pub(crate) const SERVER_FILES: [(&str, &str); 2] = [
    ("GridlabServer.java", include_str!("GridlabServer.java")),
    ("GridlabLoader.java", include_str!("GridlabLoader.java")),
];

/// A longer run gains little from a warm JVM, so it is left to a new one under the real limits.
const LONGEST_RUN: Duration = Duration::from_millis(500);
/// A warm run does not use this time, which a new JVM may need to start.
const START_CPU: Duration = Duration::from_millis(200);

/// The first number of a reply. Any other means that the run was given up.
const RAN: u32 = 0x6772_6964;
const UNSUITABLE: u32 = 1;

#[derive(Debug)]
pub(super) struct Jvm {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    memory_bytes: u64,
    _process: Process,
}

/// A process that ends when it is dropped.
#[derive(Debug)]
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Jvm {
    pub(super) fn start(
        mut command: Command,
        launch: &Launch,
        folder: &Path,
        limits: &Limits,
    ) -> io::Result<Self> {
        let (main_class, options) =
            launch.arguments.split_last().ok_or(io::ErrorKind::Unsupported)?;
        // Compiled code would otherwise throw exceptions that have no message and no trace.
        command.args(options).args(JAVA_MANY_RUNS).arg("-XX:-OmitStackTraceInFastThrow");
        command.arg("gridlab.GridlabServer").arg(main_class);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = supervisor::start_helper(command.current_dir(folder))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let process = Process(child);
        let (requests, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (replies, memory_bytes) = (BufReader::new(replies), limits.memory_bytes);
        Ok(Self { requests, replies, memory_bytes, _process: process })
    }

    fn number(&mut self) -> io::Result<u32> {
        let mut bytes = [0; 4];
        self.replies.read_exact(&mut bytes)?;
        Ok(u32::from_be_bytes(bytes))
    }

    fn bytes(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.number()? as usize];
        self.replies.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

impl Server for Jvm {
    fn run(&mut self, _: &WorkingFolders, input: &[u8], limits: &Limits) -> io::Result<Outcome> {
        if limits.memory_bytes != self.memory_bytes {
            return Err(io::Error::other("the JVM has another heap size"));
        }
        let millis = LONGEST_RUN.min(limits.cpu.saturating_sub(START_CPU)).as_millis() as usize;
        let numbers = [millis, limits.output_bytes, SHORT_LOG_BYTES, input.len()];
        let numbers = numbers.map(|number| i32::try_from(number).unwrap_or(i32::MAX).to_be_bytes());
        let start = Instant::now();
        self.requests.write_all(&[numbers.as_flattened(), input].concat())?;
        match self.number()? {
            RAN => {}
            UNSUITABLE => return Err(io::ErrorKind::Unsupported.into()),
            _ => return Err(io::Error::other("the run came near a limit")),
        }
        let ending = match self.number()? as i32 {
            0 => Ending::Finished,
            code => Ending::Crashed(Crash::ExitCode(code)),
        };
        let (stdout, stderr, wall) = (self.bytes()?, self.bytes()?, start.elapsed());
        Ok(Outcome { ending, stdout, stderr, cpu: wall, memory_bytes: 0, wall })
    }
}
