//! The results on disk. Each program has its own folder under `DIR/PROBLEM`.

use std::fs;
use std::path::{Path, PathBuf};

use check::{Fault, Options, Scope};
use const_fnv1a_hash::fnv1a_hash_str_32 as hash;
use judge::{Run, Verdict};
use problemkit::{Case, Message};
use report::{Presenter, Saved};
use terminal::{Saying, describe, read_input};

use super::call::Call;
use crate::save;
use crate::words::check as text;

/// The files of the commonest kind of failure.
const MAIN_NAMES: [&str; 4] =
    ["counterexample.in", "counterexample.out", "replay.html", "stderr.txt"];
/// The files of any other kind are named after its verdict, with these extensions.
const EXTENSIONS: [&str; 4] = ["in", "out", "html", "txt"];

/// One program's folder under `--out`.
pub(super) struct Folder<'a> {
    call: Call<'a>,
    path: PathBuf,
}

impl<'a> Folder<'a> {
    pub(super) fn new(call: Call<'a>) -> Self {
        let out = call.args.out();
        Self { call, path: out.join(call.problem.info().id).join(folder_name(call, &out)) }
    }

    /// Puts the program's last counter-examples into `options`. One that cannot be read gives a warning.
    pub(super) fn load(&self, options: &mut Options) -> Vec<Message> {
        let mut warnings = Vec::new();
        let mut read = |path: &Path| {
            self.cases_in(path).unwrap_or_else(|error| {
                let error = Message::from_fn(|lang| describe(&error, lang));
                warnings.push(Message::of(text::SavedSkipped { error }));
                Vec::new()
            })
        };
        options.saved = read(&self.path.join(MAIN_NAMES[0]));
        for verdict in Verdict::FAILING {
            options
                .other_saved
                .extend(read(&self.paths_of(verdict)[0]).pop().map(|it| (verdict, it)));
        }
        warnings
    }

    fn cases_in(&self, path: &Path) -> anyhow::Result<Vec<Case>> {
        let Call { problem, lang, .. } = self.call;
        if !path.exists() {
            return Ok(Vec::new());
        }
        let input = read_input(Some(path), problem.info(), lang)?;
        Ok(study::in_either_form(problem, &input.text).saying(input.name)?.1)
    }

    fn paths_of(&self, verdict: Verdict) -> [PathBuf; 4] {
        EXTENSIONS.map(|it| self.path.join(verdict.id()).with_extension(it))
    }

    /// Saves each fault of a report. What cannot be saved becomes a warning.
    pub(super) fn save(
        &self,
        shown: &Presenter<'_>,
        warnings: &mut Vec<Message>,
    ) -> Vec<Option<Saved>> {
        let faults = if self.call.args.examples { &[] } else { &shown.report.faults[..] };
        let each = faults.iter().enumerate().map(|(index, fault)| {
            let main = || MAIN_NAMES.map(|it| self.path.join(it));
            let paths = if index == 0 { main() } else { self.paths_of(fault.run.verdict) };
            self.write(shown, fault, &paths, warnings)
        });
        let saved: Vec<_> = each.collect();
        // Old files would mislead once their failure is mended, or has become the commonest.
        let has_moved =
            shown.report.scope == Scope::Generated && matches!(saved[..], [Some(_), ..]);
        let moved = has_moved.then(|| &faults[0].run.verdict);
        for &verdict in shown.report.other_mended.iter().chain(moved) {
            if faults.iter().skip(1).all(|it| it.run.verdict != verdict) {
                self.paths_of(verdict).iter().for_each(|path| drop(fs::remove_file(path)));
            }
        }
        saved
    }

    /// `None` if the input or the answer cannot be saved. The other two files are optional.
    fn write(
        &self,
        shown: &Presenter<'_>,
        fault: &Fault,
        [input, expected, replay, stderr]: &[PathBuf; 4],
        warnings: &mut Vec<Message>,
    ) -> Option<Saved> {
        let page = shown
            .page(fault)
            .map_err(|error| warnings.push(Message::of(text::PageNotSaved { error })));
        let mut write = |path: &Path, text: &str| {
            let written = fs::create_dir_all(&self.path).and_then(|()| save::write(path, text));
            let warn = |error| warnings.push(Message::from_fn(|lang| describe(&error, lang)));
            written
                .saying(save::failed(path))
                .map(|()| path.display().to_string())
                .map_err(warn)
                .ok()
        };
        let Run { verdict, case, .. } = &fault.run;
        let repeat = self
            .call
            .repeat(input, *verdict == Verdict::TimeLimit && case.is_large && !case.is_worst_case);
        let (input, expected) =
            (write(input, &fault.texts.input)?, write(expected, &fault.texts.expected)?);
        let log = Some(&*fault.log).filter(|log| !log.trim().is_empty());
        let [replay, stderr] =
            [(replay, page.as_deref().ok()), (stderr, log)].map(|(path, text)| {
                let written = text.and_then(|text| write(path, text));
                // An older page or log would be about another input.
                if written.is_none() {
                    let _ = fs::remove_file(path);
                }
                written
            });
        Some(Saved { input, expected, replay, stderr, repeat })
    }
}

/// A source beside or below the folder that holds `out` is named by its path from there, so
/// `week1/a.py` gets `week1/a-py`. Any other program gets a name with a hash in it.
fn folder_name(call: Call<'_>, out: &Path) -> PathBuf {
    let real = |path: &Path| {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        fs::canonicalize(&path).unwrap_or(path)
    };
    let Some(source) = call.path.map(real) else {
        return format!("command-{:08x}", hash(&call.name())).into();
    };
    // Without its dot, the folder is not taken for a source by `*.py`.
    let name = source.file_name().unwrap_or_default().to_string_lossy().replace('.', "-");
    let out = std::path::absolute(out).unwrap_or_default();
    match source.strip_prefix(real(out.parent().unwrap_or(&out))) {
        Ok(relative) => relative.with_file_name(name),
        Err(_) => format!("{name}-{:08x}", hash(&source.to_string_lossy())).into(),
    }
}
