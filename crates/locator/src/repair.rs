//! The search for up to three small edits that make a program pass everything.

mod bench;
mod edit;
mod near;
mod rebuilt;
mod shortlist;
mod tricks;

use std::collections::{BTreeMap, VecDeque};

pub use edit::Edit;
use edits::Candidate;
use judge::{Run, Verdict, plan};
use problemkit::Case;

use crate::inquiry::{Inquiry, Passes, Symptom};
use crate::suspicion::Suspicion;
use bench::{Bench, has_right_tokens};
use near::{Mend, Near};
pub(crate) use rebuilt::rebuilt;
use shortlist::Shortlist;

const MOST_EDITS: usize = 3;
const SUITE: usize = 300;
const FRESH: usize = 100;
/// A driver that is still busy with the suite after its CPU limit would refute a right repair.
const SECONDS_FOR_THE_SUITE: f64 = 5.0;
const FEWEST_VERIFIED: usize = 60;
const MOST_LARGE: usize = 4;
/// The work for a small input, and for a large one, on which being stopped is no failure.
const SECONDS_TO_VERIFY: [f64; 2] = [1.0, 0.1];
/// The shares of the effort for the rounds of one search. The likeliest edits are followed up early.
const ROUNDS: [f64; 3] = [0.06, 0.14, 0.2];
/// The edits are screened on at most this many inputs, and each time only the better half again.
const MOST_SCREENS: usize = 3;
const MOST_KEPT_BACK: f64 = 0.7;
/// An edit that mends a single input may do so by chance.
const FEWEST_MENDED: usize = 2;

/// Edits after which the program is right on every input that was tried.
#[derive(Clone, Debug)]
pub struct Repair {
    /// In the order of their lines. There is at least one.
    pub edits: Vec<Edit>,
    /// How many inputs the mended program passed, besides the large ones.
    pub inputs: usize,
}

#[derive(Default)]
pub(crate) struct Found {
    pub repair: Option<Repair>,
    pub near: Option<Near>,
}

struct Search<'a> {
    inquiry: &'a Inquiry<'a>,
    passes: Passes<'a>,
    shown: &'a [&'a Run],
    /// As in a [`Shortlist`], they start with this many controls.
    candidates: &'a [Candidate],
    controls: usize,
    most_screens: usize,
    bench: Bench<'a>,
    /// The edits that have been kept.
    kept: Vec<usize>,
    /// What each edit mends on its own.
    mends: BTreeMap<usize, Mend>,
    /// The edits that have been refused as tricks.
    tricks: Vec<usize>,
    /// What a repair must pass, each with its seconds of work. It is made when it is first needed.
    suite: Vec<(Case, f64)>,
}

enum Gain {
    Mended(Repair),
    /// An edit, and the failing tests that it mends.
    Better(usize, Vec<usize>),
}

pub(crate) fn search(
    inquiry: &Inquiry<'_>,
    passes: Passes<'_>,
    symptoms: &[Symptom<'_>],
    suspicion: &Suspicion,
) -> Found {
    let shown: Vec<&Run> = symptoms.iter().map(|it| it.run).collect();
    let is_misread = symptoms.iter().all(|it| it.is_exact);
    if shown.first().is_none_or(|run| run.case.is_large)
        || shown.iter().any(|run| run.verdict == Verdict::WrongLayout)
    {
        return Found::default();
    }
    let Shortlist { all: candidates, controls } =
        Shortlist::new(inquiry.tree, suspicion, inquiry.effort, is_misread);
    let Some(switched) = inquiry.probe.switched(&candidates) else {
        return Found::default();
    };
    let Some(bench) = Bench::new(inquiry, &*switched, &shown) else {
        return Found::default();
    };
    let mut search = Search {
        inquiry,
        passes,
        shown: &shown,
        candidates: &candidates,
        controls,
        // With one misreading and nothing else wrong, every failing input shows the same fault.
        most_screens: if is_misread && symptoms[0].reading.len() == 1 { 1 } else { MOST_SCREENS },
        bench,
        kept: Vec::new(),
        mends: BTreeMap::new(),
        tricks: Vec::new(),
        suite: Vec::new(),
    };
    while search.kept.len() < MOST_EDITS && search.bench.left() > 0.0 {
        match search.next_edit() {
            Some(Gain::Mended(repair)) => {
                return Found { repair: Some(repair), near: None };
            }
            Some(Gain::Better(edit, mended)) => {
                search.kept.push(edit);
                search.bench.failing.retain(|it| !mended.contains(it));
                search.bench.passing.extend(mended);
            }
            None => break,
        }
    }
    Found { repair: None, near: Near::of(search.mends.values()) }
}

impl Search<'_> {
    fn lines(&self, edit: usize) -> impl Iterator<Item = u32> + Clone {
        self.candidates[edit].changes.iter().map(|it| self.inquiry.tree.node(it.node).line())
    }

    fn with(&self, edit: usize) -> Vec<usize> {
        [&self.kept[..], &[edit]].concat()
    }

    fn next_edit(&mut self) -> Option<Gain> {
        let at_first = self.bench.left();
        let all: VecDeque<usize> = (self.controls..self.candidates.len())
            .filter(|it| self.bench.switched.can_make(&self.with(*it)))
            .collect();
        let (mut waiting, mut best, mut screens) = (all.clone(), None::<(usize, Vec<usize>)>, 1);
        for round in 0.. {
            // The input that screens the edits may show two faults, which no one edit mends.
            if waiting.is_empty()
                && best.is_none()
                && screens < self.bench.failing.len().min(self.most_screens)
            {
                waiting = all.iter().copied().take(all.len() >> screens).collect();
                screens += 1;
                self.bench.failing.rotate_left(1);
            }
            let size =
                self.bench.round_size(ROUNDS[round.min(ROUNDS.len() - 1)].min(self.bench.left()));
            // The more an edit mends, the more effort is kept for going on from it.
            let share =
                best.as_ref().map_or(0.0, |it| it.1.len() as f64 / self.bench.failing.len() as f64);
            if waiting.is_empty() || self.bench.left() <= at_first * share * MOST_KEPT_BACK {
                break;
            }
            let mut gains = self.gains(waiting.drain(..size.min(waiting.len())).collect());
            // A likelier edit of the same line may do as much, and explains the fault better.
            if let Some((first, _)) =
                gains.first().filter(|it| it.1.len() >= FEWEST_MENDED.min(self.bench.failing.len()))
            {
                let is_rival = |it: &usize| {
                    self.candidates[*it].likelihood > self.candidates[*first].likelihood
                        && self
                            .lines(*it)
                            .any(|line| self.lines(*first).any(|own| own.abs_diff(line) <= 1))
                };
                let (rivals, others): (Vec<usize>, Vec<usize>) =
                    waiting.iter().partition(|it| is_rival(it));
                waiting = others.into();
                gains.extend(self.gains(rivals));
                self.rank(&mut gains);
            }
            while gains.first().is_some_and(|it| self.bench.may_be_all(&it.1)) {
                if let Some(repair) = self.verify(gains[0].0, &gains[0].1)? {
                    return Some(Gain::Mended(repair));
                }
                gains = self.gains(gains.iter().map(|it| it.0).collect());
            }
            let gain = gains.into_iter().next().filter(|it| it.1.len() >= FEWEST_MENDED);
            best = [gain, best].into_iter().flatten().max_by_key(|it| it.1.len());
        }
        best.map(|(edit, mended)| Gain::Better(edit, mended))
    }

    /// Those of `edits` that mend something, with what they mend, the best first.
    fn gains(&mut self, mut edits: Vec<usize>) -> Vec<(usize, Vec<usize>)> {
        edits.retain(|it| !self.tricks.contains(it));
        if edits.is_empty() {
            return Vec::new();
        }
        let mended = self.bench.mended_by(edits.iter().map(|it| self.with(*it)).collect());
        let mut gains: Vec<_> = edits.into_iter().zip(mended).collect();
        // An edit that is tried again may break the test that has been added since.
        for (edit, mended) in gains.iter().filter(|_| self.kept.is_empty()) {
            let mend = Mend {
                likelihood: self.candidates[*edit].likelihood,
                lines: self.lines(*edit).collect(),
                mended: mended.clone(),
                failing: self.bench.failing.len(),
            };
            self.mends.insert(*edit, mend);
        }
        gains.retain(|it| !it.1.is_empty());
        self.rank(&mut gains);
        gains
    }

    fn rank(&self, gains: &mut [(usize, Vec<usize>)]) {
        let likelihood = |edit: usize| self.candidates[edit].likelihood;
        gains.sort_by(|a, b| {
            b.1.len().cmp(&a.1.len()).then(likelihood(b.0).total_cmp(&likelihood(a.0)))
        });
    }

    /// The repair that ends with `edit`, which has `mended` these tests, or else a new test that
    /// refutes it. It is `None` if the search must end.
    #[expect(clippy::option_option, reason = "the outer one is for `?`")]
    fn verify(&mut self, edit: usize, mended: &[usize]) -> Option<Option<Repair>> {
        if self.suite.is_empty() {
            self.suite = thinned(suite(self.inquiry), self.bench.usual_seconds());
        }
        // An earlier edit may only have hidden what the last one mends.
        let mut edits = self.with(edit);
        for needless in self.kept.clone() {
            let fewer: Vec<usize> = edits.iter().copied().filter(|it| *it != needless).collect();
            if self.bench.mended_by(vec![fewer.clone()]).concat() == mended {
                edits = fewer;
            }
        }
        if let Some(at) = self.bench.first_failure(&edits, &self.suite) {
            let (case, seconds) = &self.suite[at];
            let has_passed =
                self.inquiry.runs.iter().any(|run| run.case == *case && has_right_tokens(run));
            self.bench.add(case, *seconds, has_passed);
            return (self.bench.left() > 0.0).then_some(None);
        }
        // The suite has shown that the other tests only lacked the fuel.
        self.bench.failing.retain(|it| mended.contains(it));
        let edits = match self.without_tricks(edits) {
            Ok(edits) => edits,
            Err(trick) => {
                self.tricks.push(trick);
                return (trick == edit && self.bench.left() > 0.0).then_some(None);
            }
        };
        // The copy with switches is built and run in another way, so the judge has the last word.
        let changes: Vec<_> = edits.iter().flat_map(|it| &self.candidates[*it].changes).collect();
        let text = edits::applied(self.inquiry.tree.root(), &changes, &|_, text| text);
        let cases: Vec<&Case> = self.shown.iter().map(|run| &run.case).collect();
        let inputs = self.suite.iter().filter(|it| !it.0.is_large).count();
        let repair = Repair { edits: edit::between(self.inquiry.source(), &text), inputs };
        (!repair.edits.is_empty() && (self.passes)(&text, &cases)).then_some(Some(repair))
    }
}

/// The inputs that the program fails, those of a default check and fresh ones. The large ones come last.
fn suite(inquiry: &Inquiry<'_>) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    let mut add = |more: &mut dyn Iterator<Item = Case>, most| {
        let new: Vec<Case> = more.filter(|case| !cases.contains(case)).take(most).collect();
        cases.extend(new);
    };
    add(
        &mut inquiry.runs.iter().filter(|run| !has_right_tokens(run)).map(|run| run.case.clone()),
        SUITE,
    );
    add(&mut plan(inquiry.problem, inquiry.seed).take(SUITE), SUITE);
    add(
        &mut plan(inquiry.problem, !inquiry.seed).filter(|case| !case.is_large).take(10 * FRESH),
        FRESH,
    );
    let (mut large, small): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(|it| it.is_large);
    large.sort_by_key(|it| it.size);
    small.into_iter().chain(large.into_iter().take(MOST_LARGE)).collect()
}

/// A program that takes many `seconds` for each input gets an even share of the small ones. Each
/// comes with the seconds of work that it may take.
fn thinned(suite: Vec<Case>, seconds: f64) -> Vec<(Case, f64)> {
    let (large, small): (Vec<Case>, Vec<Case>) = suite.into_iter().partition(|it| it.is_large);
    let affordable = ((SECONDS_FOR_THE_SUITE / seconds) as usize).max(FEWEST_VERIFIED);
    let every = (small.len() / affordable).max(1);
    let timed = |case: Case| {
        let seconds = SECONDS_TO_VERIFY[usize::from(case.is_large)];
        (case, seconds)
    };
    small.into_iter().step_by(every).chain(large).map(timed).collect()
}
