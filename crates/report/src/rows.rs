//! The report on several sources: a row for each, printed as soon as it is known.

use anstyle::Style;
use check::{Cause, Fault, Note, Scope, Warning};
use judge::{Confidence, Verdict};
use locator::{Location, Sign};
use problemkit::{Lang, printable};
use unicode_width::UnicodeWidthStr;

use crate::layout::{BAD, BOLD, GOOD, NOTE, clipped, padded};
use crate::notes;
use crate::presenter::Presenter;
use crate::words::{row as text, verdict};

const COUNT_WIDTH: usize = 9;
const CAUSE_WIDTH: usize = 70;

/// The columns of the table.
#[derive(Debug)]
pub struct Rows {
    lang: Lang,
    /// `None` if the sources solve several, which a column then names.
    problem: Option<&'static str>,
    problem_width: usize,
    name_width: usize,
    total: usize,
}

impl Rows {
    /// For these sources, each a name and the id of its problem.
    pub fn new(sources: &[(String, &'static str)], lang: Lang) -> Self {
        let widths = sources.iter().map(|(name, _)| printable(name).width());
        let ids = || sources.iter().map(|(_, id)| *id);
        Self {
            lang,
            problem: ids().next().filter(|&first| ids().all(|id| id == first)),
            problem_width: ids().map(str::len).fold(text::PROBLEM.en.len(), usize::max) + 2,
            name_width: widths.fold(text::SOURCE.en.len(), usize::max) + 2,
            total: sources.len(),
        }
    }

    /// The names of the columns.
    pub fn heading(&self) -> String {
        let names = [text::SOURCE, text::PROBLEM, text::VERDICT, text::FAILED, text::DIAGNOSIS];
        let line = self.line(Style::new(), names.map(|it| it.get(self.lang)));
        format!("{BOLD}{}{BOLD:#}\n", line.trim_end())
    }

    /// The row of a source that was checked.
    pub fn row(&self, shown: &Presenter<'_>) -> String {
        let (verdict, tally) = (shown.report.verdict(), &shown.report.tally);
        let style = if verdict == Some(Verdict::Accepted) { GOOD } else { BAD };
        let count =
            verdict.map(|_| format!("{}/{}", tally.failed(), tally.run())).unwrap_or_default();
        let (id, diagnosis) = (shown.problem.info().id, summary(shown).join("; "));
        self.line(style, [shown.name, id, shown.verdict(verdict), &count, &diagnosis])
    }

    /// The row of a source that could not be checked.
    pub fn unchecked(&self, name: &str, problem: &str, reason: &str) -> String {
        self.line(NOTE, [name, problem, text::NOT_CHECKED.get(self.lang), "", reason])
    }

    /// The row of a source that there was no reason to check, with a `status` for its verdict.
    pub fn passed_over(&self, name: &str, problem: &str, status: &str) -> String {
        self.line(Style::new(), [name, problem, status, "", ""]).trim_end().to_owned() + "\n"
    }

    /// The verdict and the diagnosis of a row, for a table with other columns.
    pub fn outcome(shown: &Presenter<'_>) -> String {
        let verdict = shown.verdict(shown.report.verdict());
        match &*summary(shown).join("; ") {
            "" => verdict.to_owned(),
            diagnosis => format!("{verdict}: {diagnosis}"),
        }
    }

    /// A verdict in words, without a report. `None` is a compile error.
    pub fn verdict_name(verdict: Option<Verdict>, lang: Lang) -> &'static str {
        let text = match verdict {
            None => verdict::COMPILE_ERROR,
            Some(Verdict::Accepted) => verdict::ACCEPTED,
            Some(Verdict::WrongAnswer) => verdict::WRONG_ANSWER,
            Some(Verdict::WrongLayout) => verdict::WRONG_LAYOUT,
            Some(Verdict::RuntimeError) => verdict::RUNTIME_ERROR,
            Some(Verdict::TimeLimit) => verdict::TIME_LIMIT,
            Some(Verdict::MemoryLimit) => verdict::MEMORY_LIMIT,
            Some(Verdict::OutputLimit) => verdict::OUTPUT_LIMIT,
        };
        text.get(lang)
    }

    /// What follows the last row.
    pub fn ending(&self, accepted: usize) -> String {
        let problem = self.problem.map(|id| format!("{id} ")).unwrap_or_default();
        format!("\n{}\n", self.lang.say(text::Ending { accepted, total: self.total, problem }))
    }

    fn line(&self, style: Style, [name, problem, verdict, count, diagnosis]: [&str; 5]) -> String {
        let name = padded(&printable(name), self.name_width);
        let problem = if self.problem.is_none() {
            padded(problem, self.problem_width)
        } else {
            String::new()
        };
        let longest =
            [verdict::MEMORY_LIMIT, verdict::WRONG_LAYOUT].map(|it| it.get(self.lang).width());
        let verdict = padded(verdict, longest[0].max(longest[1]) + 2);
        let rest = padded(&format!("{count} "), COUNT_WIDTH) + &printable(diagnosis);
        format!("{name}{problem}{style}{verdict}{style:#}{}\n", rest.trim_end())
    }
}

fn summary(shown: &Presenter<'_>) -> Vec<String> {
    let (report, lang, mut parts) = (shown.report, shown.lang, Vec::new());
    for (index, fault) in report.faults.iter().enumerate() {
        let verdict = shown.verdict(Some(fault.run.verdict));
        let was_diagnosed = fault.run.verdict == Verdict::WrongAnswer
            && report.notes.is_empty()
            && !(report.is_hint || report.scope == Scope::Examples);
        parts.extend(match (index, cause(fault, lang)) {
            (0, cause) => cause.or_else(|| was_diagnosed.then(|| lang.say(text::NO_MISREADING))),
            (_, None) => Some(lang.say(text::Also { verdict })),
            (_, Some(cause)) => Some(lang.say(text::AlsoBecause { verdict, cause })),
        });
    }
    let repair = report.repair.as_ref().map(|it| lang.say(text::Repair { line: it.edits[0].line }));
    let place = |Location { line, sign, span, .. }: &Location| match span {
        Some(span) if matches!(sign, Sign::WrongState | Sign::Lines) => {
            lang.say(text::ReadLines { first_line: span.first_line, last_line: span.last_line })
        }
        _ => lang.say(text::AtLine { line }),
    };
    parts.extend(repair.or_else(|| report.faults.first()?.location.as_ref().map(place)));
    parts.extend(report.notes.iter().map(|note| what_was_seen(note, shown)));
    parts.dedup();
    if let Cause::DoesNotCompile(log) = &report.cause {
        let error = log.lines().find(|line| line.contains("rror") && report.notes.is_empty());
        parts.extend(error.map(|it| clipped(it, CAUSE_WIDTH)));
    }
    let slow = report.warnings.iter().filter(|it| matches!(it, Warning::Slow(..))).count();
    parts.extend((slow > 0).then(|| lang.say(text::SLOW)));
    parts.extend((shown.all_warnings().len() > slow).then(|| lang.say(text::WARNING)));
    parts
}

/// The first sentence of a note. The others say what to do.
fn what_was_seen(note: &Note, shown: &Presenter<'_>) -> String {
    let message =
        notes::message(note, shown.problem.info(), shown.lang, shown.medium).replace('\n', " ");
    message.split(". ").next().unwrap_or_default().trim_end_matches('.').to_owned()
}

/// The best that is known about the cause of a fault, in a few words.
fn cause(Fault { run, diagnosis, finding, .. }: &Fault, lang: Lang) -> Option<String> {
    let mistakes = diagnosis.reading.iter().map(|it| it.does.get(lang).trim_end_matches('.'));
    let mistakes = mistakes.collect::<Vec<_>>().join("; ");
    let found = finding.as_ref().and_then(|finding| finding.summary.lines().next());
    let exception = check::exception(&run.stderr).filter(|_| run.verdict == Verdict::RuntimeError);
    let situation = diagnosis.clues.first().map(|clue| clue.situation.text);
    match (diagnosis.confidence, found.or(exception)) {
        (Confidence::Exact, _) => Some(mistakes),
        (_, Some(error)) => Some(clipped(error, CAUSE_WIDTH)),
        (Confidence::Resembles, _) => Some(lang.say(text::Perhaps { mistakes })),
        (Confidence::None, _) => situation.map(|situation| lang.say(text::When { situation })),
    }
}
