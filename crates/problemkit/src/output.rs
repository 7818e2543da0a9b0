//! An answer as the judge prints it.

use std::fmt::{self, Write};

/// Makes an answer display as lines of values, with a space between the values of a line.
///
/// ```
/// struct Answer {
///     rounds: Vec<[u32; 2]>,
/// }
/// problemkit::prints!(Answer, |answer| &answer.rounds);
/// assert_eq!(Answer { rounds: vec![[1, 2], [3, 4]] }.to_string(), "1 2\n3 4\n");
/// ```
#[macro_export]
macro_rules! prints {
    ($answer:ty, |$name:ident| $lines:expr) => {
        impl ::std::fmt::Display for $answer {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                let $name = self;
                $crate::write_lines(f, $lines)
            }
        }
    };
}

#[doc(hidden)]
pub fn write_lines(
    f: &mut fmt::Formatter<'_>,
    lines: impl IntoIterator<Item: IntoIterator<Item: fmt::Display>>,
) -> fmt::Result {
    for line in lines {
        for (index, value) in line.into_iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            fmt::Display::fmt(&value, f)?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}
