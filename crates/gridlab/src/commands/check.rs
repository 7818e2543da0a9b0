//! `gridlab check`: has each program checked, and saves and prints the result.

mod args;
mod call;
mod checking;
mod editor;
mod folder;
mod given;
mod in_order;
mod outcome;
mod progress;
mod saved;
mod several;
mod table;
mod targets;
mod units;
mod watch;

use std::process::ExitCode;
use std::sync::OnceLock;

pub(crate) use args::Args;
use problemkit::Lang;
use report::Presenter;

use self::call::Call;
use self::checking::Checking;
use self::given::Given;
use self::progress::ProgressLine;
use self::table::TableFile;
use self::targets::Targets;
use crate::screen;
use crate::words::check as text;

pub(crate) fn run(args: &Args, lang: Lang) -> anyhow::Result<ExitCode> {
    let targets = Targets::find(args)?;
    let call = |problem, path| Call { args, problem, lang, path };
    supervisor::stop_all_on_interrupt();
    match &targets {
        Targets::Command(problem) => check_one(call(*problem, None)),
        Targets::Source(problem, path) if args.watch => {
            watch::each_save(path, lang, || check_one(call(*problem, Some(path))))
        }
        Targets::Source(problem, path) => check_one(call(*problem, Some(path))),
        Targets::Watched(named, folder) => watch::each_save_in(folder, lang, |path| {
            check_one(Call {
                args,
                problem: folder::problem_of(path, *named)?,
                lang,
                path: Some(path),
            })
        }),
        Targets::Several { sources, skipped, folder } => {
            let table = args.table.as_ref().zip(folder.as_ref());
            let table = table.map(|(path, group)| TableFile::new(path, group, &args.out()));
            let mut table = table.transpose()?;
            let calls: Vec<_> = sources.iter().map(|(it, path)| call(*it, Some(path))).collect();
            let code = several::check(&calls, table.as_mut())?;
            several::list_skipped(skipped, args, lang)?;
            table.map(|it| it.write(lang)).transpose()?;
            Ok(code)
        }
    }
}

fn check_one(call: Call<'_>) -> anyhow::Result<ExitCode> {
    let wants_json = call.args.json;
    let show_verdict = |shown: &Presenter<'_>| {
        if shown.report.saved_is_mended {
            terminal::notice(text::SAVED_PASSES.get(call.lang));
        }
        if wants_json { Ok(()) } else { screen::print(&shown.opening()) }
    };
    let checking = Checking::new(call, &Given::read(call)?)?;
    // The verdict is shown once, as soon as it is known.
    let (progress, verdict) = (ProgressLine::start(&checking.options, call.lang), OnceLock::new());
    let report = checking.run(call.args.jobs(), &|event| progress.show(event), &|shown| {
        verdict.get_or_init(|| progress.pause(|| show_verdict(shown)));
    })?;
    drop(progress);
    let outcome = checking.finish(&report, |shown| {
        verdict.get_or_init(|| show_verdict(shown));
        if wants_json { shown.json() } else { shown.rest() }
    });
    verdict.into_inner().transpose()?;
    screen::print(&outcome.text)?;
    Ok(ExitCode::from(u8::from(!outcome.is_accepted)))
}
