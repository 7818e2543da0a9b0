//! The report for a person, on one screen.

use judge::{Confidence, Failure, Run, Verdict};
use problemkit::console::printable;
use problemkit::{Lang, say};

use super::saved::Saved;
use super::{Checked, advice, diagnosis, sanitizers, words};
use crate::outputs::{excerpt, side_by_side};
use crate::screen::{BAD, BOLD, GOOD, NOTE, WIDTH, padded, paragraph};

/// Compilers and tracebacks write long lines whose ends matter.
const LOG_WIDTH: usize = 2 * WIDTH;

pub(super) fn compile_error(log: &str, lang: Lang) -> String {
    let verdict = lang.pick("Compile error", "컴파일 에러");
    format!("{BAD}{verdict}{BAD:#}\n\n{}", excerpt(log, 40, LOG_WIDTH))
}

pub(super) fn text(checked: &Checked<'_>) -> String {
    let mut sections = vec![headline(checked) + &own_inputs(checked)];
    if let Some(failure) = &checked.report.failure {
        sections.extend(failure_sections(checked, failure));
    }
    sections.extend(advice::next_step(checked).map(|advice| paragraph("", &advice)));
    let label = format!("{NOTE}{}{NOTE:#} ", checked.lang.pick("Warning:", "경고:"));
    sections
        .push(checked.warnings.iter().map(|text| paragraph(&label, &printable(text))).collect());
    sections.extend(checked.saved.as_ref().map(|saved| files(saved, checked.lang)));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn headline(checked: &Checked<'_>) -> String {
    let (tally, lang) = (&checked.report.tally, checked.lang);
    let (run, failed) = (tally.run(), tally.failed());
    let inputs = if run == 1 { "input" } else { "inputs" };
    let about = format!("({}, seed {})", checked.problem.info().id, checked.args.seed);
    let Some(failure) = &checked.report.failure else {
        let count = say!(lang, "{run} of {run} {inputs} passed", "입력 {run}개 모두 통과");
        return format!(
            "{GOOD}{}{GOOD:#}: {count} {about}\n",
            words::verdict(Verdict::Accepted, lang)
        );
    };
    let count = say!(lang, "{failed} of {run} {inputs} failed", "입력 {run}개 중 {failed}개 실패");
    let mut text =
        format!("{BAD}{}{BAD:#}: {count} {about}\n", words::verdict(failure.run.verdict, lang));
    let kinds = tally.verdicts.iter().filter(|(verdict, _)| **verdict != Verdict::Accepted);
    let kinds: Vec<_> =
        kinds.map(|(v, count)| format!("{}: {count}", words::verdict(*v, lang))).collect();
    if kinds.len() > 1 {
        text += &paragraph("  ", &kinds.join(", "));
    }
    text
}

fn own_inputs(checked: &Checked<'_>) -> String {
    let verdicts = checked.args.inputs.iter().zip(&checked.report.tally.own);
    let lines = verdicts.map(|(path, verdict)| {
        let unjudged = checked.lang.pick("Not judged", "채점하지 않음");
        let verdict = verdict.map_or(unjudged, |verdict| words::verdict(verdict, checked.lang));
        format!("  {}: {verdict}\n", printable(&path.display().to_string()))
    });
    lines.collect::<Vec<_>>().concat()
}

fn failure_sections(checked: &Checked<'_>, Failure { run, diagnosis }: &Failure) -> Vec<String> {
    let lang = checked.lang;
    let title = lang.pick("Smallest failing input found", "가장 작은 반례");
    let headings = lang.pick(["Expected", "Your output"], ["정답", "내 출력"]);
    let mut sections = vec![
        format!("{BOLD}{title}{BOLD:#}\n{}", excerpt(&run.case.input, 16, LOG_WIDTH)),
        side_by_side(headings, &run.case.expected, &run.actual),
        paragraph("", &words::what_went_wrong(checked, run)) + &stderr(checked, run),
    ];
    let is_unexplained = diagnosis.confidence == Confidence::None;
    let is_plain_wrong_answer = run.verdict == Verdict::WrongAnswer && run.habit.is_none();
    if is_plain_wrong_answer || !is_unexplained || !diagnosis.clues.is_empty() {
        sections.push(diagnosis::text(diagnosis, lang));
    }
    sections
}

fn stderr(checked: &Checked<'_>, run: &Run) -> String {
    let finding = sanitizers::finding(checked.sanitizer_log.as_ref().unwrap_or(&run.stderr));
    let (title, log) = match &finding {
        Some(finding) => {
            (checked.lang.pick("What the sanitizers found", "새니타이저가 찾은 원인"), finding)
        }
        None if run.stderr.trim().is_empty() => return String::new(),
        None => ("stderr", &run.stderr),
    };
    format!("\n{BOLD}{title}{BOLD:#}\n{}", excerpt(log, 12, LOG_WIDTH))
}

fn files(saved: &Saved, lang: Lang) -> String {
    let labels = lang.pick(["Saved", "Replay", "Repeat"], ["저장", "과정 보기", "다시 채점"]);
    let values =
        [&saved.input.display().to_string(), &saved.replay.display().to_string(), &saved.repeat];
    let line = |(label, value): (&str, &String)| {
        format!("{BOLD}{}{BOLD:#}{}\n", padded(label, lang.pick(8, 11)), printable(value))
    };
    labels.into_iter().zip(values).map(line).collect()
}
