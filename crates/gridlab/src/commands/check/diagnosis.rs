//! The diagnosis in words.

use judge::{Clue, Confidence, Diagnosis, Unit};
use problemkit::{Lang, say};

use crate::screen::{BOLD, NOTE, does_and_asks, paragraph};

pub(super) fn text(diagnosis: &Diagnosis, lang: Lang) -> String {
    let Diagnosis { explained, failures, compared, .. } = diagnosis;
    let label = format!("{BOLD}{}{BOLD:#} ", lang.pick("Diagnosis:", "진단:"));
    let summary = match (diagnosis.confidence, diagnosis.reading.len()) {
        (Confidence::Exact, 1) => say!(
            lang,
            "over {compared} inputs, your program behaves exactly like this misreading.",
            "입력 {compared}개에서 프로그램이 다음 실수와 똑같이 동작합니다.",
        ),
        (Confidence::Exact, _) => say!(
            lang,
            "over {compared} inputs, your program behaves exactly like these two misreadings together.",
            "입력 {compared}개에서 프로그램이 다음 두 실수를 함께 한 것과 똑같이 동작합니다.",
        ),
        (Confidence::Resembles, _) => say!(
            lang,
            "only a guess. This misreading gives your output in {explained} of {failures} \
             failures, but is not the whole story.",
            "추측입니다. 실패 {failures}건 중 {explained}건이 다음 실수의 출력과 같지만, 이것만으로 다 \
             설명되지는 않습니다.",
        ),
        (Confidence::None, _) => {
            say!(lang, "no known misreading fits.", "알려진 실수 중에는 맞는 것이 없습니다.")
        }
    };
    let mut parts = vec![paragraph(&label, &summary)];
    for form in &diagnosis.reading {
        let (id, rule) = (form.misreading.id, form.misreading.rule);
        let rule = say!(lang, "rule {rule}", "규칙 {rule}");
        parts.push(format!(
            "  {NOTE}{id}{NOTE:#} ({rule})\n{}",
            does_and_asks(form.misreading, lang)
        ));
    }
    if !diagnosis.clues.is_empty() {
        parts.push(format!(
            "{BOLD}{}{BOLD:#}\n",
            lang.pick("Look at what happens when", "이런 상황을 살펴보세요")
        ));
    }
    for clue in &diagnosis.clues {
        parts.push(
            paragraph("  - ", clue.situation.text.get(lang))
                + &paragraph("    ", &counts(clue, lang)),
        );
    }
    parts.concat()
}

fn counts(clue: &Clue, lang: Lang) -> String {
    let Clue { failed_with, with, failed_without, without, .. } = *clue;
    let failures = failed_with + failed_without;
    let unit = match clue.unit {
        Unit::Input => lang.pick("inputs", "입력"),
        Unit::Turn => lang.pick("turns", "턴"),
    };
    let share = if failed_without == 0 {
        say!(lang, "all {failures} failures have this", "실패 {failures}건 모두 해당")
    } else {
        say!(
            lang,
            "{failed_with} of {failures} failures have this",
            "실패 {failures}건 중 {failed_with}건 해당"
        )
    };
    say!(
        lang,
        "{share}; {failed_with} of {with} {unit} with it fail, {failed_without} of {without} without",
        "{share}. 해당하는 {unit} {with}개 중 {failed_with}개, 나머지 {without}개 중 {failed_without}개 실패",
    )
}
