//! The judge's text of an answer, from a table of digits.

use std::fmt;

use super::{Answer, Turn};

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Walk(turns) = self else { return f.write_str("-1\n") };
        // `write!` would take several times as long as solving a long walk does.
        let mut text = Vec::with_capacity(SHORT_LINE * (turns.len().min(PAGE) + 1));
        let mut pages = turns.chunks(PAGE);
        let last_page = pages.next_back().unwrap_or_default();
        for page in pages {
            push_lines(page, &mut text);
            flush(&mut text, f)?;
        }
        push_lines(last_page, &mut text);
        text.extend_from_slice(b"0\n");
        flush(&mut text, f)
    }
}

fn flush(text: &mut Vec<u8>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)?;
    text.clear();
    Ok(())
}

fn push_lines(turns: &[Turn], text: &mut Vec<u8>) {
    for run in turns.chunk_by(Turn::eq) {
        let Some((line, len)) = short_line(run[0]) else {
            text.extend(format!("{}\n", run[0]).repeat(run.len()).bytes());
            continue;
        };
        for _ in run {
            // Copying the padding too fixes the size, and so spares a call.
            text.extend_from_slice(&line);
            text.truncate(text.len() - SHORT_LINE + len);
        }
    }
}

/// The turns printed at a time, so that the text of a huge walk is not held twice.
const PAGE: usize = 4_096;
/// The most bytes in a line whose figures are below 1,000, as all in the contest are.
const SHORT_LINE: usize = 12;

/// The line of such a turn, with padding after it, and its length.
fn short_line(turn: Turn) -> Option<([u8; SHORT_LINE], usize)> {
    /// Each figure's digits and a space, from the lowest byte up.
    static WORDS: [u32; 1_000] = {
        let mut words = [0; 1_000];
        let mut figure = 0;
        while figure < words.len() {
            let (mut word, mut rest) = (b' ' as u32, figure as u32);
            while rest > 0 || word == b' ' as u32 {
                (word, rest) = (word << 8 | (b'0' as u32 + rest % 10), rest / 10);
            }
            words[figure] = word;
            figure += 1;
        }
        words
    };
    let (mut line, mut len) = (0_u128, 0);
    for figure in [turn.steps, turn.petrified, turn.attackers] {
        let word = *WORDS.get(figure as usize)?;
        line |= u128::from(word) << (8 * len);
        len += 4 - word.leading_zeros() as usize / 8;
    }
    line ^= u128::from(b' ' ^ b'\n') << (8 * (len - 1));
    Some((*line.to_le_bytes().first_chunk()?, len))
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.steps, self.petrified, self.attackers)
    }
}
