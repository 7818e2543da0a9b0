//! Comparing outputs as a judge does: by tokens.

use problemkit::{AnyProblem, Field};

/// Whether two outputs differ in white space at most.
pub fn same_tokens(expected: &str, actual: &str) -> bool {
    expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace())
}

/// The first token at which two outputs part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    /// How many tokens come before it.
    pub index: usize,
    /// What it means.
    pub field: Field,
    /// `None` where the right output has ended.
    pub expected: Option<&'a str>,
    /// `None` where the program's has.
    pub actual: Option<&'a str>,
}

/// Where `actual` first differs from the `expected` output of `problem`.
pub fn first_difference<'a>(
    problem: &dyn AnyProblem,
    expected: &'a str,
    actual: &'a str,
) -> Option<Difference<'a>> {
    let tokens: Vec<&str> = expected.split_ascii_whitespace().collect();
    let mut actual = actual.split_ascii_whitespace();
    (0..=tokens.len()).find_map(|index| {
        let (expected, actual) = (tokens.get(index).copied(), actual.next());
        let field = || problem.field(&tokens, index);
        (expected != actual).then(|| Difference { index, field: field(), expected, actual })
    })
}

/// What surrounds an answer that is otherwise right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit {
    /// Lines that are no part of the answer, such as debug prints.
    pub extra_lines: usize,
    /// A case number such as `#1`, which other judges ask for.
    pub case_prefix: bool,
    /// Brackets or commas, from printing a list whole.
    pub list_marks: bool,
}

impl Habit {
    /// The habit that alone makes `actual` wrong, if one does.
    pub(crate) fn of(expected: &str, actual: &str) -> Option<Self> {
        if same_tokens(expected, &actual.replace(['[', ']', '(', ')', ','], " ")) {
            return Some(Self { list_marks: true, ..Self::default() });
        }
        let mut wanted = lines(expected).peekable();
        let (mut unprefixed, mut habit) = (Vec::new(), Self::default());
        for mut line in lines(actual) {
            if !habit.case_prefix {
                let has_prefix = is_case_number(line[0]);
                line.drain(..usize::from(has_prefix));
                habit.case_prefix |= has_prefix;
            }
            if !line.is_empty() && wanted.next_if_eq(&line).is_none() {
                habit.extra_lines += 1;
            }
            unprefixed.extend(line);
        }
        if expected.split_ascii_whitespace().eq(unprefixed) {
            return habit.case_prefix.then_some(Self { extra_lines: 0, ..habit });
        }
        wanted.next().is_none().then_some(habit)
    }
}

/// The tokens of each line that has some.
fn lines(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let tokens = text.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>());
    tokens.filter(|line| !line.is_empty())
}

fn is_case_number(token: &str) -> bool {
    token
        .strip_prefix('#')
        .is_some_and(|number| number.trim_end_matches(':').parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_white_space_is_forgiven() {
        assert!(same_tokens("17 3\n", "17 3 "));
        assert!(same_tokens("17 3\n", "\r\n17\r\n3"));
        assert!(!same_tokens("17 3\n", "173\n"));
        assert!(!same_tokens("17 3\n", "17 3 0\n"));
        assert!(!same_tokens("0\n", "00\n"));
    }

    #[test]
    fn habits_are_named_only_where_the_answer_is_right() {
        let habit =
            |extra_lines, case_prefix| Some(Habit { extra_lines, case_prefix, list_marks: false });
        let expected = "4 2 2\n0\n";
        assert_eq!(Habit::of(expected, "turn 1\n4 2 2\n\n[1, 2]\n0\n"), habit(2, false));
        assert_eq!(Habit::of(expected, "#1 4 2 2\n0\n"), habit(0, true));
        assert_eq!(Habit::of(expected, "#1\n4 2 2\n0\n"), habit(0, true));
        assert_eq!(Habit::of(expected, "debug\n#1 4 2 2\n0\n"), habit(1, true));
        assert_eq!(Habit::of("17 3\n", "#1 17\n3\n"), habit(0, true));
        assert_eq!(Habit::of(expected, "turn 1\n4 2 1\n0\n"), None);
        assert_eq!(Habit::of(expected, "#1 4 2 1\n0\n"), None);
        assert!(Habit::of(expected, "[4, 2, 2]\n0\n").unwrap().list_marks);
        assert_eq!(Habit::of(expected, "[4, 2, 1]\n0\n"), None);
        assert_eq!(Habit::of("17\n", "17 0\n"), None);
    }
}
