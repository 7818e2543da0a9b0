//! A check or a run of the source in the editor.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use check::{BuildError, BuildOptions, CheckError, Event, Host, Options, OwnInput};
use check::{ROOMY_LIMITS, Subject};
use judge::{Ending, Progress};
use problemkit::{AnyProblem, Form, Lang, Message};
use report::stage;
use serde::Deserialize;
use serde_json::Value;
use source::{Language, Source};

use crate::browser::Browser;
use crate::calls::{Call, Worker};
use crate::view::View;
use crate::words::request as text;
use crate::{inputs, requests};

const MOST_INPUT_LINES: usize = 30;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Task {
    problem: String,
    /// Its extension names the language.
    name: String,
    text: String,
    scope: Scope,
    is_exam: bool,
    /// In seconds since 1970.
    time: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Scope {
    Whole,
    Examples,
    /// It is only run and compared.
    Input(String),
    /// It gets all that a check does, as it has failed one.
    Repeat(String),
}

pub(crate) fn run(task: &Task, lang: Lang, worker: &dyn Worker) -> Result<Value, Message> {
    let (problem, browser) = (requests::find(&task.problem)?, Browser::new(worker));
    let language = Language::of_file(task.name.as_ref()).unwrap_or(Language::Python);
    let source = Source::new(&task.name, language, &task.text);
    let view = View { problem, lang, name: &task.name, time: task.time };
    let options = Options {
        exam: task.is_exam,
        form: task.is_exam.then_some(Form::Exam),
        other_edition: catalogue::other_edition(problem.info()),
        ..Options::default()
    };
    worker.tell(&Call::Stage { words: stage::BUILDING.get(lang) });
    let result = match &task.scope {
        Scope::Input(input) | Scope::Repeat(input) => match inputs::legal_cases(problem, input) {
            Ok((_, cases)) => {
                let own = vec![OwnInput { name: String::new(), cases }];
                // A text cannot say that it is no worst case.
                let options = Options { cases: 0, strict: true, ..options };
                let options = match task.scope {
                    Scope::Input(_) => options.comparing(own),
                    _ => Options { own, ..options },
                };
                judged(problem, &source, &browser, &options, view)
            }
            Err(reason) => unjudged(&source, &browser, input, &reason, view),
        },
        Scope::Examples => {
            let options = options.comparing(OwnInput::examples(problem));
            judged(problem, &source, &browser, &options, view)
        }
        Scope::Whole => judged(problem, &source, &browser, &options, view),
    };
    result.or_else(|error| {
        let failure = || Message::of(text::CannotRun { cause: format!("{error:?}") });
        Ok(view.of_obstacle(&browser.take_obstacle().ok_or_else(failure)?))
    })
}

fn judged(
    problem: &dyn AnyProblem,
    source: &Source,
    browser: &Browser<'_>,
    options: &Options,
    view: View<'_>,
) -> Result<Value, CheckError> {
    let (worker, count) = (browser.worker, AtomicUsize::new(0));
    let on_event = |event: Event<'_>| {
        if let Some(stage) = stage::started_by(event) {
            worker.tell(&Call::Stage { words: stage.get(view.lang) });
        }
        match event {
            _ if options.cases == 0 => {}
            Event::Judging(Progress::Ran, _) => {
                worker.tell(&Call::Ran {
                    count: count.fetch_add(1, Relaxed) + 1,
                    total: options.cases,
                });
            }
            Event::Judging(Progress::Failed(case), form) => {
                let input = stage::failed_input(case, form, MOST_INPUT_LINES);
                worker.tell(&Call::Failed { words: stage::FAILED.get(view.lang), input });
            }
            Event::Judged(report) if report.cause.is_in_the_simulation() => {
                worker.tell(&Call::Judged { value: view.of_report(report.clone()) });
            }
            _ => {}
        }
    };
    let mut report = check::check(problem, Subject::Source(source), browser, options, &on_event)?;
    if !options.own.is_empty() {
        // A lone input needs no line of its own in the verdict.
        report.own.clear();
    }
    Ok(view.of_report(report))
}

/// An illegal input has no verdict, but the learner may still want to see what is printed.
fn unjudged(
    source: &Source,
    browser: &Browser<'_>,
    input: &str,
    reason: &Message,
    view: View<'_>,
) -> Result<Value, CheckError> {
    let (stdout, stderr, has_finished) = match browser
        .build(Subject::Source(source), BuildOptions::default())
    {
        Ok(program) => {
            let outcome = program.run(input.as_bytes(), &ROOMY_LIMITS).map_err(CheckError::Run)?;
            (outcome.stdout, outcome.stderr, outcome.ending == Ending::Finished)
        }
        Err(BuildError::Compile { log }) => (Vec::new(), log.into(), false),
        Err(error) => return Err(CheckError::Build(error)),
    };
    let [stdout, stderr] = [&stdout, &stderr].map(|it| String::from_utf8_lossy(it));
    Ok(view.of_illegal_input(reason, [&stdout, &stderr], has_finished))
}
