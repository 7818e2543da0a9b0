//! Several sources in one call, with a row for each.

use std::process::ExitCode;

use problemkit::{Lang, Message, printable};
use report::{Presenter, Rows};
use source::Source;

use super::args::Args;
use super::call::Call;
use super::checking::Checking;
use super::given::Given;
use super::in_order;
use super::outcome::Outcome;
use super::progress::ProgressLine;
use super::table::TableFile;
use crate::screen;
use crate::words::check as text;

/// A source that cannot be checked does not stop the others.
pub(super) fn check(
    calls: &[Call<'_>],
    mut table: Option<&mut TableFile<'_>>,
) -> anyhow::Result<ExitCode> {
    let given = calls.iter().map(|&it| Given::read(it)).collect::<anyhow::Result<Vec<_>>>()?;
    let Call { args, lang, .. } = calls[0];
    let names: Vec<_> = calls.iter().map(|it| (it.name(), it.problem.info().id)).collect();
    let rows = Rows::new(&names, lang);
    if !args.json {
        screen::print(&rows.heading())?;
    }
    // A compiler uses one core, and so does much of the search for a fault.
    let lanes = args.jobs().min(calls.len());
    let progress = ProgressLine::of_sources(calls.len(), lang);
    let indices: Vec<usize> = (0..calls.len()).collect();
    let run = |&index: &usize| {
        (!is_not_started(calls[index])).then(|| {
            let checking = Checking::new(calls[index], &given[index])?;
            let report = checking.run(args.jobs() / lanes, &|_| {}, &|_| {})?;
            anyhow::Ok((checking, report))
        })
    };
    let (mut accepted, mut has_wrong_call) = (0, false);
    in_order::for_each(&indices, lanes, run, |&index, checked| {
        let (call, (name, id)) = (calls[index], &names[index]);
        let line = |shown: &Presenter<'_>| if args.json { shown.json() } else { rows.row(shown) };
        let unchecked = |row: String, words: String, reason: &str| {
            let json = || report::unchecked_json(id, name, args.hint, args.seed, reason);
            Outcome { text: if args.json { json() } else { row }, words, ..Outcome::default() }
        };
        let outcome = match checked {
            None => {
                let status = text::NOT_STARTED.get(lang);
                unchecked(rows.passed_over(name, id, status), status.to_owned(), status)
            }
            Some(Ok((checking, report))) => checking.finish(&report, line),
            Some(Err(error)) => {
                has_wrong_call = true;
                let reason = terminal::describe(&error, lang);
                let words = lang.say(text::NotChecked { reason: &reason });
                unchecked(rows.unchecked(name, id, &reason), words, &reason)
            }
        };
        progress.count_source();
        progress.pause(|| screen::print(&outcome.text))?;
        accepted += usize::from(outcome.is_accepted);
        if let (Some(table), Some(path)) = (&mut table, call.path) {
            table.add(path, call.problem.info(), outcome);
        }
        Ok(())
    })?;
    drop(progress);
    if !args.json {
        screen::print(&rows.ending(accepted))?;
    }
    Ok(ExitCode::from(if has_wrong_call {
        terminal::WRONG_CALL
    } else {
        u8::from(accepted < calls.len())
    }))
}

fn is_not_started(call: Call<'_>) -> bool {
    let source = call.path.and_then(|path| Source::read(path).ok());
    source.is_some_and(|it| study::is_untouched(call.problem, it.language(), it.text()))
}

/// The sources in a folder that were not checked.
pub(super) fn list_skipped(skipped: &[Message], args: &Args, lang: Lang) -> anyhow::Result<()> {
    let heading = lang.say(text::Skipped { count: skipped.len() });
    let list = skipped.iter().fold(heading, |list, it| format!("{list}\n  {}", lang.say(it)));
    match skipped {
        [] => {}
        _ if args.json => terminal::notice(&list),
        _ => screen::print(&format!("\n{}\n", printable(&list)))?,
    }
    Ok(())
}
