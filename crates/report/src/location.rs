//! The place of a fault, and its repair, in words.

use check::Fault;
use judge::Confidence;
use locator::{Array, Edit, LastWrite, Location, Origin, Repair, Sign, Span, State};
use problemkit::{Lang, printable};

use crate::block::Block;
use crate::layout::{BAD, BOLD, GOOD, WIDTH, clipped};
use crate::presenter::Presenter;
use crate::words::location as text;
use crate::wrong_state;

impl Presenter<'_> {
    /// A line of the source as `path:line`, which editors can open.
    pub(crate) fn place(&self, line: u32) -> String {
        if self.is_source {
            format!("{}:{line}", printable(self.name))
        } else {
            self.lang.say(text::Line { line })
        }
    }

    pub(crate) fn location(&self, fault: &Fault) -> Vec<Block> {
        let Some(location) = &fault.location else { return Vec::new() };
        let (lang, mut parts) = (self.lang, Vec::new());
        parts.extend(self.sign(location).iter().map(|it| Block::plain(it)));
        parts.extend(location.state.iter().flat_map(|it| self.state(it, fault)));
        // The repair names its own lines.
        if let Some(Span { first_line, last_line, functions }) =
            location.span.as_ref().filter(|_| self.report.repair.is_none())
        {
            let names = functions.iter().map(|name| printable(name) + "(), ");
            let lines: String = names
                .chain([lang.say(text::Lines { place: self.place(*first_line), last_line })])
                .collect();
            parts.push(Block::hanging(&(lang.say(text::READ_FIRST) + " "), &lines));
        }
        let title = parts.first().map(|_| Block::title(text::TITLE.get(lang)));
        title.into_iter().chain(parts).collect()
    }

    /// What happens at the line, and where its bad value comes from.
    pub(crate) fn sign(
        &self,
        Location { line, sign, origin, array, .. }: &Location,
    ) -> Vec<String> {
        let (lang, place) = (self.lang, self.place(*line));
        let what = match sign {
            Sign::Crash => lang.say(text::Crash { place }),
            Sign::Sanitizer => lang.say(text::Sanitizer { place }),
            Sign::Loop => lang.say(text::EndlessLoop { place }),
            Sign::Busy => lang.say(text::Busy { place }),
            Sign::WrongState | Sign::Repair | Sign::Lines => return Vec::new(),
        };
        let origin = origin.as_ref().map(|Origin { variable, value, line }| {
            let (variable, place) = (printable(variable), self.place(*line));
            match value {
                Some(value) => lang.say(text::BadIndex { variable, value, place }),
                None => lang.say(text::NoValue { variable, place }),
            }
        });
        let array = array.as_ref().map(|Array { variable, length, line }| {
            lang.say(text::ShortArray {
                variable: printable(variable),
                length,
                place: self.place(*line),
            })
        });
        [what].into_iter().chain(origin).chain(array).collect()
    }

    fn state(&self, state: &State, Fault { diagnosis, .. }: &Fault) -> Vec<Block> {
        let lang = self.lang;
        // A misreading has already quoted its rule, and a hint quotes none.
        let number = state
            .now
            .fact
            .phase
            .rule
            .filter(|_| diagnosis.reading.is_empty() && !self.report.is_hint);
        let rule = number.map(|number| {
            Block::hanging(
                &(lang.say(text::Rule { number }) + " "),
                self.problem.info().rules[number - 1].get(lang),
            )
        });
        let unseen = (diagnosis.confidence != Confidence::Exact).then(|| unseen(state, lang));
        let mut blocks = vec![Block::plain(&self.wrong_state(state))];
        blocks.extend(wrong_state::tables(state, lang));
        blocks.extend(self.last_write(state).map(|it| Block::plain(&it)));
        blocks.extend(rule.into_iter().chain(unseen.flatten()));
        blocks
    }

    pub(crate) fn last_write(&self, state: &State) -> Option<String> {
        let (entry, write) =
            state.write.as_ref().map(|(entry, write)| (printable(entry), write))?;
        Some(match write {
            LastWrite::NotInThisStep => self.lang.say(text::NotWritten { entry }),
            LastWrite::At(line, values) if values.is_empty() => {
                self.lang.say(text::Written { entry, place: self.place(*line) })
            }
            LastWrite::At(line, values) => {
                let values: Vec<String> = values
                    .iter()
                    .map(|(name, value)| format!("`{}` = {value}", printable(name)))
                    .collect();
                self.lang.say(text::WrittenWith {
                    entry,
                    place: self.place(*line),
                    values: values.join(", "),
                })
            }
        })
    }

    pub(crate) fn repair(
        &self,
        Repair { edits, inputs }: &Repair,
        has_wrong_layout: bool,
    ) -> Vec<Block> {
        let (lang, place) = (self.lang, self.place(edits[0].line));
        let claim = if has_wrong_layout {
            lang.say(text::RepairClaimButLayout { inputs, place })
        } else {
            lang.say(text::RepairClaim { inputs, place })
        };
        let changes = Block::Fixed(edits.iter().map(diff).collect());
        vec![Block::labelled(BOLD, text::REPAIR.get(lang), &claim), changes]
    }
}

fn unseen(state: &State, lang: Lang) -> Option<Block> {
    let steps =
        state.unseen.iter().filter_map(|it| Some(text::Step { name: it.name, rule: it.rule? }));
    let steps: Vec<_> = steps.collect();
    (!steps.is_empty()).then(|| Block::plain(&lang.say(text::Unseen { steps })))
}

/// The lines of an edit, each with its mark. A line that stays has a space.
pub(crate) fn marked_lines(Edit { before, after, .. }: &Edit) -> Vec<(char, &str)> {
    let stays = after.iter().position(|it| it == before);
    let new = after
        .iter()
        .enumerate()
        .map(|(at, it)| (if Some(at) == stays { ' ' } else { '+' }, it.as_str()));
    stays.is_none().then_some(('-', before.as_str())).into_iter().chain(new).collect()
}

fn diff(edit: &Edit) -> String {
    let lines = marked_lines(edit).into_iter().enumerate().map(|(at, (mark, code))| {
        let style = match mark {
            '-' => BAD,
            '+' => GOOD,
            _ => anstyle::Style::new(),
        };
        let is_numbered = mark != '+' || (at == 1 && !edit.after.contains(&edit.before));
        let number = if is_numbered { edit.line.to_string() } else { String::new() };
        format!("{style}{number:>5} {mark} {}{style:#}\n", clipped(code, 4 * WIDTH))
    });
    lines.collect::<Vec<_>>().concat()
}
