//! Whole reports on pretended programs. `SNAPSHOTS=overwrite` writes the files anew.

#[path = "../../check/tests/check/fake.rs"]
mod fake;

use check::{Options, OwnInput};
use fake::{Fake, crashes, ends, prints};
use judge::Ending;
use problemkit::Lang;
use report::{Presenter, Rows};

#[test]
fn each_kind_of_report_reads_as_it_did() {
    let (problem, options) = (snake::PROBLEM, Options { cases: 60, ..Options::default() });
    let right = Fake::new(problem, "a.py");
    let misread = Fake { reading: vec![problem.misreadings()[0]], ..right.clone() };
    let unruly = |it: &Fake<'_>, input: &str| match &input[..2] {
        "2\n" => ends(Ending::TimeLimit),
        "3\n" => crashes("  File \"a.py\", line 9\nIndexError: \x1b[2J"),
        _ => prints(&format!("debug\n{}", String::from_utf8_lossy(&it.simulate(input).stdout))),
    };
    let refused =
        Fake { refuse: |_| Some("a.cpp:3:1: error: scanf_s"), ..Fake::new(problem, "a.cpp") };
    let reports = [
        ("right", right.check(&options)),
        ("example", right.check(&options.clone().comparing(OwnInput::examples(problem)))),
        ("misread", misread.check(&options)),
        ("hint", Fake { can_confine: false, ..misread }.check(&options).redacted()),
        ("unruly", Fake { act: unruly, can_confine: false, ..right }.check(&options)),
        ("refused", refused.check(&options)),
    ];
    let mut json = String::new();
    for lang in [Lang::En, Lang::Ko] {
        let rows = Rows::new(&reports.each_ref().map(|it| (it.0.to_owned(), "snake")), lang);
        let (mut text, mut table) = (String::new(), rows.heading());
        for (name, report) in &reports {
            let shown = Presenter::new(problem, report, lang, name);
            text += &[&format!("=== {name}\n"), &*shown.opening(), &shown.rest()].concat();
            table += &rows.row(&shown);
            json.extend((lang == Lang::En).then(|| shown.json()));
        }
        let plain = anstream::adapter::strip_str(&(text + &table)).to_string();
        assert_snapshot(&plain, &format!("{}.txt", <&str>::from(lang)));
    }
    assert_snapshot(&json, "json.txt");
}

fn assert_snapshot(text: &str, name: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(&path, None).raw());
}
