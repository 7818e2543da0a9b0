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
        for (index, value) in self.turn_values.iter().enumerate() {
            write!(f, "{}{value}", if index == 0 { "" } else { " " })?;
        }
        writeln!(f)
    }
}
