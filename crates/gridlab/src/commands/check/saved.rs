//! The counter-example on disk: a plain `.in` and `.out` pair, and its replay.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use judge::{Confidence, Failure, first_difference};
use problemkit::{AnyProblem, Case, Lang, read_input};

use super::Args;

const INPUT: &str = "counterexample.in";

/// One problem's folder under `--out`.
pub(super) struct Folder(PathBuf);

/// What was written.
pub(super) struct Saved {
    pub(super) input: PathBuf,
    pub(super) expected: PathBuf,
    pub(super) replay: PathBuf,
    /// The command that runs this input again.
    pub(super) repeat: String,
}

impl Folder {
    pub(super) fn new(out: &Path, problem: &dyn AnyProblem) -> Self {
        Self(out.join(problem.info().id))
    }

    pub(super) fn load(&self, problem: &dyn AnyProblem) -> anyhow::Result<Option<Case>> {
        let path = self.0.join(INPUT);
        if !path.exists() {
            return Ok(None);
        }
        let source = read_input(Some(&path), problem.info())?;
        Ok(Some(problem.case(&source.text).context(source.name)?))
    }

    pub(super) fn save(
        &self,
        problem: &dyn AnyProblem,
        args: &Args,
        Failure { run, diagnosis }: &Failure,
        lang: Lang,
    ) -> anyhow::Result<Saved> {
        let (input, expected) = (&run.case.input, &run.case.expected);
        let difference = first_difference(problem, expected, &run.actual);
        let shown = replay::Failure {
            program_name: &args.program_name(),
            input,
            expected,
            actual: &run.actual,
            reading: if diagnosis.confidence == Confidence::Exact {
                &diagnosis.reading
            } else {
                &[]
            },
            first_wrong_turn: difference.and_then(|difference| difference.field.turn),
        };
        let input = self.write(INPUT, input)?;
        Ok(Saved {
            expected: self.write("counterexample.out", expected)?,
            replay: self.write("replay.html", &replay::check_page(problem, &shown, lang)?)?,
            repeat: args.repeat(problem.info().id, &input, lang),
            input,
        })
    }

    fn write(&self, name: &str, text: &str) -> anyhow::Result<PathBuf> {
        let path = self.0.join(name);
        let written = fs::create_dir_all(&self.0).and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("cannot save {}", path.display()))?;
        Ok(path)
    }
}
