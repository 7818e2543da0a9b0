//! Keeping a bounded part of what a process prints.

use std::collections::VecDeque;

use judge::LOG_GAP;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

#[derive(Default)]
pub(super) struct Capture {
    stdout: Vec<u8>,
    stdout_limit: usize,
    overflowed: bool,
    /// How much of each end of stderr is kept. A compiler's first error and a traceback's last
    /// line matter most.
    stderr_end: usize,
    stderr_head: Vec<u8>,
    stderr_tail: VecDeque<u8>,
    stderr_has_gap: bool,
}

impl Capture {
    pub(super) fn new(stdout_limit: usize, stderr_limit: usize) -> Self {
        Self { stdout_limit, stderr_end: stderr_limit / 2, ..Self::default() }
    }

    pub(super) fn push(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout => {
                self.overflowed |= !fill(&mut self.stdout, self.stdout_limit, bytes).is_empty();
            }
            Stream::Stderr => {
                self.stderr_tail.extend(fill(&mut self.stderr_head, self.stderr_end, bytes));
                let excess = self.stderr_tail.len().saturating_sub(self.stderr_end);
                self.stderr_tail.drain(..excess);
                self.stderr_has_gap |= excess > 0;
            }
        }
    }

    /// If both streams end with `mark` and one more byte, this takes those off and returns the byte.
    pub(super) fn take_mark(&mut self, mark: &[u8]) -> Option<u8> {
        let start = self.stdout.len().checked_sub(mark.len() + 1)?;
        let ending = &self.stdout[start..];
        let stderr = self.stderr_head.iter().chain(&self.stderr_tail);
        if !ending.starts_with(mark) || !stderr.rev().take(ending.len()).eq(ending.iter().rev()) {
            return None;
        }
        for _ in ending {
            self.stderr_tail.pop_back().or_else(|| self.stderr_head.pop());
        }
        self.stdout.drain(start..).next_back()
    }

    /// Whether stdout has passed its limit.
    pub(super) fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Stdout and stderr.
    pub(super) fn into_streams(self) -> (Vec<u8>, Vec<u8>) {
        let (mut stderr, mut tail) = (self.stderr_head, self.stderr_tail);
        if self.stderr_has_gap {
            // The cut falls between lines, because half a temporary path could not be recognised.
            if let Some(last) = stderr.iter().rposition(|&byte| byte == b'\n') {
                stderr.truncate(last + 1);
            }
            if let Some(first) =
                tail.iter().take(self.stderr_end - 1).position(|&byte| byte == b'\n')
            {
                tail.drain(..=first);
            }
            stderr.extend(LOG_GAP.as_bytes());
        }
        stderr.extend(tail);
        (self.stdout, stderr)
    }
}

/// Adds what fits under `limit`, and returns the rest.
fn fill<'a>(kept: &mut Vec<u8>, limit: usize, bytes: &'a [u8]) -> &'a [u8] {
    let (fits, rest) = bytes.split_at(bytes.len().min(limit - kept.len()));
    kept.extend_from_slice(fits);
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stdout_may_reach_its_limit_but_not_pass_it() {
        let mut capture = Capture::new(3, 0);
        capture.push(Stream::Stdout, b"abc");
        assert!(!capture.overflowed());
        capture.push(Stream::Stdout, b"d");
        assert!(capture.overflowed());
        assert_eq!(capture.into_streams().0, b"abc");
    }

    #[test]
    fn stderr_is_whole_until_it_passes_both_ends() {
        let kept = |text: &str| {
            let mut capture = Capture::new(0, 4096);
            text.as_bytes().chunks(1000).for_each(|chunk| capture.push(Stream::Stderr, chunk));
            String::from_utf8(capture.into_streams().1).unwrap()
        };
        let fits = "x".repeat(4096);
        assert_eq!(kept(&fits), fits);
        assert_eq!(kept(&format!("first\n{fits}\nlast\n")), "first\n[...]\nlast\n");
    }
}
