//! The report for a person, on one screen.

use judge::{Confidence, Failure, Run, Verdict};
use problemkit::console::printable;
use problemkit::{Lang, say};

use super::saved::Saved;
use super::{Checked, diagnosis, words};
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
    let title = lang.pick("Smallest failing input found", "찾은 반례 중 가장 작은 것");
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
    if is_unexplained && run.habit.is_some_and(|habit| habit.extra_lines > 0) {
        let advice = lang.pick(
            "Remove your debug prints, or send them to stderr, which is never judged.",
            "디버그 출력을 지우거나, 채점하지 않는 stderr로 보내세요.",
        );
        sections.push(paragraph("", advice));
    }
    if is_unexplained && is_plain_wrong_answer && checked.can_sanitize {
        let advice = lang.pick(
            "An index out of bounds can also give a wrong answer; --sanitize finds those.",
            "배열 범위를 벗어나도 오답이 날 수 있습니다. --sanitize로 확인해 보세요.",
        );
        sections.push(paragraph("", advice));
    }
    sections
}

fn stderr(checked: &Checked<'_>, run: &Run) -> String {
    let (title, log) = match &checked.sanitizer_log {
        Some(log) => (
            checked.lang.pick("Run again under the sanitizers", "새니타이저로 다시 실행한 결과"),
            log,
        ),
        None => ("stderr", &run.stderr),
    };
    if log.trim().is_empty() {
        return String::new();
    }
    format!("\n{BOLD}{title}{BOLD:#}\n{}", excerpt(&without_sanitizer_noise(log), 12, LOG_WIDTH))
}

/// The address sanitizer follows its finding and the stack with pages of memory maps.
fn without_sanitizer_noise(log: &str) -> String {
    let Some(start) = log.find("ERROR: AddressSanitizer") else { return log.to_owned() };
    let finding = log[start..].lines().take_while(|line| !line.trim().is_empty());
    let is_library_frame =
        |line: &&str| line.contains("__libc_start") || line.contains(" in _start");
    finding.filter(|line| !is_library_frame(line)).take(8).collect::<Vec<_>>().join("\n")
}

fn files(saved: &Saved, lang: Lang) -> String {
    let labels = lang.pick(["Saved", "Replay", "Repeat"], ["저장", "재생", "재실행"]);
    let values =
        [&saved.input.display().to_string(), &saved.replay.display().to_string(), &saved.repeat];
    let line = |(label, value): (&str, &String)| {
        format!("{BOLD}{}{BOLD:#}{}\n", padded(label, 8), printable(value))
    };
    labels.into_iter().zip(values).map(line).collect()
}
