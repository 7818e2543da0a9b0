//! How likely each line is to hold the fault. This is a guess, and only orders the edits.

use std::collections::{BTreeMap, BTreeSet};

use edits::Candidate;
use probe::Outline;
use source::{Role, Tree};

use crate::evidence::{Evidence, TracedRun};
use crate::span::Span;

/// Whole runs say less about a line than the stretch before a wrong state does.
const COVERAGE_WEIGHT: f64 = 0.3;
/// What is left of a statement's weight if the wrong variable does not depend on it.
const OUTSIDE_THE_SLICE: f64 = 0.05;
/// What is left of it for each step of dependence between the two.
const FADING: f64 = 0.7;

/// The weight of a line that runs, but against which nothing else is known.
const LEAST_WEIGHT: f64 = 0.04;

/// A weight for each line.
#[derive(Default)]
pub(crate) struct Suspicion {
    weights: BTreeMap<u32, f64>,
    /// The first lines of the statements that no failing run was seen to reach.
    unreached: Option<BTreeSet<u32>>,
}

/// A part of a run, from a state that is right to the next one that is looked at.
pub(crate) struct Stretch {
    pub sample: usize,
    pub since: Option<usize>,
    pub until: usize,
    pub is_wrong: bool,
}

impl Suspicion {
    pub(crate) fn of(&self, line: u32) -> f64 {
        self.weights.get(&line).copied().unwrap_or(0.0)
    }

    /// How soon to try an edit. It is 0 for one that can change no failing run.
    pub(crate) fn promise(&self, tree: &Tree, candidate: &Candidate) -> f64 {
        let weight = |change: &edits::Change| {
            let node = tree.node(change.node);
            // The test of an `else if` is reached with its chain, even if its branch never runs.
            let mut around = node.statement().unwrap_or(node).outwards();
            let line = around.find(|it| it.role() != Role::Else).unwrap_or(node).line();
            // The lines around a crash count, even if its runs were not traced.
            let is_reached =
                self.of(line) > 0.0 || self.unreached.as_ref().is_none_or(|it| !it.contains(&line));
            if is_reached { self.of(node.line()) + LEAST_WEIGHT } else { 0.0 }
        };
        candidate.likelihood * candidate.changes.iter().map(weight).fold(0.0, f64::max)
    }

    pub(crate) fn add(&mut self, other: &Self) {
        other
            .weights
            .iter()
            .for_each(|(line, weight)| *self.weights.entry(*line).or_default() += weight);
    }

    /// A line at which something goes wrong, with the lines around it and those that give it its values.
    pub(crate) fn add_place(&mut self, outline: &Outline, line: u32, around: Option<&Span>) {
        let here: Vec<_> = outline
            .statements
            .iter()
            .filter(|it| it.first_line == line)
            .flat_map(|it| &it.reads)
            .collect();
        let sources = outline
            .statements
            .iter()
            .enumerate()
            .filter(|(_, it)| it.writes.iter().any(|it| here.contains(&it)));
        self.add(&Self::by_line(outline, sources.map(|(index, _)| (index, 0.2))));
        let near =
            around.into_iter().flat_map(|it| it.first_line..=it.last_line).map(|it| (it, 0.4));
        near.chain([(line, 0.6)])
            .for_each(|(line, weight)| *self.weights.entry(line).or_default() += weight);
    }

    pub(crate) fn add_coverage(&mut self, evidence: &Evidence<'_>) {
        let whole = |(sample, it): (usize, &TracedRun)| Stretch {
            sample,
            since: None,
            until: usize::MAX,
            is_wrong: !it.passes,
        };
        let runs: Vec<Stretch> = evidence.samples.iter().enumerate().map(whole).collect();
        let (statements, weights) = (&evidence.outline.statements, ochiai(evidence, &runs));
        let best = weights.values().copied().fold(f64::MIN_POSITIVE, f64::max);
        let weights =
            weights.into_iter().map(|(it, weight)| (it, (weight / best).powi(4) * COVERAGE_WEIGHT));
        self.add(&Self::by_line(evidence.outline, weights));

        // A global table is not seen to run, and counts as much as any line that always does.
        let is_table = |it: &&probe::Statement| it.is_table();
        let failing = evidence
            .samples
            .iter()
            .filter(|it| !it.passes)
            .flat_map(|it| it.trace.ran_in(None, usize::MAX));
        let reached: BTreeSet<u32> = failing
            .map(|it| &statements[it])
            .chain(statements.iter().filter(is_table))
            .map(|it| it.first_line)
            .collect();
        let tables = (0..statements.len()).filter(|it| is_table(&&statements[*it]));
        self.add(&Self::by_line(evidence.outline, tables.map(|it| (it, COVERAGE_WEIGHT / 3.0))));
        let unreached = self
            .unreached
            .get_or_insert_with(|| statements.iter().map(|it| it.first_line).collect());
        unreached.retain(|it| !reached.contains(it));
    }

    /// The statements that ran just before `variable` was wrong in the first sample, and the tables
    /// that they read.
    pub(crate) fn of_stretches(
        evidence: &Evidence<'_>,
        stretches: &[Stretch],
        variable: &str,
        right: &BTreeSet<&str>,
    ) -> Self {
        let outline = evidence.outline;
        let mut weights = ochiai(evidence, stretches);
        let slice = slice(outline, &weights.keys().copied().collect(), variable, right);
        let best = weights.values().copied().fold(f64::MIN_POSITIVE, f64::max);
        for (statement, weight) in &mut weights {
            // The power lets a few lines that run only in wrong stretches outweigh many others.
            *weight = (*weight / best).powi(3);
            *weight *=
                slice.get(statement).map_or(0.0, |&it| FADING.powi(it)).max(OUTSIDE_THE_SLICE);
        }
        for (index, table) in outline.statements.iter().enumerate() {
            if table.is_table() && !weights.contains_key(&index) {
                let reads_it = |it: &usize| {
                    table.writes.iter().any(|name| outline.statements[*it].reads.contains(name))
                };
                let readers = weights.iter().filter(|(it, _)| reads_it(it));
                let weight = readers.map(|(_, weight)| *weight).fold(0.0, f64::max);
                weights.insert(index, weight / 2.0);
            }
        }
        Self::by_line(outline, weights.into_iter())
    }

    fn by_line(outline: &Outline, weights: impl Iterator<Item = (usize, f64)>) -> Self {
        let lines = weights.flat_map(|(index, weight)| {
            let it = &outline.statements[index];
            let last = if it.is_compound { it.first_line } else { it.last_line };
            (it.first_line..=last.min(it.first_line.saturating_add(20)))
                .map(move |line| (line, weight))
        });
        Self { weights: lines.collect(), unreached: None }
    }
}

/// Ochiai's measure for each statement of a wrong stretch of the first sample: it is high if the
/// statement runs in all the wrong stretches and in few others.
fn ochiai(evidence: &Evidence<'_>, stretches: &[Stretch]) -> BTreeMap<usize, f64> {
    let mut counts = vec![[0.0_f64; 2]; evidence.outline.statements.len()];
    let mut shown = BTreeSet::new();
    for stretch in stretches {
        let trace = &evidence.samples[stretch.sample].trace;
        let ran: BTreeSet<usize> = trace.ran_in(stretch.since, stretch.until).collect();
        for &statement in &ran {
            counts[statement][usize::from(stretch.is_wrong)] += 1.0;
        }
        if stretch.sample == 0 && stretch.is_wrong {
            shown = ran;
        }
    }
    let all_wrong = stretches.iter().filter(|stretch| stretch.is_wrong).count() as f64;
    let measure = |[right, wrong]: [f64; 2]| wrong / (all_wrong * (wrong + right)).sqrt();
    shown.into_iter().map(|statement| (statement, measure(counts[statement]))).collect()
}

/// Those of `ran` on which `variable` depends, through values or through conditions, each with its
/// distance. The variables that are known to be `right` are not followed.
fn slice(
    outline: &Outline,
    ran: &BTreeSet<usize>,
    variable: &str,
    right: &BTreeSet<&str>,
) -> BTreeMap<usize, i32> {
    let (mut wanted, mut slice) = (BTreeSet::from([variable]), BTreeMap::new());
    for distance in 0.. {
        let is_needed = |index: &usize| {
            let it = &outline.statements[*index];
            // A jump such as `break` writes nothing, yet decides what else runs in its loop.
            let own_loop =
                outline.outwards(*index).find(|&outer| outline.statements[outer].is_loop);
            let is_jump = it.writes.is_empty() && !it.is_compound;
            is_jump && own_loop.is_some_and(|it| slice.contains_key(&it))
                || it.writes.iter().any(|name| wanted.contains(name.as_str()))
        };
        let next: Vec<usize> =
            ran.iter().copied().filter(|it| !slice.contains_key(it)).filter(is_needed).collect();
        if next.is_empty() {
            break;
        }
        for outer in next.into_iter().flat_map(|index| outline.outwards(index)) {
            slice.entry(outer).or_insert(distance);
            let reads = outline.statements[outer].reads.iter().map(String::as_str);
            wanted.extend(reads.filter(|name| !right.contains(name)));
        }
    }
    slice
}
