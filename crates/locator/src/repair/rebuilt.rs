//! Repairs of a declaration, each of which is built and judged as a program of its own.

use judge::Verdict;
use problemkit::Case;

use super::{Repair, edit, suite};
use crate::inquiry::{Inquiry, Passes, Symptom};

const MOST_BUILDS: usize = 3;

pub(crate) fn rebuilt(
    inquiry: &Inquiry<'_>,
    passes: Passes<'_>,
    symptoms: &[Symptom<'_>],
) -> Option<Repair> {
    let overflows: Vec<u32> =
        symptoms.iter().filter(|it| it.overflows()).filter_map(|it| Some(it.known?.0)).collect();
    let candidates = edits::declarations(inquiry.tree, &overflows);
    if candidates.is_empty() || symptoms.iter().any(|it| it.run.verdict == Verdict::WrongLayout) {
        return None;
    }
    let suite = suite(inquiry);
    let shown = symptoms.iter().map(|it| &it.run.case);
    let cases: Vec<&Case> = shown.chain(&suite).collect();
    let mut texts = candidates.iter().take(MOST_BUILDS).map(|it| {
        edits::applied(inquiry.tree.root(), &Vec::from_iter(&it.changes), &|_, text| text)
    });
    let text = texts.find(|text| passes(text, &cases))?;
    let inputs = suite.iter().filter(|it| !it.is_large).count();
    Some(Repair { edits: edit::between(inquiry.source(), &text), inputs })
        .filter(|it| !it.edits.is_empty())
}
