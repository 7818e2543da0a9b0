//! Branches of a search tree. A branch is named by its choices, as in `7-12-3`.

use std::iter;

use problemkit::trace::Choice;

pub(crate) const SEPARATOR: &str = "-";

pub(crate) fn parse(branch: &str) -> Vec<String> {
    branch.split(['-', ',']).map(|name| name.trim().to_owned()).collect()
}

pub(crate) fn contains(tree: &[Choice], branch: &[String]) -> bool {
    branch.split_first().is_none_or(|(name, rest)| {
        tree.iter().any(|choice| choice.name == *name && contains(&choice.next, rest))
    })
}

pub(crate) fn best_line(tree: &[Choice]) -> Vec<String> {
    fn best(choices: &[Choice]) -> Option<&Choice> {
        choices.iter().find(|choice| choice.is_best)
    }
    let line = iter::successors(best(tree), |choice| best(&choice.next));
    line.map(|choice| choice.name.clone()).collect()
}

/// Every branch that goes as far as a leaf.
pub(crate) fn lines(tree: &[Choice]) -> Vec<Vec<String>> {
    if tree.is_empty() {
        return vec![Vec::new()];
    }
    let through = |choice: &Choice| {
        let name = [choice.name.clone()];
        lines(&choice.next).into_iter().map(move |rest| [&name[..], &rest].concat())
    };
    tree.iter().flat_map(through).collect()
}
