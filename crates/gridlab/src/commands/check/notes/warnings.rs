//! Notes from a C or C++ compiler's warnings.
//!
//! Right programs get warnings too. So a warning is tested in another build of the
//! program, where that is possible, before it becomes a note.

use judge::{Confidence, Failure, same_tokens};
use problemkit::{Lang, say};
use runner::{BuildOptions, Ending, Fill, Limits, Program, Warning, WarningKind};

use super::note::{Note, NoteKind};
use crate::commands::check::delivery::Delivery;
use crate::commands::check::sanitizers::Finding;
use crate::commands::check::subject::Request;

const MOST_OF_A_KIND: usize = 3;
/// An accepted program is tried on this many inputs with garbage in its variables.
const INPUTS_TRIED: usize = 40;

/// What is known about a program besides its warnings.
pub(crate) struct Evidence<'a> {
    pub(crate) request: Request<'a>,
    pub(crate) program: &'a Program,
    pub(crate) delivery: &'a Delivery,
    pub(crate) limits: Limits,
    pub(crate) failures: Vec<&'a Failure>,
    /// What the sanitizers found on the failing inputs. It is `None` if they could not be run.
    pub(crate) findings: Option<Vec<&'a Finding>>,
}

impl Evidence<'_> {
    pub(crate) fn notes(&self) -> Vec<Note> {
        let headers = self.warnings(WarningKind::MissingHeader);
        let warnings = [headers, self.missing_returns(), self.uninitialized()];
        let first_few = warnings.into_iter().flat_map(|all| all.into_iter().take(MOST_OF_A_KIND));
        first_few.map(|warning| note(&warning, self.request.lang)).collect()
    }

    fn warnings(&self, kind: WarningKind) -> Vec<Warning> {
        let of_kind = self.program.warnings().iter().filter(|warning| warning.kind == kind);
        let mut warnings: Vec<Warning> = of_kind.cloned().collect();
        warnings.sort_by_key(|warning| (warning.line, warning.name.clone(), !warning.is_certain));
        warnings.dedup_by_key(|warning| (warning.line, warning.name.clone()));
        warnings
    }

    /// Whether the program fails for a reason that neither a misreading nor a habit explains.
    fn has_unexplained_failure(&self) -> bool {
        self.failures.iter().any(|Failure { run, diagnosis, .. }| {
            diagnosis.confidence != Confidence::Exact && !run.is_right_but_for_habit()
        })
    }

    fn missing_returns(&self) -> Vec<Warning> {
        let mut warnings = self.warnings(WarningKind::MissingReturn);
        let findings = self.findings.as_deref().unwrap_or_default();
        if let Some(finding) = findings.iter().find(|finding| finding.is_missing_return()) {
            // The sanitizers name the function's first line, and the compiler its last.
            let reached = warnings.iter().find(|warning| Some(warning.line) >= finding.line);
            if let Some(reached) = reached {
                return vec![Warning { is_certain: true, ..reached.clone() }];
            }
        }
        // In C it is legal unless the value is used, and the sanitizers do not look for it.
        let is_cpp = self.program.language() == Some("C++");
        let is_possible = self.has_unexplained_failure() && !(is_cpp && self.findings.is_some());
        warnings.retain(|warning| is_possible || (is_cpp && warning.is_certain));
        warnings
    }

    fn uninitialized(&self) -> Vec<Warning> {
        // After optimising, GCC says even "is used uninitialized" of right programs.
        let warnings = self.warnings(WarningKind::Uninitialized);
        if !warnings.is_empty() && self.first_values_may_matter() { warnings } else { Vec::new() }
    }

    /// Whether the program's results change with the values that its variables start with.
    fn first_values_may_matter(&self) -> bool {
        let build = |fill| {
            let options = BuildOptions { fill_locals: Some(fill), ..BuildOptions::default() };
            self.request.subject.build(options).ok()
        };
        // The output, or `None` if the program does not finish.
        let output = |program: &Program, input: &str| {
            let outcome = self.delivery.run(program, input, &self.limits).ok()?;
            (outcome.ending == Ending::Finished)
                .then(|| String::from_utf8_lossy(&outcome.stdout).into_owned())
        };
        let Some(garbage) = build(Fill::Garbage) else { return self.has_unexplained_failure() };
        if self.failures.is_empty() {
            let cases = judge::plan(self.request.problem, self.request.args.seed);
            return cases.take(INPUTS_TRIED).filter(|case| !case.is_large).any(|case| {
                output(&garbage, &case.input).is_none_or(|it| !same_tokens(&case.expected, &it))
            });
        }
        let Some(zero) = build(Fill::Zero) else { return self.has_unexplained_failure() };
        self.failures.iter().any(|Failure { run, .. }| {
            output(&garbage, &run.case.input) != output(&zero, &run.case.input)
        })
    }
}

fn note(warning: &Warning, lang: Lang) -> Note {
    let name = warning.name.as_ref().map(|name| format!(" `{name}`")).unwrap_or_default();
    let (kind, message) = match (warning.kind, warning.is_certain) {
        (WarningKind::MissingHeader, _) => (
            NoteKind::NotPortable,
            say!(
                lang,
                "Add `#include <{header}>`. Only some compilers build your source without it, so it was checked with that line added.",
                "`#include <{header}>` 줄을 넣으세요. 이 줄이 없으면 일부 컴파일러에서만 빌드되므로 넣은 채로 검사했습니다.",
                header = warning.name.as_deref().unwrap_or_default(),
            ),
        ),
        (WarningKind::MissingReturn, true) => (
            NoteKind::MissingReturn,
            say!(
                lang,
                "The function{name} ends here without returning a value. An optimised build may then crash or loop for ever. Add the return, or make the function void.",
                "함수{name}의 끝에 return이 없습니다. 최적화해서 빌드하면 런타임 에러나 무한 루프가 될 수 있습니다. return을 넣거나 함수를 void로 바꾸세요.",
            ),
        ),
        (WarningKind::MissingReturn, false) => (
            NoteKind::MissingReturn,
            say!(
                lang,
                "The compiler warns that the function{name} may end here without returning a value. If that happens, the program may crash or loop for ever. Make every path return.",
                "함수{name}에 return 없이 끝나는 경로가 있을 수 있다고 컴파일러가 경고합니다. 그 경로를 지나면 런타임 에러나 무한 루프가 될 수 있으니 모든 경로에 return을 넣으세요.",
            ),
        ),
        _ => (
            NoteKind::Uninitialized,
            say!(
                lang,
                "The compiler warns that the variable{name} may be read before it has a value. A local variable does not start at 0, so give it a first value.",
                "변수{name}에 값을 넣기 전에 읽을 수 있다고 컴파일러가 경고합니다. 지역 변수는 0으로 시작하지 않으니 초깃값을 주세요.",
            ),
        ),
    };
    kind.note(message, Some(warning.line))
}
