//! Refusing a repair that passes only because it switches a test off.

use std::cmp::Reverse;

use edits::Candidate;

use super::Search;

impl Search<'_> {
    /// `edits`, which pass the suite, with each trick exchanged for the edit that openly takes its test out.
    ///
    /// # Errors
    /// A trick for which there is no such edit.
    pub(super) fn without_tricks(&mut self, mut edits: Vec<usize>) -> Result<Vec<usize>, usize> {
        for at in 0..edits.len() {
            if self.is_trick(&edits, at) {
                let open = self.open_forms(edits[at]);
                edits = self.passing_instead(&edits, at, &open).ok_or(edits[at])?;
            }
        }
        Ok(edits)
    }

    fn is_trick(&mut self, edits: &[usize], at: usize) -> bool {
        let built = &self.candidates[..self.controls];
        let own = edits::controls(self.inquiry.tree, &self.candidates[edits[at]]);
        let controls: Vec<usize> =
            own.iter().filter_map(|control| built.iter().position(|it| it == control)).collect();
        self.passing_instead(edits, at, &controls).is_some()
    }

    /// The edits that take out something around `edit`, the smallest first.
    fn open_forms(&self, edit: usize) -> Vec<usize> {
        let tree = self.inquiry.tree;
        let place = tree.node(self.candidates[edit].changes[0].node);
        let is_around = |it: &Candidate| {
            edits::takes_out(tree, it)
                && it.changes.iter().any(|it| tree.node(it.node).holds(place))
        };
        let all = self.controls..self.candidates.len();
        let mut found: Vec<usize> = all.filter(|it| is_around(&self.candidates[*it])).collect();
        found.sort_by_key(|it| {
            let changes = &self.candidates[*it].changes;
            (changes.len(), Reverse(changes[0].node))
        });
        found
    }

    /// `edits` with the first of `others` that passes the suite in place of the one `at`. It may not
    /// take more work, since a test that only prunes a search is still of use.
    fn passing_instead(
        &mut self,
        edits: &[usize],
        at: usize,
        others: &[usize],
    ) -> Option<Vec<usize>> {
        let with = |other: &usize| [&edits[..at], &[*other], &edits[at + 1..]].concat();
        let sets: Vec<Vec<usize>> =
            others.iter().map(with).filter(|it| self.bench.switched.can_make(it)).collect();
        if sets.is_empty() {
            return None;
        }
        let mut works = self.bench.work_to_pass([&sets[..], &[edits.to_vec()]].concat());
        let own = works.pop()??;
        let as_good = sets.into_iter().zip(works).filter(|it| it.1.is_some_and(|work| work <= own));
        as_good.map(|it| it.0).find(|it| self.bench.first_failure(it, &self.suite).is_none())
    }
}
