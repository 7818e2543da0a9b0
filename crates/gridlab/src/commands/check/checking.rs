//! One program's check, with what it reads from the disk and leaves there.

use std::time::UNIX_EPOCH;

use anyhow::bail;
use check::{CheckError, Event, Options, OwnInput, Report, Subject};
use problemkit::Message;
use report::Presenter;
use runner::Machine;
use source::Source;
use study::Attempt;
use supervisor::Threads;
use terminal::Saying;

use super::call::Call;
use super::editor;
use super::given::Given;
use super::outcome::Outcome;
use super::saved::Folder;
use crate::errors;
use crate::history::History;
use crate::words::check as text;

pub(super) struct Checking<'a> {
    pub(super) options: Options,
    call: Call<'a>,
    source: Option<Source>,
    folder: Folder<'a>,
    warnings: Vec<Message>,
}

impl<'a> Checking<'a> {
    pub(super) fn new(call: Call<'a>, given: &Given) -> anyhow::Result<Self> {
        let Call { args, problem, path, .. } = call;
        let source = path.map(Source::read).transpose().map_err(errors::unread)?;
        let (folder, mut warnings) = (Folder::new(call), given.warnings.clone());
        let mut options = Options { own: given.inputs.clone(), ..args.options(problem) };
        if args.examples {
            options = options.comparing(OwnInput::examples(problem));
        } else {
            warnings.extend(folder.load(&mut options));
        }
        Ok(Self { options, call, source, folder, warnings })
    }

    /// `on_verdict` is shown the report so far, if the search for the fault's place is still to come.
    pub(super) fn run(
        &self,
        jobs: usize,
        on_progress: &(dyn Fn(Event<'_>) + Sync),
        on_verdict: &(dyn Fn(&Presenter<'_>) + Sync),
    ) -> anyhow::Result<Report> {
        let Self { call: Call { args, problem, .. }, options, source, .. } = self;
        let subject = source.as_ref().map_or(Subject::Command(&args.command), Subject::Source);
        let on_event = |event: Event<'_>| match event {
            // The counter-example is saved now, so that Ctrl-C during the search loses nothing.
            Event::Judged(report)
                if report.cause.is_in_the_simulation() && options.locate_for.is_some() =>
            {
                self.save_and_show(&self.allowed(report.clone()), on_verdict);
            }
            _ => on_progress(event),
        };
        match check::check(*problem, subject, &Machine(Threads(jobs)), options, &on_event) {
            Ok(report) => Ok(self.allowed(report)),
            Err(CheckError::NothingToRun) => bail!(Message::of(text::NOTHING_TO_RUN)),
            Err(CheckError::Build(error)) => Err(errors::unbuilt(error)),
            Err(CheckError::Run(error)) => Err(error).saying(text::CANNOT_RUN),
        }
    }

    /// Records and saves `report`. The outcome's text is the report as `show` puts it.
    pub(super) fn finish(
        mut self,
        report: &Report,
        show: impl FnOnce(&Presenter<'_>) -> String,
    ) -> Outcome {
        let call = self.call;
        self.warnings.extend(self.source.as_ref().and_then(|it| record(call, it, report).err()));
        self.save_and_show(report, |shown| {
            let place = if call.args.editor { editor::line(shown) } else { String::new() };
            Outcome::of(shown, show(shown) + &place)
        })
    }

    fn allowed(&self, report: Report) -> Report {
        if self.call.args.hint { report.redacted() } else { report }
    }

    fn save_and_show<T>(&self, report: &Report, show: impl FnOnce(&Presenter<'_>) -> T) -> T {
        let (Call { problem, lang, path, .. }, name) = (self.call, self.call.name());
        let shown =
            Presenter { is_source: path.is_some(), ..Presenter::new(problem, report, lang, &name) };
        let mut warnings = self.warnings.clone();
        let saved = self.folder.save(&shown, &mut warnings);
        show(&Presenter { saved: &saved, warnings: &warnings, ..shown })
    }
}

/// Adds the check to the learner's progress. The sources of a `--table` are other people's.
fn record(call: Call<'_>, source: &Source, report: &Report) -> Result<(), Message> {
    let Call { args, problem, .. } = call;
    // A hint has no source, so the attempt cannot tell an untouched one by itself.
    if args.table.is_some() || study::is_untouched(problem, source.language(), source.text()) {
        return Ok(());
    }
    let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let Some(attempt) = Attempt::of(problem, report, &call.name(), time) else { return Ok(()) };
    History::under(args.out.as_deref()).add(&attempt).map_err(|error| {
        let error = Message::from_fn(|lang| terminal::describe(&error, lang));
        Message::of(text::NotRecorded { error })
    })
}
