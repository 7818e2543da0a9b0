//! What a learner's attempts add up to, and what to solve next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use catalogue::{family, with_id};
use judge::Verdict;
use problemkit::{AnyProblem, Edition, Info, Lang, Misreading, MistakeKind};
use serde::Serialize;

use crate::attempt::Attempt;
use crate::levels::learning_order;
use crate::mistakes;
use crate::words::progress as text;

/// One learner's standing. Solving either edition of a problem settles both.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The ids, in the order in which they were first solved.
    solved: Vec<&'static str>,
    /// The last attempt at each problem that has failed, the latest first.
    failed: Vec<(&'static Info, Attempt)>,
    /// The different mistakes of each kind. Checking one mistake again does not count it again.
    mistakes: BTreeMap<MistakeKind, BTreeSet<(&'static str, &'static str)>>,
}

/// A learner's standing in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ProgressView {
    /// The ids, in the order in which they were first solved.
    pub solved: Vec<&'static str>,
    /// The problems that were tried and never solved, the latest first.
    pub failing: Vec<Failing>,
    /// The kinds of mistake that were made, the commonest first.
    pub mistakes: Vec<MistakeCount>,
    /// It is `None` once all are solved.
    pub next: Option<Next>,
}

/// A problem that still fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failing {
    /// Its id.
    pub problem: &'static str,
    /// The last verdict, and its cause if that is known.
    pub words: String,
}

/// How often one kind of mistake was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MistakeCount {
    /// The kind in words.
    pub name: &'static str,
    /// The number of different mistakes.
    pub count: usize,
}

/// The problem to solve next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Next {
    /// Its id.
    pub problem: &'static str,
    /// Why, as a sentence.
    pub reason: String,
}

impl Progress {
    /// Attempts that only a later release understands are left out.
    pub fn of(attempts: &[Attempt]) -> Self {
        let mut known: Vec<_> = attempts.iter().filter(|it| it.format <= Attempt::FORMAT).collect();
        known.sort_by_key(|attempt| attempt.time);
        let mut progress = Self::default();
        for attempt in known {
            if let Some(problem) = with_id(&attempt.problem) {
                progress.add(problem, attempt);
            }
        }
        progress
    }

    fn add(&mut self, problem: &dyn AnyProblem, attempt: &Attempt) {
        let info = problem.info();
        if !attempt.is_solved {
            self.failed.retain(|(other, _)| family(other.id) != family(info.id));
            self.failed.insert(0, (info, attempt.clone()));
        } else if !self.solved.contains(&info.id) {
            self.solved.push(info.id);
        }
        let misread = misreadings(attempt).into_iter().map(|it| (it.kind, it.id));
        for (kind, id) in misread.chain(attempt.keeps_state.then_some((MistakeKind::Reset, ""))) {
            self.mistakes.entry(kind).or_default().insert((family(info.id), id));
        }
    }

    /// Whether this problem is solved, in either edition.
    pub fn has_solved(&self, info: &Info) -> bool {
        self.solved.iter().any(|id| family(id) == family(info.id))
    }

    pub(crate) fn has_failed(&self, info: &Info) -> bool {
        self.failed.iter().any(|(other, _)| family(other.id) == family(info.id))
    }

    /// All of it in `lang`.
    pub fn view(&self, lang: Lang) -> ProgressView {
        let failing = self.failed.iter().filter(|(info, _)| !self.has_solved(info));
        let mut kinds: Vec<_> =
            self.mistakes.iter().map(|(&kind, all)| (kind, all.len())).collect();
        kinds.sort_by_key(|&(_, count)| Reverse(count));
        let named = |&(kind, count)| MistakeCount { name: mistakes::name(kind).get(lang), count };
        ProgressView {
            solved: self.solved.clone(),
            failing: failing
                .map(|(info, last)| Failing { problem: info.id, words: outcome(last, lang) })
                .collect(),
            mistakes: kinds.iter().map(named).collect(),
            next: self.next(kinds.first().map(|&(kind, _)| kind), lang),
        }
    }

    fn next(&self, commonest: Option<MistakeKind>, lang: Lang) -> Option<Next> {
        let solved = self.solved.iter().filter_map(|id| with_id(id));
        let reached = solved.map(|it| it.info().level.number).max().unwrap_or(1);
        let mut open = learning_order();
        open.retain(|info| info.edition == Edition::Original && !self.has_solved(info));
        // A failing problem is listed already, and a provisional one might teach a wrong rule.
        let is_new = |info: &&Info| !self.has_failed(info) && !info.is_provisional;
        let new = || open.iter().copied().filter(is_new);

        if let Some(kind) = commonest {
            let counted = new().map(|info| (info, traps_of_kind(info, kind)));
            let training = counted.filter(|&(_, count)| count > 0).min_by_key(|&(info, count)| {
                let level = info.level.number;
                (
                    level.saturating_sub(reached + 1).max(reached.saturating_sub(level)),
                    Reverse(count),
                )
            });
            if let Some((info, count)) = training {
                let reason = lang.say(text::Trains { kind: mistakes::name(kind), count });
                return Some(Next { problem: info.id, reason });
            }
        }
        let (info, reason) = match new().find(|info| info.level.number >= reached) {
            Some(info) if reached > 1 => (info, text::AT_YOUR_LEVEL),
            _ => match new().next() {
                Some(info) => (info, text::EASIEST),
                None => (*open.first()?, text::ONE_OF_THE_LAST),
            },
        };
        Some(Next { problem: info.id, reason: lang.say(reason) })
    }
}

fn misreadings_of(id: &str) -> Vec<Misreading> {
    with_id(id).map(AnyProblem::distinct_misreadings).unwrap_or_default()
}

fn misreadings(attempt: &Attempt) -> Vec<Misreading> {
    let mut all = misreadings_of(&attempt.problem);
    all.retain(|known| attempt.misreadings.iter().any(|id| id == known.id));
    all
}

fn traps_of_kind(info: &Info, kind: MistakeKind) -> usize {
    misreadings_of(info.id).iter().filter(|it| it.kind == kind).count()
}

/// The verdict of a failed attempt, and then its causes.
fn outcome(attempt: &Attempt, lang: Lang) -> String {
    let verdict = match Verdict::FAILING.into_iter().find(|it| it.id() == attempt.verdict) {
        None if attempt.verdict != check::Report::COMPILE_ERROR => text::NOT_ACCEPTED.get(lang),
        verdict => report::Rows::verdict_name(verdict, lang),
    };
    let causes = misreadings(attempt).into_iter().map(|it| it.does);
    let causes = causes.chain(attempt.keeps_state.then_some(text::KEEPS_STATE));
    causes.fold(format!("{verdict}."), |text, cause| format!("{text} {}", cause.get(lang)))
}
