//! When edits that are no repair still show where a fault is.

use crate::span::MOST_LINES;

/// Some edit among thousands mends two inputs by chance.
const FEWEST_MENDED: usize = 3;
/// The lines to read must have this share of the weight of all the good edits.
const LEAST_AGREEMENT: f64 = 0.8;
/// One unlikely edit among thousands weighs less than this, and may mend by chance.
const LEAST_WEIGHT: f64 = 0.05;

/// An edit that mends some failures and breaks nothing.
pub(super) struct Mend {
    pub likelihood: f64,
    /// The line of each change.
    pub lines: Vec<u32>,
    /// The tests that it mends. Test 0 is the one that the report shows.
    pub mended: Vec<usize>,
    /// How many tests it could have mended.
    pub failing: usize,
}

impl Mend {
    fn share(&self) -> f64 {
        self.mended.len() as f64 / self.failing as f64
    }

    fn weight(&self) -> f64 {
        self.likelihood * self.share()
    }
}

/// The place on which the good edits agree.
pub(crate) struct Near {
    /// The middle of their lines.
    pub centre: u32,
    /// The lines of those that mend the input which the report shows.
    pub mending_shown: Vec<u32>,
}

impl Near {
    /// `None` if it may be chance, or if an edit elsewhere does about as well.
    pub(super) fn of<'a>(mends: impl Iterator<Item = &'a Mend>) -> Option<Self> {
        let mut good: Vec<&Mend> = mends.filter(|it| it.mended.len() >= FEWEST_MENDED).collect();
        let best = good.iter().map(|it| it.share()).fold(0.0, f64::max);
        good.retain(|it| 2.0 * it.share() >= best);
        let weight = |mends: &[&Mend]| mends.iter().map(|it| it.weight()).sum::<f64>();
        let starting_at = |first: &u32| {
            let range = *first..first + MOST_LINES;
            let is_inside = |it: &&Mend| it.lines.iter().any(|line| range.contains(line));
            (good.iter().copied().filter(is_inside).collect::<Vec<_>>(), range)
        };
        let places = good.iter().flat_map(|it| &it.lines).map(starting_at);
        let (inside, range) = places.min_by(|a, b| weight(&b.0).total_cmp(&weight(&a.0)))?;
        let last = inside.iter().flat_map(|it| &it.lines).filter(|it| range.contains(it)).max()?;
        // Edits that mend only a few failures point elsewhere too often, even where they agree.
        let mends_most = inside.iter().any(|it| it.share() > 0.5);
        let needed = LEAST_WEIGHT.max(LEAST_AGREEMENT * weight(&good));
        let shown = inside.iter().filter(|it| it.mended.contains(&0));
        (mends_most && weight(&inside) >= needed).then(|| Self {
            centre: range.start.midpoint(*last),
            mending_shown: shown.flat_map(|it| it.lines.clone()).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each edit is a line, a likelihood, and how many of 11 failures it mends.
    fn centre(edits: &[(u32, f64, usize)]) -> Option<u32> {
        let mend = |&(line, likelihood, count): &(u32, f64, usize)| Mend {
            likelihood,
            lines: vec![line],
            mended: (0..count).collect(),
            failing: 11,
        };
        Near::of(edits.iter().map(mend).collect::<Vec<_>>().iter()).map(|it| it.centre)
    }

    #[test]
    fn an_edit_must_mend_most_failures_however_likely_it_is() {
        assert_eq!(centre(&[(7, 1.0, 6)]), Some(7));
        assert_eq!(centre(&[(7, 1.0, 5), (8, 1.0, 5)]), None);
    }

    #[test]
    fn a_very_unlikely_edit_needs_another_near_it() {
        assert_eq!(centre(&[(7, 0.06, 6)]), None);
        assert_eq!(centre(&[(7, 0.06, 6), (31, 0.06, 6)]), Some(19));
    }

    #[test]
    fn a_rival_elsewhere_leaves_no_lines_to_read_unless_it_is_much_weaker() {
        assert_eq!(centre(&[(7, 0.6, 10), (32, 0.8, 9)]), None);
        assert_eq!(centre(&[(7, 0.6, 10), (32, 0.8, 4)]), Some(7));
        assert_eq!(centre(&[(7, 0.6, 10), (32, 0.1, 9)]), Some(7));
    }
}
