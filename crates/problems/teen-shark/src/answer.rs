use std::fmt;

/// The result of the best hunt. It displays as the judge's output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The largest sum of eaten fish numbers.
    pub best_total: u32,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.best_total)
    }
}
