//! The report for a person.

use std::iter;

use check::{Cause, Fault, Note, Scope, Texts, Usage};
use judge::{Ending, Verdict};
use problemkit::{Form, Text, printable};
use unicode_width::UnicodeWidthStr;

use crate::block::{Block, Section, Topic, for_terminal};
use crate::layout::{BAD, BOLD, GOOD, NOTE, WIDTH, columns, excerpt, padded};
use crate::presenter::{Presenter, Saved};
use crate::words::{headline, label, verdict};
use crate::{diagnosis, notes};

/// Compilers and tracebacks write long lines whose ends matter.
const LOG_WIDTH: usize = 2 * WIDTH;
const MOST_INPUT_LINES: usize = 30;

impl Presenter<'_> {
    /// The verdict and the first counter-example, which locating does not change.
    pub fn opening(&self) -> String {
        let sections = self.opening_sections();
        sections.iter().map(|it| for_terminal(&it.1)).collect::<Vec<_>>().join("\n")
    }

    /// All that [`opening`](Self::opening) has not said.
    pub fn rest(&self) -> String {
        let sections = self.other_sections();
        sections.iter().flat_map(|it| ["\n".to_owned(), for_terminal(&it.1)]).collect()
    }

    /// The whole report, for a page to lay out.
    pub fn sections(&self) -> Vec<Section> {
        [self.opening_sections(), self.other_sections()].concat()
    }

    fn opening_sections(&self) -> Vec<Section> {
        let mut sections = match &self.report.cause {
            Cause::DoesNotCompile(log) => vec![
                (Topic::Verdict, vec![Block::Line(format!("{BAD}{}{BAD:#}", self.verdict(None)))]),
                (Topic::Run, vec![Block::Fixed(excerpt(log, 40, LOG_WIDTH))]),
            ],
            _ => vec![(Topic::Verdict, [self.headline(), self.own_inputs()].concat())],
        };
        let notes = self.report.notes.iter().map(|it| self.note(it));
        sections.push((Topic::Notes, notes.collect()));
        sections.extend(self.report.faults.iter().take(1).flat_map(|it| self.failure(it)));
        for (Texts { input, expected, actual }, stderr) in &self.report.examples {
            let outputs = self.columns([label::EXPECTED, label::OUTPUT], expected, actual);
            let parts = [self.input(label::INPUT, input), outputs, log("stderr", stderr)];
            sections.extend(parts.map(|it| (Topic::Run, it)));
        }
        sections.retain(|section| !section.1.is_empty());
        sections
    }

    fn other_sections(&self) -> Vec<Section> {
        let (report, lang, mut sections) = (self.report, self.lang, Vec::new());
        for (index, fault) in report.faults.iter().enumerate() {
            if index > 0 {
                sections.push((Topic::Verdict, self.another_kind(&report.faults[0], fault)));
                sections.extend(self.failure(fault));
            }
            sections.push((Topic::Location, self.location(fault)));
            let repair = report.repair.as_ref().filter(|_| index == 0);
            let has_wrong_layout = report.tally.verdicts.contains_key(&Verdict::WrongLayout);
            sections.extend(repair.map(|it| (Topic::Repair, self.repair(it, has_wrong_layout))));
            sections.extend(self.saved(index).map(|it| (Topic::Advice, vec![self.files(it)])));
        }
        let warning = |it: &String| Block::labelled(NOTE, label::WARNING.get(lang), &printable(it));
        sections.push((Topic::Notes, self.all_warnings().iter().map(warning).collect()));
        let next = self.next_step().map(|it| Block::labelled(BOLD, label::NEXT.get(lang), &it));
        sections.push((Topic::Advice, Vec::from_iter(next)));
        sections.retain(|section| !section.1.is_empty());
        sections
    }

    fn headline(&self) -> Vec<Block> {
        let (report, lang) = (self.report, self.lang);
        let (tally, id, seed) = (&report.tally, self.problem.info().id, report.seed);
        let (run, failed, verdict) = (tally.run(), tally.failed(), self.verdict(report.verdict()));
        let about = match report.form {
            Some(Form::Exam) => lang.say(headline::AboutExam { id, seed }),
            _ => lang.say(headline::About { id, seed }),
        };
        let (style, count) = if report.faults.is_empty() {
            (GOOD, lang.say(headline::Passed { run }))
        } else {
            (BAD, lang.say(headline::Failed { failed, run }))
        };
        let mut lines = vec![Block::Line(format!("{style}{verdict}{style:#}: {count} {about}"))];
        let kinds = tally.verdicts.iter().filter(|(verdict, _)| **verdict != Verdict::Accepted);
        let kinds: Vec<_> =
            kinds.map(|(&it, count)| format!("{}: {count}", self.verdict(Some(it)))).collect();
        if kinds.len() > 1 {
            lines.push(Block::hanging("  ", &kinds.join(", ")));
        }
        let mut add = |sentence: String| lines.push(Block::Line(format!("  {sentence}")));
        if report.faults.is_empty() && tally.series_passed > 1 {
            add(lang.say(headline::SeriesPassed { count: tally.series_passed }));
        }
        if let Some(wrong) = report.faults.iter().find(|it| is_truly_wrong(it))
            && !report.habit.is_empty()
            && run > 1
        {
            add(lang.say(headline::StillWrong { count: wrong.count }));
        }
        if let Some(Usage { cpu, memory_bytes, limits }) = report.usage {
            let (seconds, time_limit) =
                (format!("{:.2}", cpu.as_secs_f64()), limits.cpu.as_millis() as f64 / 1e3);
            let (megabytes, memory_limit) =
                (memory_bytes.div_ceil(1 << 20), limits.memory_bytes >> 20);
            add(lang.say(headline::Usage { seconds, time_limit, megabytes, memory_limit }));
        } else if tally.left_out > 0 {
            add(lang.say(headline::CutShort { count: tally.left_out }));
        }
        if tally.is_incomplete && !report.faults.is_empty() {
            add(lang.say(headline::INCOMPLETE));
        }
        lines
    }

    fn another_kind(&self, first: &Fault, other: &Fault) -> Vec<Block> {
        let title =
            self.lang.say(headline::AnotherKind { verdict: self.verdict(Some(other.run.verdict)) });
        // A program that plays the wrong game can, for example, run off the end of a list.
        let may_follow = is_truly_wrong(first) && other.run.verdict == Verdict::RuntimeError;
        let caution =
            may_follow.then(|| format!("  {}", self.lang.say(headline::CRASH_MAY_FOLLOW)));
        [format!("{BAD}{title}{BAD:#}")].into_iter().chain(caution).map(Block::Line).collect()
    }

    fn own_inputs(&self) -> Vec<Block> {
        let (report, lang) = (self.report, self.lang);
        let fails_together = report.faults.iter().any(|it| it.cases_together.is_some());
        let line = |(name, verdict): &(String, Option<Verdict>)| {
            let verdict = match verdict {
                None => verdict::NOT_JUDGED.get(lang),
                Some(Verdict::Accepted) if fails_together => verdict::PASSES_ALONE.get(lang),
                _ => self.verdict(*verdict),
            };
            let name = if report.scope == Scope::Examples {
                lang.say(headline::Example { number: name })
            } else {
                printable(name)
            };
            Block::Line(format!("  {name}: {verdict}"))
        };
        report.own.iter().map(line).collect()
    }

    fn note(&self, note: &Note) -> Block {
        let place = note.line.map(|line| self.place(line) + ": ");
        let message = notes::message(note, self.problem.info(), self.lang, self.medium);
        let text = place.unwrap_or_default() + &message;
        Block::labelled(NOTE, label::NOTE.get(self.lang), &printable(&text))
    }

    fn input(&self, title: Text, input: &str) -> Vec<Block> {
        titled(title.get(self.lang), excerpt(input, MOST_INPUT_LINES, LOG_WIDTH))
    }

    fn columns(&self, headings: [Text; 2], left: &str, right: &str) -> Vec<Block> {
        vec![columns(headings.map(|it| it.get(self.lang)), left, right)]
    }

    fn failure(&self, fault: &Fault) -> Vec<Section> {
        let (report, lang, run) = (self.report, self.lang, &fault.run);
        let title = match fault.other_run {
            Some(_) => label::TWO_RESULTS,
            None if report.scope == Scope::Examples => label::INPUT,
            None => label::SMALLEST,
        };
        let mut sections = vec![self.input(title, &fault.texts.input), self.outputs(fault)];
        let other =
            fault.other_run.as_ref().filter(|it| [it.ending, run.ending] == [Ending::Finished; 2]);
        sections.extend(
            other.map(|it| {
                self.columns([label::ONE_RUN, label::ANOTHER_RUN], &run.answer, &it.answer)
            }),
        );
        sections.push(vec![Block::plain(&self.what_went_wrong(fault))]);
        let found = fault.finding.as_ref().map_or("", |finding| &finding.summary);
        sections.push(log("stderr", fault.own_stderr()));
        sections.push(log(label::SANITIZERS.get(lang), found));
        let mut sections: Vec<_> = sections.into_iter().map(|it| (Topic::Run, it)).collect();

        // "No known misreading fits" would only distract from a cause that is known.
        let has_other_cause = report.cause.is_outside_the_rules()
            || matches!(report.cause, Cause::InputNotRead)
            || report.scope == Scope::Examples
            || fault.finding.is_some()
            || fault.other_run.is_some()
            || fault.is_silent
            || !run.has_fault();
        let found = &fault.diagnosis;
        if report.is_hint {
            sections.push((Topic::Diagnosis, diagnosis::clues(&found.clues, lang)));
        } else if !(found.reading.is_empty() && found.clues.is_empty() && has_other_cause) {
            sections.push((Topic::Diagnosis, diagnosis::whole(fault, lang)));
        }
        sections
    }

    fn outputs(&self, Fault { run, texts, cases_together, .. }: &Fault) -> Vec<Block> {
        if run.verdict == Verdict::WrongLayout {
            let visible = |line: &str| line.trim_end().replace(' ', "·").replace('\t', "→") + "\n";
            let [expected, actual] = [&texts.expected, &texts.actual]
                .map(|it| it.lines().map(visible).collect::<String>());
            return self.columns([label::EXPECTED, label::OUTPUT], &expected, &actual);
        }
        let heading = match run.ending {
            Ending::Finished if run.hides_habit() => label::CLEANED_OUTPUT,
            Ending::Finished => label::OUTPUT,
            _ if texts.actual.trim().is_empty() => {
                return titled(label::EXPECTED.get(self.lang), excerpt(&texts.expected, 8, WIDTH));
            }
            _ => label::CUT_OUTPUT,
        };
        // The answer is laid out as ours is, so that only true differences are marked.
        let form = self.report.form.unwrap_or_default();
        let is_plain = run.hides_habit() || texts.actual.starts_with("#1") || form == Form::Single;
        let actual = match cases_together {
            None if is_plain => form.output(iter::once(run.shown_output())),
            _ => texts.actual.clone(),
        };
        self.columns([label::EXPECTED, heading], &texts.expected, &actual)
    }

    fn files(&self, saved: &Saved) -> Block {
        let [input, replay, repeat] =
            [label::SAVED, label::REPLAY, label::REPEAT].map(|it| it.get(self.lang));
        let lines = [
            (input, Some(&saved.input)),
            (replay, saved.replay.as_ref()),
            ("stderr", saved.stderr.as_ref()),
            (repeat, Some(&saved.repeat)),
        ];
        let width = lines.iter().map(|(label, _)| label.width()).fold(0, usize::max) + 2;
        let line = |(label, value): (&str, Option<&String>)| {
            Some(format!("{BOLD}{}{BOLD:#}{}\n", padded(label, width), printable(value?)))
        };
        Block::Fixed(lines.into_iter().filter_map(line).collect())
    }
}

fn titled(title: &str, lines: String) -> Vec<Block> {
    vec![Block::title(title), Block::Fixed(lines)]
}

/// It is empty if the log is.
fn log(title: &str, log: &str) -> Vec<Block> {
    if log.trim().is_empty() { Vec::new() } else { titled(title, excerpt(log, 12, LOG_WIDTH)) }
}

fn is_truly_wrong(fault: &Fault) -> bool {
    fault.run.verdict == Verdict::WrongAnswer && !fault.run.is_right_but_for_habit()
}
