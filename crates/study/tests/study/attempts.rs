//! Which checks count, and what is kept of them.

use check::Options;
use problemkit::{Form, Lang};
use source::{Language, Source};
use study::{Attempt, is_untouched, starter};

use crate::fake::Fake;
use crate::problem;

fn attempt(program: &Fake<'_>, options: &Options) -> Option<Attempt> {
    Attempt::of(program.problem, &program.check(options), "a.py", 7)
}

fn on(cases: usize) -> Options {
    Options { cases, locate_for: None, ..Options::default() }
}

#[test]
fn only_a_thorough_pass_solves_a_problem() {
    let right = Fake::new(problem("snake"), "a.py");
    assert!(attempt(&right, &on(60)).unwrap().is_solved);
    assert_eq!(attempt(&right, &on(5)), None);
    assert_eq!(attempt(&right, &on(60).comparing(check::OwnInput::examples(right.problem))), None);
}

#[test]
fn a_failure_keeps_its_misreading_unless_it_is_a_hint() {
    let snake = problem("snake");
    let misreading = snake.misreadings()[0];
    let report = Fake { reading: vec![misreading], ..Fake::new(snake, "a.py") }.check(&on(60));
    let kept = Attempt::of(snake, &report, "a.py", 7).unwrap();
    assert_eq!((kept.is_solved, &*kept.verdict), (false, "wrong-answer"));
    assert_eq!(kept.misreadings, [misreading.id]);
    assert!(Attempt::of(snake, &report.redacted(), "a.py", 7).unwrap().misreadings.is_empty());
}

#[test]
fn a_starter_is_untouched_until_its_code_changes() {
    let snake = problem("snake");
    for language in [Language::Python, Language::Cpp, Language::Java] {
        for (form, lang) in [(Form::Single, Lang::En), (Form::Exam, Lang::Ko)] {
            let code = starter(snake, language, form, lang).unwrap();
            assert!(is_untouched(
                snake,
                language,
                &code.replace('\n', "\r\n").replace("    ", "\t")
            ));
            assert!(!is_untouched(snake, language, &format!("{code}x")));
            assert!(!is_untouched(problem("medusa"), language, &code));
        }
    }
    let code = starter(snake, Language::Python, Form::Single, Lang::En).unwrap();
    let source = Source::new("a.py", Language::Python, &code);
    let program = Fake { source, act: |_, _| crate::fake::prints("0"), ..Fake::new(snake, "a.py") };
    assert_eq!(attempt(&program, &on(60)), None);
}
