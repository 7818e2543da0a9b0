//! The few lines that a learner is asked to read first.

use probe::Function;

pub(crate) const MOST_LINES: u32 = 25;
/// A cause is more often above the line that shows it than below.
const LINES_BELOW: u32 = 8;

/// At most 25 lines, neither end of which is blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// Counted from 1.
    pub first_line: u32,
    /// It is part of the span.
    pub last_line: u32,
    /// The functions that these lines belong to.
    pub functions: Vec<String>,
}

impl Span {
    /// The lines near `line`, within its function or else between two functions.
    pub(crate) fn around(line: u32, source: &str, functions: &[Function]) -> Option<Self> {
        let own = function_at(line, functions);
        let above = functions.iter().map(|it| it.last_line).filter(|it| *it < line).max();
        let below = functions.iter().map(|it| it.first_line).filter(|it| *it > line).min();
        let between = (above.unwrap_or(0) + 1, below.map_or(line_count(source), |it| it - 1));
        let (top, bottom) = own.map_or(between, |it| (it.first_line, it.last_line));
        let last = line.saturating_add(LINES_BELOW).max(top + MOST_LINES - 1).min(bottom);
        let first = (last + 1).saturating_sub(MOST_LINES).max(top);
        Self::new(first, last, source, functions)
            .filter(|span| (span.first_line..=span.last_line).contains(&line))
    }

    /// As many lines above `line` as below it.
    pub(crate) fn centred(line: u32, source: &str, functions: &[Function]) -> Option<Self> {
        Self::new(line.saturating_sub(MOST_LINES / 2), line + MOST_LINES / 2, source, functions)
    }

    fn new(first: u32, last: u32, source: &str, functions: &[Function]) -> Option<Self> {
        let lines = (1..).zip(source.lines()).filter(|(_, text)| !text.trim().is_empty());
        let mut numbers = lines.map(|(number, _)| number).filter(|it| (first..=last).contains(it));
        let first_line = numbers.next()?;
        let last_line = numbers.last().unwrap_or(first_line);
        let own = |line| function_at(line, functions);
        let mut names = Vec::new();
        for function in (first_line..=last_line).filter_map(own) {
            if !names.contains(&function.name) {
                names.push(function.name.clone());
            }
        }
        Some(Self { first_line, last_line, functions: names })
    }
}

fn line_count(source: &str) -> u32 {
    source.lines().count() as u32
}

/// The innermost function that has `line`.
fn function_at(line: u32, functions: &[Function]) -> Option<&Function> {
    functions.iter().rfind(|it| (it.first_line..=it.last_line).contains(&line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_stays_in_its_function_and_within_25_lines() {
        let source = "x\n".repeat(100);
        let function = |first_line, last_line| Function { name: "f".into(), first_line, last_line };
        let functions = [function(5, 12), function(20, 90)];
        let lines =
            |line| Span::around(line, &source, &functions).map(|it| (it.first_line, it.last_line));
        assert_eq!(lines(7), Some((5, 12)));
        assert_eq!(lines(15), Some((13, 19)));
        assert_eq!(lines(21), Some((20, 44)));
        assert_eq!(lines(60), Some((44, 68)));
        assert_eq!(lines(89), Some((66, 90)));
        assert_eq!([lines(0), lines(101), lines(u32::MAX)], [None; 3]);
    }
}
