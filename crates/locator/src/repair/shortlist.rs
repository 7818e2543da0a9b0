//! Which of the thousands of edits are worth building and trying.

use std::collections::HashSet;
use std::time::Duration;

use edits::Candidate;
use source::Tree;

use crate::suspicion::Suspicion;

/// So many of the most promising edits are tried for each second of effort, however unlikely.
const FOR_EACH_SECOND: f64 = 450.0;
/// The suspicion may be mistaken, so the commonest slips are looked for on every line that runs.
const COMMON_SLIP: f64 = 0.5;

/// The edits to put behind switches.
pub(super) struct Shortlist {
    /// The controls, which are never shown, and then the edits with the most promising first.
    pub all: Vec<Candidate>,
    /// How many controls there are.
    pub controls: usize,
}

impl Shortlist {
    /// A program that `is_misread` has no slip to look for everywhere.
    pub(super) fn new(
        tree: &Tree,
        suspicion: &Suspicion,
        effort: Duration,
        is_misread: bool,
    ) -> Self {
        let mut ranked: Vec<(f64, Candidate)> = edits::candidates(tree)
            .into_iter()
            .map(|it| (suspicion.promise(tree, &it), it))
            .collect();
        ranked.retain(|it| it.0 > 0.0);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let most = (FOR_EACH_SECOND * effort.as_secs_f64()) as usize;
        let is_common = |it: &Candidate| !is_misread && it.likelihood >= COMMON_SLIP;
        let ranked = ranked.into_iter().map(|it| it.1).enumerate();
        let chosen: Vec<Candidate> =
            ranked.filter(|(rank, it)| *rank < most || is_common(it)).map(|it| it.1).collect();

        let mut seen = HashSet::new();
        let mut all: Vec<Candidate> =
            chosen.iter().flat_map(|it| edits::controls(tree, it)).collect();
        all.retain(|it| seen.insert(it.changes.clone()));
        let controls = all.len();
        all.extend(chosen);
        Self { all, controls }
    }
}

#[cfg(test)]
mod tests {
    use source::{Language, Source};

    use super::*;

    #[test]
    fn effort_buys_unlikely_edits_and_a_misreading_gets_no_others() {
        let text = "n = int(input())\nm = n + 1\nprint(n if n < m else m)\n";
        let tree = Source::new("a.py", Language::Python, text).tree().unwrap();
        let likelihoods = |seconds, is_misread| -> Vec<f64> {
            let effort = Duration::from_secs(seconds);
            let list = Shortlist::new(&tree, &Suspicion::default(), effort, is_misread);
            list.all[list.controls..].iter().map(|it| it.likelihood).collect()
        };
        assert!(likelihoods(0, true).is_empty());
        let common = likelihoods(0, false);
        assert!(!common.is_empty() && common.iter().all(|it| *it >= COMMON_SLIP));
        assert_eq!(likelihoods(9, true).len(), edits::candidates(&tree).len());
    }
}
