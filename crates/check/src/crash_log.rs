//! What the stderr of a crash says.

use regex_lite::Regex;

/// Whether the program crashed while it was reading or parsing its input.
pub fn reading_failed(log: &str) -> bool {
    const CERTAIN: [&str; 7] = [
        "EOFError",
        "invalid literal for int()",
        "at java.base/java.util.Scanner.",
        "at java.util.Scanner.",
        "java.util.StringTokenizer.",
        "NumberFormatException",
        "ParseIntError",
    ];
    // Python shows the code of the failing line just above the error.
    let mut lines = log.lines().rev().filter(|line| line.contains(char::is_alphabetic));
    let (error, code) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let reads = ["input()", "stdin", "readline"].iter().any(|word| code.contains(word));
    let is_short_line = error.contains("values to unpack")
        || (error.starts_with("IndexError") && code.contains("split()["));
    // A reader that cannot even be made has read nothing.
    let is_certain =
        CERTAIN.iter().any(|words| log.contains(words)) && !log.contains("Scanner.<init>");
    is_certain || (reads && is_short_line)
}

/// Whether Python refused the source for its encoding.
pub fn is_not_utf_8(log: &str) -> bool {
    let error = exception(log).filter(|error| error.starts_with("SyntaxError"));
    error.is_some_and(|error| error.contains("Non-UTF-8") || error.contains("can't decode"))
}

/// The file that Python, Java or Node.js could not find.
pub(crate) fn missing_file(log: &str) -> Option<String> {
    let messages = concat!(
        r"(?m)FileNotFoundError: .*?: (?:\w+Path\()?'(.+)'|FileNotFoundException: (.+?) \([^(]*$",
        r"|NoSuchFileException: ([^\r\n]+)|ENOENT: .*?, open '(.+)'",
    );
    let found = Regex::new(messages).expect("the pattern is valid").captures(log)?;
    Some(found.iter().skip(1).flatten().next()?.as_str().replace(r"\\", r"\"))
}

/// The line of `file` that a stack trace names nearest to the crash, or that a compiler names first.
pub fn line_in(log: &str, file: &str) -> Option<u32> {
    // The name must be whole, since `q.py` is also the end of `heapq.py`.
    let number_after = |marker: &str, line: &str| {
        let mut places = line.match_indices(marker).map(|(at, _)| at);
        let at =
            places.find(|&at| line[..at].is_empty() || line[..at].ends_with([' ', '(', '"']))?;
        line[at + marker.len()..].split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    // Python prints the deepest frame last, and the others print it first.
    let (python, other) = (format!("{file}\", line "), format!("{file}:"));
    log.lines()
        .rev()
        .find_map(|it| number_after(&python, it))
        .or_else(|| log.lines().find_map(|it| number_after(&other, it)))
}

/// The line that names the exception, such as `IndexError: list index out of range`.
pub fn exception(log: &str) -> Option<&str> {
    let pattern = Regex::new(r"(?m)(?:^|\.)([A-Z]\w*(?:Error|Exception)(?::.*)?)\r?$").ok()?;
    Some(pattern.captures_iter(log).last()?.get(1)?.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_failed_only_where_the_error_is_about_the_input() {
        for (log, expected) in [
            (
                "    t = int(input())\nValueError: invalid literal for int() with base 10: '4 2'",
                true,
            ),
            ("    a, b = input().split()\n    ^^^^\nValueError: too many values to unpack", true),
            ("\tat java.base/java.util.StringTokenizer.nextToken(StringTokenizer.java:347)", true),
            ("    a, b = move()\nValueError: too many values to unpack", false),
            ("    print(len(input()) // 0)\nZeroDivisionError: division by zero", false),
            (
                "NoSuchElementException\n\tat java.base/java.util.ArrayDeque.removeFirst(A.java:3)",
                false,
            ),
        ] {
            assert_eq!(reading_failed(log), expected, "{log}");
        }
    }

    #[test]
    fn a_missing_file_is_named_in_each_language() {
        for log in [
            "FileNotFoundError: [Errno 2] No such file or directory: 'res/내 (1).txt'",
            "java.io.FileNotFoundException: res/내 (1).txt (No such file or directory)\n\tat A.f(A)",
            "Error: ENOENT: no such file or directory, open 'res/내 (1).txt'",
        ] {
            assert_eq!(missing_file(log).as_deref(), Some("res/내 (1).txt"));
        }
    }

    #[test]
    fn the_deepest_own_frame_and_the_exception_are_found() {
        let python =
            "  File \"a.py\", line 9, in <module>\n  File \"a.py\", line 4, in f\nKeyError: 3\n";
        assert_eq!((line_in(python, "a.py"), exception(python)), (Some(4), Some("KeyError: 3")));
        let in_a_library =
            "  File \"q.py\", line 27, in f\n  File \"/lib/heapq.py\", line 500, in g\n";
        assert_eq!(line_in(in_a_library, "q.py"), Some(27));
        let java = "Exception in thread \"main\" java.lang.NullPointerException\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)";
        assert_eq!(
            (line_in(java, "A.java"), exception(java)),
            (Some(4), Some("NullPointerException"))
        );
    }
}
