//! Answering a text, which is all that a problem's binary needs.

use crate::layout::Reader;
use crate::words::error as text;
use crate::{Edition, Error, Info, Layout, Problem, Solved, Walked};

/// One edition as its binary sees it, without the generators, misreadings and views.
#[derive(Clone, Copy)]
pub struct Solver {
    /// The edition in words.
    pub info: &'static Info,
    pub(crate) run: fn(&Info, &str) -> Result<String, Error>,
    solve: fn(&Info, &str) -> Result<Solved, Error>,
    skip_input: fn(&mut Reader<'_>, Edition) -> Walked,
}

impl Solver {
    /// The edition that `info` describes, of the problem whose model is `P`.
    pub const fn new<P: Problem>(info: &'static Info) -> Self {
        let skip_input = |reader: &mut Reader<'_>, edition| P::Input::blank(edition).walk(reader);
        Self { info, run: crate::run::<P>, solve: solve::<P>, skip_input }
    }

    /// As [`AnyProblem::solve`](crate::AnyProblem::solve).
    ///
    /// # Errors
    /// If `text` has no answer.
    pub fn solve(&self, text: &str) -> Result<Solved, Error> {
        (self.solve)(self.info, text).map_err(|error| self.unless_of_several_cases(text, error))
    }

    /// Reads a number of cases, and then that many inputs. Each is added to `texts` once it is read.
    pub(crate) fn read_cases<'a>(&self, text: &'a str, texts: &mut Vec<&'a str>) -> Walked {
        let mut skip = |reader: &mut Reader<'_>| (self.skip_input)(reader, self.info.edition);
        Reader::new(text, self.info)?.read_cases(&mut skip, texts)
    }

    /// `error`, unless `text` starts with T. Then the number that it blames is not at fault.
    pub(crate) fn unless_of_several_cases(&self, text: &str, error: Error) -> Error {
        let starts_with_one_number = |text: &str| {
            text.trim_start().lines().next().is_some_and(|line| !line.trim().contains([' ', '\t']))
        };
        let mut texts = Vec::new();
        let read = self.read_cases(text, &mut texts);
        // Where the problem's own first line is one number too, a first case may be read by chance.
        let is_sure = read.is_ok() || !starts_with_one_number(self.info.example().input);
        if texts.is_empty() || !is_sure || !starts_with_one_number(text) {
            return error;
        }
        Error::new(text::STARTS_WITH_T).at(text, text.len() - text.trim_start().len())
    }
}

fn solve<P: Problem>(info: &Info, text: &str) -> Result<Solved, Error> {
    let mut reader = Reader::new(text, info)?;
    let input: P::Input = reader.read(info)?;
    let answer = P::solve(&input).map_err(|error| reader.place(error))?;
    let mut broken = reader.broken();
    input.guarantees(&answer, &mut broken);
    Ok(Solved { output: answer.to_string(), violations: broken.sentences })
}
