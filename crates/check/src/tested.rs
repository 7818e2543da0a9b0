//! A program that was built, with the conditions under which it runs.

use std::io;
use std::time::Duration;

use judge::{
    Ending, Judgement, Limits, Outcome, Progress, Run, RunFn, Series, SeriesFault, Settings,
};
use problemkit::{Case, Form};

use crate::delivery::Delivery;
use crate::form;
use crate::host::{Inspection, RelativeFile, Runnable};
use crate::input_source::{InputSource, two_cases, written_file};
use crate::job::Job;
use crate::limits::Allowed;
use crate::note::Note;

pub(crate) struct Tested<'a> {
    pub job: Job<'a>,
    pub program: Box<dyn Runnable + 'a>,
    pub allowed: Allowed,
    pub input_source: InputSource,
    pub delivery: Delivery,
}

pub(crate) struct Judged {
    pub judgement: Judgement,
    /// The cases that fail only together, if that is the failure.
    pub series: Option<SeriesFault>,
    /// What the bounds checks have found.
    pub notes: Vec<Note>,
}

impl<'a> Tested<'a> {
    /// Runs the program a few times, to find out where it takes its input from, and in which form.
    pub(crate) fn new(job: Job<'a>, program: Box<dyn Runnable + 'a>) -> io::Result<Self> {
        let (allowed, info) = (Allowed::new(job, &*program), job.problem.info());
        let form = job.options.form.unwrap_or_default().beyond(info);
        let (input_source, delivery) =
            (InputSource::Stdin, Delivery { form, ..Delivery::default() });
        let mut tested = Self { job, program, allowed, input_source, delivery };
        let Some(cases) = two_cases(job.problem) else { return Ok(tested) };
        // These runs are on tiny inputs, and may well hang.
        let mut trial = Limits { cpu: allowed.small.cpu.min(allowed.usual_cpu), ..allowed.small };
        let mut plain = tested.find_files(&cases, form, &trial)?;
        // A program that makes a table first is slow on any input, and is not stuck.
        if plain.outcome.ending == Ending::TimeLimit
            && (!plain.read_stdin
                || form::may_be_numbered(&*tested.program)
                || tested.program.source().and_then(written_file).is_some())
        {
            trial = allowed.small;
            plain = tested.find_files(&cases, form, &trial)?;
        }
        if job.options.form.is_none() && !info.has_case_numbers() {
            let known = tested.is_plain().then_some(plain.outcome);
            if form::detect(job.problem, &*tested.program, &tested.delivery, &cases, known, &trial)?
                == Form::Exam
            {
                tested.find_files(&cases, Form::Exam, &trial)?;
            }
        }
        Ok(tested)
    }

    /// Finds the files that it reads and writes in this `form`, and returns a run without any.
    fn find_files(
        &mut self,
        cases: &[Case; 2],
        form: Form,
        limits: &Limits,
    ) -> io::Result<Inspection> {
        let (input_source, plain) =
            InputSource::find(self.job, &*self.program, cases, form, limits)?;
        (self.delivery, self.input_source) = (input_source.delivery(form), input_source);
        let output = self
            .program
            .source()
            .and_then(written_file)
            .and_then(|it| RelativeFile::new(&it.value));
        if output.is_some() {
            let with_file = Delivery { output, ..self.delivery.clone() };
            let is_silent = |it: &Delivery| {
                it.run(&*self.program, &cases[0].input, limits).map(|it| it.stdout.is_empty())
            };
            // A crash may come only from the wrong form, so it leaves the file in use.
            if is_silent(&self.delivery)?
                && (!is_silent(&with_file)? || plain.outcome.ending != Ending::Finished)
            {
                self.delivery = with_file;
            }
        }
        Ok(plain)
    }

    /// Whether it uses its streams alone.
    fn is_plain(&self) -> bool {
        self.input_source == InputSource::Stdin && self.delivery.output.is_none()
    }

    /// One case, as a judge runs it.
    pub(crate) fn run(&self, case: &str, limits: &Limits) -> io::Result<Outcome> {
        self.delivery.run(&*self.program, case, limits)
    }

    /// One case, in the quickest way. A failure needs confirming.
    pub(crate) fn run_quickly(&self, case: &str, limits: &Limits) -> io::Result<Outcome> {
        if self.is_warm() {
            self.delivery.run_warm(&*self.program, case, limits)
        } else {
            self.run(case, limits)
        }
    }

    fn is_warm(&self) -> bool {
        self.may_run_warm(&*self.program)
    }

    /// For this or another build of the source.
    pub(crate) fn may_run_warm(&self, build: &dyn Runnable) -> bool {
        !self.job.options.fresh && build.can_run_warm() && self.is_plain()
    }

    pub(crate) fn settings(&self, saved: Option<&Case>) -> Settings {
        let options = self.job.options;
        Settings {
            seed: options.seed,
            cases: options.cases,
            duration: options.duration,
            is_budgeted: options.is_budgeted,
            spent: Duration::ZERO,
            limits: self.allowed.small,
            usual_cpu: self.allowed.usual_cpu,
            large_cpu: self.allowed.large.cpu,
            grace: self.allowed.grace,
            strict: options.strict,
            saved: saved.cloned(),
            own: options.own.iter().flat_map(|input| input.cases.clone()).collect(),
            explains: !options.only_compares,
        }
    }

    /// `saved` is the last counter-example. It has several cases if they failed only together.
    /// [`judge::judge_unless`] and [`Settings`] say what the rest is.
    pub(crate) fn judge(
        &self,
        saved: &[Case],
        spent: Duration,
        progress: &(dyn Fn(Progress<'_>) + Sync),
        is_excused: &dyn Fn(&Run) -> bool,
    ) -> io::Result<Judged> {
        let Job { problem, host, options, .. } = self.job;
        let settings = Settings { spent, ..self.settings(saved.last()) };
        let fresh = |case: &str, limits: &Limits| self.run(case, limits);
        let warm = |case: &str, limits: &Limits| self.run_quickly(case, limits);
        let quick = self.is_warm().then_some(&warm as RunFn<'_>);
        let mut judgement =
            judge::judge_unless(problem, &fresh, quick, &settings, host, progress, is_excused)?;
        if self.delivery.form == Form::Single || !judgement.failures.is_empty() {
            // Its cases have not been run together.
            judgement.tally.saved_passes &= saved.len() == 1;
            return Ok(Judged { judgement, series: None, notes: Vec::new() });
        }

        let whole =
            |input: &str, limits: &Limits| self.delivery.run_whole(&*self.program, input, limits);
        let warm = |input: &str, limits: &Limits| self.program.run_warm(input.as_bytes(), limits);
        let quick: RunFn<'_> = if self.is_warm() { &warm } else { &whole };
        let (limits, seed) = (self.allowed.small, options.seed);
        let series = Series { problem, program: &whole, quick, limits, seed, scheduler: host };
        let lists = [saved].into_iter().chain(options.own.iter().map(|input| &input.cases[..]));
        let lists: Vec<_> = lists.filter(|cases| cases.len() > 1).map(<[Case]>::to_vec).collect();
        let series = series.check(&lists, &mut judgement)?;
        Ok(Judged { judgement, series, notes: Vec::new() })
    }
}
