//! The small edits that might mend a learner's program, in Python, C, C++ or Java.
//!
//! Each family of edits is written once over [`source::Tree`]. What the languages spell differently
//! is in `dialect.rs`. This crate runs nothing, and is internal to gridlab.

mod alike;
mod change;
mod copies;
mod declarations;
mod dialect;
mod finder;
mod guards;
mod insertions;
mod loops;
mod loose_ends;
mod names;
mod operators;
mod statements;
mod tables;
mod tricks;
mod values;

pub use change::{Action, Candidate, Change, Code, applied};
pub use declarations::{array_of_length, declarations};
use finder::Finder;
use source::{Effects, Tree, Variables};
pub use tricks::{controls, takes_out};

/// Every edit that is worth a try, the likeliest first.
pub fn candidates(tree: &Tree) -> Vec<Candidate> {
    let variables = Variables::of(tree);
    let effects = Effects::of(tree, &variables);
    let mut finder = Finder::new(tree, &variables, &effects);
    for node in tree.nodes() {
        finder.operators(node);
        finder.values(node);
        finder.names(node);
        finder.tables(node);
        finder.copies(node);
        finder.loops(node);
        finder.statements(node);
        finder.insertions(node);
        finder.guards(node);
    }
    finder.loose_ends();
    let mut found = finder.found;
    found.extend(alike::together(tree, &found));
    found.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    let mut seen = std::collections::HashSet::new();
    found.retain(|it| seen.insert(it.changes.clone()));
    found
}
