//! A report, with all else that showing it takes.

use check::{Report, Warning};
use judge::Verdict;
use problemkit::{AnyProblem, Lang, Message};

use crate::words::{site, warning};

/// Where a report is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// The command line.
    Terminal,
    /// It has no flags, so no sentence may name one.
    Site,
}

/// Shows one report to one reader.
#[derive(Clone, Copy)]
pub struct Presenter<'a> {
    /// What the program should solve.
    pub problem: &'a dyn AnyProblem,
    /// What was found.
    pub report: &'a Report,
    /// The reader's language.
    pub lang: Lang,
    /// The source's path, or the command.
    pub name: &'a str,
    /// Whether that is a path.
    pub is_source: bool,
    /// What was written for each fault.
    pub saved: &'a [Option<Saved>],
    /// The caller's own warnings, such as a file that could not be saved.
    pub warnings: &'a [Message],
    /// Where it is read.
    pub medium: Medium,
}

/// The paths of the files of one fault.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Saved {
    /// The failing input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The page.
    pub replay: Option<String>,
    /// The log.
    pub stderr: Option<String>,
    /// The command that runs this input again.
    pub repeat: String,
}

impl<'a> Presenter<'a> {
    /// For a terminal, and a source at the path `name` of which nothing has been saved.
    pub fn new(problem: &'a dyn AnyProblem, report: &'a Report, lang: Lang, name: &'a str) -> Self {
        let medium = Medium::Terminal;
        Self { problem, report, lang, name, is_source: true, saved: &[], warnings: &[], medium }
    }

    pub(crate) fn saved(&self, fault: usize) -> Option<&Saved> {
        self.saved.get(fault)?.as_ref()
    }

    /// The Korean verdicts are those that Korean judges show.
    pub(crate) fn verdict(&self, verdict: Option<Verdict>) -> &'static str {
        crate::Rows::verdict_name(verdict, self.lang)
    }

    pub(crate) fn all_warnings(&self) -> Vec<String> {
        let Self { lang, medium, .. } = *self;
        let sentence = |it: &Warning| match *it {
            Warning::Provisional => self.problem.info().caution(lang).unwrap_or_default().into(),
            Warning::ImportsItertools(line) => lang.say(warning::ImportsItertools { line }),
            Warning::Slow(ref slow, limit) => {
                let (origin, time) = (slow.origin, format!("{:.1}", slow.time.as_secs_f64()));
                if medium == Medium::Site {
                    lang.say(if slow.finished { site::SLOW } else { site::GIVEN_UP })
                } else if slow.finished {
                    lang.say(warning::Slow { origin, time, limit: limit.as_secs_f64() })
                } else {
                    lang.say(warning::GivenUp { origin, time })
                }
            }
            Warning::LeftOut(_) if medium == Medium::Site => lang.say(site::LEFT_OUT),
            Warning::LeftOut(count) => lang.say(warning::LeftOut {
                run: self.report.tally.run(),
                count,
                all: judge::DEFAULT_CASES,
            }),
            Warning::CannotConfine => lang.say(warning::CANNOT_CONFINE),
            Warning::ReachesOutside => lang.say(warning::REACHES_OUTSIDE),
        };
        self.report
            .warnings
            .iter()
            .map(sentence)
            .chain(self.warnings.iter().map(|it| lang.say(it)))
            .collect()
    }
}
