//! The first stage of a check: run the planned inputs, and count what happens.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, iter};

use problemkit::{AnyProblem, Case};

use crate::budget;
use crate::habit::Cleanup;
use crate::plan::{generated, put_rarest_shapes_first};
use crate::run::Run;
use crate::settings::{Progress, Settings};
use crate::tally::{Slow, Tally};
use crate::tester::Tester;
use crate::verdict::Verdict;

/// Inputs are made, sorted by size and run in rounds of this many.
const ROUND: usize = 300;
/// Passing and failing runs kept as evidence, of each.
const MOST_KEPT: usize = 1_000;
/// After this many runs have been cut off, more would only cost time.
const MOST_CUT_OFF: usize = 6;
/// A situation is avoided once this many runs with it have been cut off, and none has ended.
const CUT_OFF_TO_AVOID: usize = 3;
/// A large input of the learner's own gets this many times the limit before it is given up.
const OWN_TIME_FACTOR: u32 = 4;

pub(crate) struct Suite<'a> {
    problem: &'a dyn AnyProblem,
    pub(crate) tally: Tally,
    pub(crate) runs: Vec<Run>,
    pub(crate) saved: Option<Run>,
    /// The runs that were cut off under the short limit, and so were not judged.
    pub(crate) unjudged: Vec<Run>,
    pub(crate) hangs: bool,
    may_presume: bool,
    /// The large inputs that were given up.
    given_up: Vec<Run>,
    cut_off: Vec<Case>,
    /// The ids of the situations in which the program seems always to be cut off.
    avoided: BTreeSet<&'static str>,
}

/// If it `may_presume`, the first hang on a planned input need not have had the whole limit.
pub(crate) fn run<'a>(
    problem: &'a dyn AnyProblem,
    tester: Tester<'_>,
    settings: &Settings,
    may_presume: bool,
) -> io::Result<Suite<'a>> {
    let mut suite = Suite::new(problem);
    let saved = settings.saved.as_ref();
    let is_saved = |run: &&Run| saved.is_some_and(|it| it.input == run.case.input);
    // A large one would cost its seconds twice, since the plan is likely to have it too.
    if let Some(case) = saved.filter(|it| !it.is_large) {
        suite.saved = suite.judge_small(tester, &mut vec![case.clone()], &|_| false)?.pop();
    }
    for case in &settings.own {
        // The Repeat command gives the saved input, which has just run.
        let run = match suite.saved.clone().filter(|run| run.case.input == case.input) {
            None => suite.judge_one(tester, case, settings.strict, OWN_TIME_FACTOR)?,
            done => done,
        };
        suite.tally.own.push(run.as_ref().map(|run| run.verdict));
        suite.record(run);
    }
    suite.may_presume = may_presume;
    let large = suite.judge_rounds(tester, settings)?;
    // Large inputs take seconds, and add nothing once a small one has failed.
    let has_failed = |suite: &Suite<'_>| {
        suite.tally.failed() > 0 || suite.saved.as_ref().is_some_and(Run::failed)
    };
    if !has_failed(&suite) && !large.is_empty() {
        (tester.progress)(Progress::Large);
        suite.judge_all_large(tester, large, settings)?;
    }
    if let Some(case) = saved.filter(|it| it.is_large) {
        let done = suite.runs.iter().chain(&suite.given_up).find(is_saved).cloned();
        suite.saved = match done {
            None if !has_failed(&suite) => suite.judge_one(tester, case, settings.strict, 1)?,
            _ => done.filter(|run| !run.verdict.is_limit()),
        };
    }
    suite.tally.saved_passes =
        suite.saved.as_ref().is_some_and(|run| !run.failed() && run.cpu <= settings.large_cpu);
    if suite.tally.run() == 0 && !suite.given_up.is_empty() {
        suite.fail_given_up();
    }
    if suite.tally.failed() == 0 && (has_failed(&suite) || suite.tally.run() == 0) {
        suite.record(suite.saved.clone());
    }
    Ok(suite)
}

/// The plan in rounds: the edge cases, and then generated inputs, each round from small to large.
fn rounds_of(problem: &dyn AnyProblem, settings: &Settings) -> impl Iterator<Item = Vec<Case>> {
    let edges = problem.edge_cases();
    let lengths = (!edges.is_empty()).then_some(edges.len()).into_iter().chain(iter::repeat(ROUND));
    let mut cases = edges.into_iter().chain(generated(problem, settings.seed)).take(settings.cases);
    let rounds = lengths.map(move |length| {
        let mut round: Vec<Case> = cases.by_ref().take(length).collect();
        round.sort_by_key(|case| case.size);
        round
    });
    rounds.take_while(|round| !round.is_empty())
}

impl<'a> Suite<'a> {
    fn new(problem: &'a dyn AnyProblem) -> Self {
        Self {
            problem,
            tally: Tally::default(),
            runs: Vec::new(),
            saved: None,
            unjudged: Vec::new(),
            hangs: false,
            may_presume: false,
            given_up: Vec::new(),
            cut_off: Vec::new(),
            avoided: BTreeSet::new(),
        }
    }

    /// Runs the small inputs of the plan, and returns the large ones.
    fn judge_rounds(&mut self, tester: Tester<'_>, settings: &Settings) -> io::Result<Vec<Case>> {
        let deadline = settings.duration.map(|duration| tester.scheduler.now() + duration);
        let is_late = || deadline.is_some_and(|deadline| tester.scheduler.now() >= deadline);
        let has_spent = |time| settings.is_budgeted && tester.spent.total() >= time;
        let (mut large, mut rounds) = (Vec::new(), rounds_of(self.problem, settings));
        let mut next = rounds.next();
        while let Some(round) = next {
            let (these_large, mut small): (Vec<_>, Vec<_>) =
                round.into_iter().partition(|case| case.is_large);
            large.extend(these_large);
            self.leave_out_avoided(&mut small);
            let judge = || {
                for most in [budget::IN_ORDER_OF_SIZE, budget::SMALL_INPUTS] {
                    let stops = |has_failed| {
                        is_late()
                            || has_spent(most)
                            || (has_failed && has_spent(budget::AFTER_A_FAILURE))
                    };
                    let runs = self.judge_small(tester, &mut small, &stops)?;
                    self.record(runs);
                    // A slow program may not get through the rest.
                    put_rarest_shapes_first(&mut small, &self.runs);
                }
                io::Result::Ok(())
            };
            // The next round is made while this one runs.
            let judged;
            (judged, next) = tester.scheduler.both(judge, || rounds.next());
            judged?;
            self.tally.is_incomplete |= self.gives_up();
            if self.gives_up() || is_late() || (deadline.is_some() && self.tally.failed() > 0) {
                break;
            }
            self.tally.left_out += small.len();
        }
        Ok(large)
    }

    /// The worst cases come last, and one that is too slow says enough about them.
    fn judge_all_large(
        &mut self,
        tester: Tester<'_>,
        mut cases: Vec<Case>,
        settings: &Settings,
    ) -> io::Result<()> {
        let budget = if settings.is_budgeted { budget::LARGE_INPUTS } else { Duration::MAX };
        let tester = Tester { budget, ..tester };
        cases.sort_by_key(|case| (case.is_worst_case, case.size));
        let (judged, worst) =
            cases.split_at(cases.partition_point(|it| settings.strict || !it.is_worst_case));
        for (cases, cpu) in [(judged, settings.grace), (worst, settings.large_cpu)] {
            if self.tally.failed() == 0 {
                let (runs, started) = self.judge_large(tester, cases, cpu, settings.strict)?;
                self.tally.left_out +=
                    if tester.is_out_of_time() { cases.len() - started } else { 0 };
                self.record(runs);
            }
        }
        Ok(())
    }

    /// Picks the cleanup that suits this program, and applies it to the runs so far.
    pub(crate) fn clean(&mut self) -> Cleanup {
        let wrong: Vec<_> = self.runs.iter().filter_map(|run| run.candidates.as_deref()).collect();
        let cleanup = Cleanup::best(&wrong, self.runs.iter().filter(|run| run.finished()).count());
        self.runs.iter_mut().chain(&mut self.saved).for_each(|run| run.clean(cleanup));
        cleanup
    }

    /// Whether `case` lacks the situations in which the program is always cut off.
    pub(crate) fn is_worth_running(&self, case: &Case) -> bool {
        self.avoided.is_empty() || self.avoided.is_disjoint(&self.situations_in(case))
    }

    fn situations_in(&self, case: &Case) -> BTreeSet<&'static str> {
        self.problem.occurrences(case).iter().map(|seen| seen.situation.id).collect()
    }

    /// Avoiding the inputs on which a program hangs leaves time to find its other faults.
    fn note_cut_off(&mut self, case: Case, this_round: &[Run]) {
        self.cut_off.push(case);
        let mut counts = BTreeMap::<_, usize>::new();
        for id in self.cut_off.iter().flat_map(|case| self.situations_in(case)) {
            *counts.entry(id).or_default() += 1;
        }
        counts.retain(|_, count| *count >= CUT_OFF_TO_AVOID);
        let ended = || self.runs.iter().chain(this_round).filter(|run| !run.verdict.is_limit());
        if !counts.is_empty() && ended().next().is_some() {
            for id in ended().flat_map(|run| self.situations_in(&run.case)) {
                counts.remove(id);
            }
            self.avoided = counts.into_keys().collect();
        }
    }

    fn leave_out_avoided(&mut self, cases: &mut Vec<Case>) {
        let planned = cases.len();
        cases.retain(|case| self.is_worth_running(case));
        self.tally.is_incomplete |= cases.len() < planned;
    }

    /// A program that has finished no input at all must not be accepted.
    fn fail_given_up(&mut self) {
        self.hangs = true;
        self.tally.slow.clear();
        self.tally.own.fill(Some(Verdict::TimeLimit));
        let mut runs = std::mem::take(&mut self.given_up);
        // The saved case ran before the learner's own inputs, and counts only if there are none.
        runs.drain(..runs.len().saturating_sub(self.tally.own.len().max(1)));
        self.record(runs);
    }

    pub(crate) fn finishes_nothing(&self) -> bool {
        self.hangs && self.runs.iter().all(|run| run.verdict == Verdict::TimeLimit)
    }

    fn gives_up(&self) -> bool {
        self.cut_off.len() >= MOST_CUT_OFF
    }

    fn record(&mut self, runs: impl IntoIterator<Item = Run>) {
        for run in runs {
            let count = self.tally.verdicts.entry(run.verdict).or_default();
            *count += 1;
            let is_kept = *count <= MOST_KEPT;
            self.tally.note_usage(&run);
            self.runs.extend(is_kept.then_some(run));
        }
    }

    /// A large input gets `factor` times the limit, unless the check is `strict`.
    fn judge_one(
        &mut self,
        tester: Tester<'_>,
        case: &Case,
        strict: bool,
        factor: u32,
    ) -> io::Result<Option<Run>> {
        if !case.is_large {
            return Ok(self.judge_small(tester, &mut vec![case.clone()], &|_| false)?.pop());
        }
        let cpu = tester.large_cpu.saturating_mul(if strict { 1 } else { factor });
        Ok(self.judge_large(tester, std::slice::from_ref(case), cpu, strict)?.0.pop())
    }

    /// Inputs first get the usual time, and one that exceeds it is run again, alone, with more.
    /// If it still does not end, later inputs that exceed a short limit are left unjudged.
    ///
    /// `stops` is told whether anything has failed. What is not run stays in `cases`.
    fn judge_small(
        &mut self,
        tester: Tester<'_>,
        cases: &mut Vec<Case>,
        stops: &(dyn Fn(bool) -> bool + Sync),
    ) -> io::Result<Vec<Run>> {
        let mut judged = Vec::new();
        loop {
            let is_cut_off = !self.cut_off.is_empty();
            let is_late = || stops(is_cut_off || tester.has_told.load(Relaxed));
            if cases.is_empty() || self.gives_up() || is_late() {
                return Ok(judged);
            }
            let seen = tester.having_seen(self.runs.iter().chain(&judged));
            let current = if self.hangs {
                seen.with_short_limit()
            } else {
                seen.with_cpu(seen.usual_cpu.min(tester.limits.cpu))
            };
            let has_ended = self.runs.iter().chain(&judged).any(|run| !run.verdict.is_limit());
            let mut runs = if self.hangs && !has_ended {
                // These will probably all be cut off, so none of the waiting is thrown away.
                let count =
                    tester.scheduler.jobs().min(MOST_CUT_OFF - self.cut_off.len()).min(cases.len());
                current.run_until(&cases[..count], |_| false)?
            } else {
                current.run_until(cases, |run| run.verdict.is_limit() || is_late())?
            };
            cases.drain(..runs.len());
            let was_cut_short = |run: &mut Run| {
                run.verdict == Verdict::TimeLimit && (run.was_quick || run.cpu < tester.limits.cpu)
            };
            if !self.hangs
                && let Some(run) = runs.pop_if(was_cut_short)
            {
                runs.push(if self.may_presume && (has_ended || !runs.is_empty()) {
                    seen.having_seen(runs.iter()).presume_hang(&run.case)?
                } else {
                    tester.without_shortcut().run(&run.case)?
                });
            }
            let cut_off: Vec<_> = runs.extract_if(.., |run| run.verdict.is_limit()).collect();
            judged.extend(runs);
            for run in cut_off {
                self.note_cut_off(run.case.clone(), &judged);
                self.leave_out_avoided(cases);
                let timed_out = run.verdict == Verdict::TimeLimit;
                if timed_out && self.hangs {
                    self.tally.is_incomplete = true;
                    self.unjudged.push(run);
                } else {
                    self.hangs |= timed_out;
                    judged.push(run);
                }
            }
        }
    }

    /// Runs `cases` for at most `cpu` each, up to the first that fails. A worst case that is too slow
    /// is only noted, unless the check is `strict`. The number is of the inputs that were run.
    fn judge_large(
        &mut self,
        tester: Tester<'_>,
        cases: &[Case],
        cpu: Duration,
        strict: bool,
    ) -> io::Result<(Vec<Run>, usize)> {
        let patient = tester.with_cpu(cpu);
        let mut runs = patient.run_until(cases, Run::failed)?;
        // On a busy machine the waiting time runs out before the CPU time, so such a run is made alone.
        if let Some(run) = runs.pop_if(|run| {
            run.verdict == Verdict::TimeLimit && run.cpu < cpu && !run.case.is_worst_case
        }) {
            runs.push(patient.run(&run.case)?);
        }
        let is_forgiven =
            |run: &Run| run.verdict == Verdict::TimeLimit && run.case.is_worst_case && !strict;
        for run in runs
            .iter()
            .filter(|run| is_forgiven(run) || (!run.failed() && run.cpu > tester.large_cpu))
        {
            let (finished, Case { origin, is_worst_case, .. }) = (!run.failed(), &run.case);
            let time = if finished { run.cpu } else { cpu };
            self.tally.slow.push(Slow { origin, time, finished, is_worst_case: *is_worst_case });
        }
        let started = runs.len();
        self.given_up.extend(runs.extract_if(.., |run| is_forgiven(run)));
        Ok((runs, started))
    }
}
