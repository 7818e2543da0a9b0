//! The manual says what the program does.

use std::fs;

use crate::support::{Desk, GRIDLAB, checkout, read};

#[test]
fn the_transcripts_in_the_readmes_are_true() {
    for readme in ["README.md", "README.ko.md"] {
        let text = read(readme);
        let (_, shown) = text.split_once("$ cargo gridlab check ").unwrap();
        let (line, rest) = shown.split_once('\n').unwrap();
        let (transcript, _) = rest.split_once("```").unwrap();

        let desk = Desk::new();
        desk.write("examples/medusa.py", read("examples/medusa.py"));
        let Some(reply) = desk.check(line) else { return };
        let printed = reply
            .stdout
            .replace(&problemkit::console::shell_word(GRIDLAB), "target/release/gridlab");
        assert_eq!(printed.replace('\\', "/"), transcript, "{readme}");
    }
}

#[test]
fn each_problem_has_a_page_with_its_example_and_its_link() {
    for problem in gridlab::PROBLEMS {
        let info = problem.info();
        let page = read(&format!("docs/problems/{}.md", info.id));
        for part in [info.example_input, info.example_output, info.url] {
            assert!(page.contains(part), "the page of {} lacks {part}", info.id);
        }
    }
}

#[test]
fn every_flag_is_in_the_manual() {
    let manual = read("docs/commands.md") + &read("docs/replay.md");
    for command in ["check", "rules", "replay", "list", "solve", "validate", "gen"] {
        let help = Desk::new().run(&format!("{command} --help")).stdout;
        for flag in help.split_whitespace().filter(|word| word.starts_with("--") && word.len() > 2)
        {
            let flag = flag.trim_end_matches(|c: char| !c.is_alphanumeric());
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = ["", "docs", "docs/problems"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(checkout().join(folder)).unwrap());
    for page in pages
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
    {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("https://") || page.with_file_name(".").join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
