use std::fmt;

/// The result of an exploration. It displays as the judge's output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The value collected in each turn, up to the first turn that finds no relic.
    pub turn_values: Vec<u32>,
}

impl Answer {
    /// Each collected piece is replaced by one from the wall.
    pub(crate) fn wall_used(&self) -> usize {
        self.turn_values.iter().sum::<u32>() as usize
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = short_line(&self.turn_values, &mut [0; SHORT_LINE]) {
            return f.write_str(line);
        }
        for (index, value) in self.turn_values.iter().enumerate() {
            write!(f, "{}{value}", if index == 0 { "" } else { " " })?;
        }
        writeln!(f)
    }
}

/// Room for the contest's ten values, if each is below 100.
const SHORT_LINE: usize = 32;

/// The usual line, in one piece. Formatting value by value costs nearly as much as solving.
fn short_line<'a>(values: &[u32], line: &'a mut [u8; SHORT_LINE]) -> Option<&'a str> {
    let mut end = 0;
    for &value in values {
        let value = u8::try_from(value).ok().filter(|&value| value < 100)?;
        // Tens of 0 are overwritten, which spares a branch on the number of digits.
        let (word, ones) = (line[end..].first_chunk_mut::<3>()?, usize::from(value >= 10));
        word[0] = b'0' + value / 10;
        word[ones] = b'0' + value % 10;
        word[ones + 1] = b' ';
        end += ones + 2;
    }
    *line[..end].last_mut()? = b'\n';
    str::from_utf8(line).ok()?.get(..end)
}
