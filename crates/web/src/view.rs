//! A result as the data that the page draws.

use anstyle::Reset;
use check::{Fault, Report, Scope};
use judge::{Confidence, Verdict};
use problemkit::{AnyProblem, Lang, Message, Text};
use replay::LineMark;
use report::layout::{BAD, BOLD, GOOD, NOTE, WIDTH, excerpt};
use report::{Block, Medium, Presenter, Section, Topic};
use serde_json::{Value, json};
use source::Language;
use study::Attempt;

use crate::browser::Obstacle;
use crate::words::{obstacle, request as text};

const MOST_LINES: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub problem: &'a dyn AnyProblem,
    pub lang: Lang,
    pub name: &'a str,
    pub time: u64,
}

impl View<'_> {
    /// A hint first, then with the misread rule, and then with the repair, as far as those are known.
    pub(crate) fn of_report(self, mut report: Report) -> Value {
        // A browser can only estimate a judge's time, and cannot measure memory.
        report.usage = None;
        let has_rule = |it: &Fault| !it.diagnosis.reading.is_empty() || it.wrong_state().is_some();
        let mut steps = Vec::new();
        if report.faults.iter().any(has_rule) {
            steps.push((report.clone().redacted(), Some("rule")));
        }
        if report.repair.is_some() {
            steps.push((report.clone().without_repair(), Some("repair")));
        }
        let counts = self.attempt(&report).is_some();
        let verdict = report.verdict_id();
        steps.push((report, None));
        let step = |(report, next): &(Report, Option<&str>)| self.step(report, *next, counts);
        json!({"verdict": verdict, "steps": steps.iter().map(step).collect::<Value>()})
    }

    fn attempt(self, report: &Report) -> Option<Attempt> {
        Attempt::of(self.problem, report, self.name, self.time)
    }

    fn step(self, report: &Report, next: Option<&str>, counts: bool) -> Value {
        let Self { problem, lang, name, .. } = self;
        let is_python = Language::of_file(name.as_ref()) == Some(Language::Python);
        let may_need_pypy = is_python && report.verdict() == Some(Verdict::TimeLimit);
        let warnings = &Vec::from_iter(may_need_pypy.then(|| Message::of(obstacle::NO_PYPY)));
        let shown = Presenter {
            warnings,
            medium: Medium::Site,
            ..Presenter::new(problem, report, lang, name)
        };
        let fault = |fault: &Fault| {
            let is_exact = fault.diagnosis.confidence == Confidence::Exact;
            let reading = fault.diagnosis.reading.iter().filter(|_| is_exact).map(|it| it.id);
            // The page of a large input takes seconds, so it is made when it is asked for.
            let is_quick = !fault.run.case.is_large && report.scope != Scope::Examples;
            let page = is_quick.then(|| shown.page(fault).ok()).flatten();
            json!({"input": fault.texts.input, "reading": reading.collect::<Value>(), "page": page})
        };
        let mark = |(line, mark)| json!({"line": line, "isNear": mark == LineMark::Near});
        json!({
            "sections": sections(&shown.sections()),
            "marks": shown.marks().into_iter().map(mark).collect::<Value>(),
            "faults": report.faults.iter().map(fault).collect::<Value>(),
            "attempt": self.attempt(report).filter(|_| counts),
            "next": next,
        })
    }

    pub(crate) fn of_obstacle(self, Obstacle { words, input, log }: &Obstacle) -> Value {
        let lines = [self.lang.say(words), self.lang.say(obstacle::INSTALL)];
        let faults =
            (!input.is_empty()).then(|| json!({"input": input, "reading": [], "page": null}));
        let logs = [(text::INPUT.get(self.lang), &**input), (obstacle::LOG.get(self.lang), log)];
        self.without_verdict(obstacle::TITLE, &lines, logs, faults.as_slice())
    }

    pub(crate) fn of_illegal_input(
        self,
        reason: &Message,
        [stdout, stderr]: [&str; 2],
        has_finished: bool,
    ) -> Value {
        let mut lines = vec![self.lang.say(reason)];
        lines.extend((!has_finished).then(|| self.lang.say(text::DID_NOT_FINISH)));
        self.without_verdict(text::ILLEGAL, &lines, [("stdout", stdout), ("stderr", stderr)], &[])
    }

    fn without_verdict(
        self,
        title: Text,
        lines: &[String],
        logs: [(&str, &str); 2],
        faults: &[Value],
    ) -> Value {
        let title = format!("{NOTE}{}{NOTE:#}", title.get(self.lang));
        let mut all = vec![(
            Topic::Verdict,
            [&[title], lines].concat().into_iter().map(Block::Line).collect(),
        )];
        for (title, log) in logs.into_iter().filter(|(_, log)| !log.trim().is_empty()) {
            let log = Block::Fixed(excerpt(log, MOST_LINES, 2 * WIDTH));
            all.push((Topic::Run, vec![Block::title(title), log]));
        }
        let step = json!({
            "sections": sections(&all), "marks": [], "faults": faults, "attempt": null, "next": null,
        });
        json!({"verdict": "none", "steps": [step]})
    }
}

fn sections(all: &[Section]) -> Value {
    let block = |block: &Block| match block {
        Block::Line(text) => json!({"kind": "text", "spans": spans(text.trim_start())}),
        Block::Paragraph(label, text) => {
            let label = label.trim_start();
            let (kind, label) = if label == "- " { ("item", "") } else { ("text", label) };
            json!({"kind": kind, "spans": spans(&format!("{label}{text}"))})
        }
        Block::Fixed(lines) => json!({"kind": "fixed", "spans": spans(lines)}),
        Block::Columns(headings, rows) => {
            let side = |at: usize| {
                let lines: String = rows.iter().flat_map(|row| [&row[at], "\n"]).collect();
                json!({"heading": headings[at], "spans": spans(&lines)})
            };
            json!({"kind": "columns", "sides": [side(0), side(1)]})
        }
    };
    let section = |(topic, blocks): &Section| json!({"topic": topic, "blocks": blocks.iter().map(block).collect::<Value>()});
    all.iter().map(section).collect()
}

/// Each piece of `text` with the name of its style. A report has escaped every other control code.
fn spans(text: &str) -> Value {
    let styles = [(GOOD, "good"), (BAD, "bad"), (NOTE, "note"), (BOLD, "bold")];
    let styles = styles.map(|(style, name)| (style.to_string(), name));
    let mut spans = Vec::new();
    for piece in text.split(&Reset.to_string()) {
        let (plain, rest) = piece.split_at(piece.find('\x1b').unwrap_or(piece.len()));
        let known =
            styles.iter().find_map(|(codes, name)| Some((rest.strip_prefix(codes)?, *name)));
        spans.extend([(plain, "plain"), known.unwrap_or((rest, "plain"))]);
    }
    spans.retain(|(text, _)| !text.is_empty());
    json!(spans)
}
