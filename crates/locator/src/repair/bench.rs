//! Trying edits on tests, and counting the work that it takes.

use std::time::Duration;

use judge::{Run, Verdict};
use probe::{Attempt, Costs, Ending, Switched, Test, Trial};
use problemkit::Case;

use crate::inquiry::Inquiry;

/// An edit is tried on this many passing inputs, and as many failing.
const SAMPLE: usize = 10;
/// Many edits make a loop endless, so a test gets only this many times the work that it needs.
const FUEL_FACTOR: u64 = 5;
/// A program may lack most of a right one's work. Where a run is dear to start, more costs little.
const SPARE_FUEL: u64 = 3_000;
const SPARE_RUNS: f64 = 4.0;
const FEWEST_PASSING: usize = 3;
/// With fewer passing runs, no run tells how long a right one takes. A crash may come very early.
const SECONDS_TO_SCREEN_BLINDLY: f64 = 0.004;
const SECONDS_TO_GET_PAST_A_CRASH: f64 = 0.02;
/// Few edits get past the first failing test, so the other tests can have this much.
const SECONDS_TO_CONFIRM: f64 = 0.04;
/// Most edits leave such a program endless, and each uses all of this on its tiny input.
const SECONDS_IF_NONE_ENDS: f64 = 0.02;
const SECONDS_AT_FIRST: f64 = 0.15;
/// Work that is not counted, as in a library, may not keep the search going for more than this many times its effort.
const MOST_OVERRUN: u32 = 15;

pub(super) struct Bench<'a> {
    inquiry: &'a Inquiry<'a>,
    pub switched: &'a dyn Switched,
    costs: Costs,
    /// Each test with its fuel, and the microseconds of its run without edits.
    tests: Vec<(Case, u64, f64)>,
    /// What the program, with the edits that have been kept, passes and fails.
    pub passing: Vec<usize>,
    pub failing: Vec<usize>,
    /// The failing tests but the first that never ended, so that their fuel is a guess.
    endless: Vec<usize>,
    /// The microseconds of work so far.
    spent: f64,
    deadline: Duration,
}

/// A repair is about the numbers, and leaves their layout to the learner.
pub(super) fn has_right_tokens(run: &Run) -> bool {
    matches!(run.verdict, Verdict::Accepted | Verdict::WrongLayout)
}

impl<'a> Bench<'a> {
    /// `None` unless the copy without edits mostly passes and fails where the program did.
    pub(super) fn new(
        inquiry: &'a Inquiry<'a>,
        switched: &'a dyn Switched,
        shown: &[&Run],
    ) -> Option<Self> {
        let mut runs: Vec<&Run> = inquiry.runs.iter().filter(|run| !run.case.is_large).collect();
        runs.sort_by_key(|run| run.case.size);
        let (passing, failing): (Vec<&Run>, Vec<&Run>) =
            runs.into_iter().partition(|run| has_right_tokens(run));
        let small = shown.iter().copied().filter(|run| !run.case.is_large);
        let runs: Vec<&Run> = small.chain(sample(&failing)).chain(sample(&passing)).collect();

        let costs = inquiry.probe.costs();
        let tests = runs
            .iter()
            .map(|run| (run.case.clone(), costs.fuel_for(SECONDS_AT_FIRST), 0.0))
            .collect();
        let deadline =
            inquiry.scheduler.now().saturating_add(inquiry.effort.saturating_mul(MOST_OVERRUN));
        let mut bench = Self {
            inquiry,
            switched,
            costs,
            tests,
            passing: Vec::new(),
            failing: Vec::new(),
            endless: Vec::new(),
            spent: 0.0,
            deadline,
        };
        let plain = bench
            .attempts(&[Trial { tests: (0..runs.len()).collect(), ..Trial::default() }])
            .pop()?;
        // An endless recursion or a run past an array ends in one way here, and in another there.
        let is_endless =
            |run: &Run, it: &Attempt| run.verdict.is_limit() || it.ending == Ending::Stopped;
        let ended = runs.iter().zip(&plain).filter(|(run, it)| !is_endless(run, it));
        let mut works: Vec<u64> = ended.map(|(_, it)| it.work).collect();
        works.sort_unstable();
        let usual = works
            .get(works.len() / 4)
            .copied()
            .unwrap_or(costs.fuel_for(SECONDS_IF_NONE_ENDS) / FUEL_FACTOR);
        let spare = SPARE_FUEL.max((SPARE_RUNS * costs.run / costs.work) as u64);
        for (index, (run, attempt)) in runs.iter().zip(plain).enumerate() {
            let is_endless = is_endless(run, &attempt);
            // A run that goes wrong may end long before a right one does.
            let work = match attempt.ending {
                Ending::Passed => attempt.work,
                _ if is_endless => usual,
                _ => attempt.work.max(usual / 2),
            };
            let least = match attempt.ending {
                _ if passing.len() >= FEWEST_PASSING => 0.0,
                Ending::Crashed => SECONDS_TO_GET_PAST_A_CRASH,
                _ => SECONDS_TO_SCREEN_BLINDLY,
            };
            let fuel = (FUEL_FACTOR * work + spare).max(costs.fuel_for(least));
            bench.tests[index] = (
                run.case.clone(),
                fuel,
                costs.of(&Attempt { work: attempt.work.min(fuel), ..attempt }),
            );
            match (has_right_tokens(run), attempt.ending) {
                (true, Ending::Passed) => bench.passing.push(index),
                (false, Ending::Passed) => {}
                (false, _) => {
                    bench.failing.push(index);
                    bench.endless.extend((is_endless && index > 0).then_some(index));
                }
                // Under bounds checks, a run that was right by luck crashes too.
                (true, Ending::Crashed) if shown[0].verdict == Verdict::RuntimeError => {
                    bench.failing.push(index);
                }
                _ => {}
            }
        }
        let alike = bench.passing.len() + bench.failing.len();
        (!bench.failing.is_empty() && alike >= runs.len() * 3 / 4).then_some(bench)
    }

    /// Whether an edit that has `mended` these tests may mend all. A few may only have lacked the fuel.
    pub(super) fn may_be_all(&self, mended: &[usize]) -> bool {
        let left: Vec<&usize> = self.failing.iter().filter(|it| !mended.contains(it)).collect();
        left.len() <= mended.len() && left.iter().all(|it| self.endless.contains(it))
    }

    /// The share of the effort that is left, from 1 to 0.
    pub(super) fn left(&self) -> f64 {
        let is_late = self.inquiry.scheduler.now() > self.deadline;
        if is_late {
            0.0
        } else {
            (1.0 - self.spent / self.inquiry.effort.as_micros().max(1) as f64).max(0.0)
        }
    }

    /// The seconds of work that a test takes on average, without edits.
    pub(super) fn usual_seconds(&self) -> f64 {
        self.tests.iter().map(|it| it.2).sum::<f64>() / self.tests.len() as f64 / 1e6
    }

    /// How many edits to try at once, so that they take this `share` of the effort and are worth a request.
    pub(super) fn round_size(&self, share: f64) -> usize {
        let micros = (share * self.inquiry.effort.as_micros() as f64).max(2.0 * self.costs.request);
        // Some go on to other tests, and some use all their fuel.
        (micros / (1.5 * self.tests[self.failing[0]].2)) as usize + 1
    }

    /// The failing tests that each set of edits mends. That is none unless it mends the first, and breaks nothing.
    pub(super) fn mended_by(&mut self, sets: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        let tests = [&self.failing[..1], &self.passing, &self.failing[1..]].concat();
        let required = 1 + self.passing.len();
        let trials: Vec<Trial> =
            sets.into_iter().map(|edits| Trial { edits, tests: tests.clone(), required }).collect();
        let all = self.attempts(&trials);
        self.spent += self.cost_of(&all);
        let mended = |attempts: Vec<Attempt>| {
            let is_harmless =
                attempts.iter().take(required).filter(|it| it.passes()).count() == required;
            let passed = tests
                .iter()
                .zip(attempts)
                .filter(|(test, it)| is_harmless && it.passes() && !self.passing.contains(test));
            passed.map(|(test, _)| *test).collect()
        };
        all.into_iter().map(mended).collect()
    }

    /// The work that each set of edits takes for all the tests, if it passes them.
    pub(super) fn work_to_pass(&mut self, sets: Vec<Vec<usize>>) -> Vec<Option<u64>> {
        let tests = [&self.failing[..], &self.passing].concat();
        let trial = |edits| Trial { edits, tests: tests.clone(), required: tests.len() };
        let all = self.attempts(&sets.into_iter().map(trial).collect::<Vec<_>>());
        self.spent += self.cost_of(&all);
        let work = |attempts: &Vec<Attempt>| {
            let passes = attempts.iter().filter(|it| it.passes()).count() == tests.len();
            passes.then(|| attempts.iter().map(|it| it.work).sum())
        };
        all.iter().map(work).collect()
    }

    /// The first of `cases` that `edits` do not pass, each with its seconds of work. A large one may be left unfinished.
    pub(super) fn first_failure(
        &mut self,
        edits: &[usize],
        cases: &[(Case, f64)],
    ) -> Option<usize> {
        let tests: Vec<Test<'_>> =
            cases.iter().map(|(case, seconds)| test(case, self.costs.fuel_for(*seconds))).collect();
        let (jobs, small) =
            (self.inquiry.scheduler.jobs(), cases.iter().take_while(|it| !it.0.is_large).count());
        let share = |job: usize| {
            let own: Vec<usize> = (job..tests.len()).step_by(jobs).collect();
            let required = own.iter().filter(|it| **it < small).count();
            let trial = Trial { edits: edits.to_vec(), tests: own.clone(), required };
            let attempts = self.switched.attempts(&[trial], &tests).pop().unwrap_or_default();
            let is_fine = |at: usize| {
                attempts.get(at).is_some_and(|it| {
                    it.passes() || (at >= required && it.ending == Ending::Stopped)
                })
            };
            (0..own.len()).find(|at| !is_fine(*at)).map(|at| own[at])
        };
        let first = self.inquiry.scheduler.map(jobs, share).into_iter().flatten().min()?;
        // Only a repair that is refuted costs effort, since one that is not ends the search.
        self.spent += self.costs.request
            + first as f64 * self.tests[self.passing.last().copied().unwrap_or(0)].2;
        Some(first)
    }

    /// Adds a case that has refuted a repair.
    pub(super) fn add(&mut self, case: &Case, seconds: f64, does_pass: bool) {
        self.tests.push((
            case.clone(),
            self.costs.fuel_for(seconds.min(SECONDS_AT_FIRST)),
            self.tests[self.failing[0]].2,
        ));
        if does_pass { &mut self.passing } else { &mut self.failing }.push(self.tests.len() - 1);
    }

    /// The trials are dealt out to the jobs.
    fn attempts(&self, trials: &[Trial]) -> Vec<Vec<Attempt>> {
        let least = |index: usize| {
            if self.failing.first().is_some_and(|it| *it != index) {
                self.costs.fuel_for(SECONDS_TO_CONFIRM)
            } else {
                0
            }
        };
        let tests: Vec<Test<'_>> = (0..)
            .zip(&self.tests)
            .map(|(index, (case, fuel, _))| test(case, least(index).max(*fuel)))
            .collect();
        let worth_a_request = (self.costs.request / self.costs.run) as usize / 2 + 1;
        let jobs = self.inquiry.scheduler.jobs().min(trials.len().div_ceil(worth_a_request));
        let share = |job| trials.iter().skip(job).step_by(jobs).cloned().collect::<Vec<_>>();
        let mut answers = self
            .inquiry
            .scheduler
            .map(jobs, |job| self.switched.attempts(&share(job), &tests).into_iter());
        (0..trials.len()).map(|index| answers[index % jobs].next().unwrap_or_default()).collect()
    }

    fn cost_of(&self, attempts: &[Vec<Attempt>]) -> f64 {
        self.costs.request + attempts.iter().flatten().map(|it| self.costs.of(it)).sum::<f64>()
    }
}

fn test(case: &Case, fuel: u64) -> Test<'_> {
    Test { input: &case.input, expected: &case.expected, fuel, side: 0 }
}

/// Runs from the smaller two thirds of `runs`, evenly apart.
fn sample<'a>(runs: &[&'a Run]) -> Vec<&'a Run> {
    let every = (runs.len() * 2 / 3 / SAMPLE).max(1);
    runs.iter().copied().skip(every - 1).step_by(every).take(SAMPLE).collect()
}
