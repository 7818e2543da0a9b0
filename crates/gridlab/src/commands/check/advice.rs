//! What to try next, where the trouble is not a rule of the problem.

use judge::{Confidence, Failure, Verdict};
use problemkit::say;

use super::Checked;

pub(super) fn next_step(checked: &Checked<'_>) -> Option<String> {
    let (lang, tally) = (checked.lang, &checked.report.tally);
    let Some(Failure { run, diagnosis }) = &checked.report.failure else {
        return (checked.args.cases() == 0).then(|| {
            say!(
                lang,
                "Nothing else was run. Check again without --cases 0 before you submit.",
                "다른 입력은 실행하지 않았습니다. 제출하기 전에 --cases 0을 빼고 다시 채점하세요.",
            )
        });
    };
    let always_fails = tally.failed() == tally.run() && tally.run() > 1;
    let (en, ko) = match (run.verdict, run.habit) {
        _ if diagnosis.confidence != Confidence::None => return None,
        (_, Some(habit)) if habit.extra_lines > 0 => (
            "Remove your debug prints, or send them to stderr, which is never judged.",
            "디버그 출력을 지우거나, 채점하지 않는 stderr로 보내세요.",
        ),
        (Verdict::RuntimeError, _) if always_fails => (
            "Every input failed, so look at how you read it. There is no line with a test count T, \
             and the input is on stdin and in input.txt.",
            "모든 입력에서 실패했으니 입력을 읽는 부분부터 확인하세요. 테스트 케이스 수 T를 주는 줄은 \
             없고, 입력은 표준 입력과 input.txt로 주어집니다.",
        ),
        (Verdict::WrongAnswer, None) if always_fails && run.actual.trim().is_empty() => (
            "Your program printed nothing. Is the file saved, and is its main function called?",
            "아무것도 출력하지 않았습니다. 파일을 저장했는지, main 함수를 호출했는지 확인하세요.",
        ),
        (Verdict::WrongAnswer, None) if checked.can_sanitize => (
            "An index out of bounds can also give a wrong answer; --sanitize finds those.",
            "배열 범위를 벗어나도 오답이 날 수 있습니다. --sanitize로 확인해 보세요.",
        ),
        _ => return None,
    };
    Some(lang.pick(en, ko).to_owned())
}
