//! `cargo xtask new`: a copy of the template under another name, entered in the catalogue.

use std::process::ExitCode;

use anyhow::{Context, ensure};

use crate::workspace::{Workspace, file_name};

/// Words that Rust keeps for itself, and commands that an installed solver would hide.
const RESERVED: &str = include_str!("../reserved-ids.txt");

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's id, such as rolling-ball. It names the folder, the package and the binary
    id: String,
}

pub(crate) fn run(Args { id }: &Args, workspace: &Workspace) -> anyhow::Result<ExitCode> {
    let sh = &workspace.sh;
    let (folder, testdata) = (format!("crates/problems/{id}"), format!("testdata/{id}"));
    check_id(id, &sh.read_file("Cargo.lock")?)?;
    for path in [&folder, &testdata] {
        ensure!(!sh.path_exists(path), "{path} exists already");
    }

    // Everything is read before anything is written, so that a fault leaves no half of a problem.
    let mut files = Vec::new();
    for (from, to) in [("", &folder), ("src", &format!("{folder}/src")), ("testdata", &testdata)] {
        for path in sh.read_dir(format!("xtask/template/{from}"))?.iter().filter(|it| it.is_file())
        {
            files.push((format!("{to}/{}", file_name(path)), renamed(&sh.read_file(path)?, id)));
        }
    }
    let dependency = format!(
        "{id} = {{ path = \"../problems/{id}\", default-features = false, features = [\"tools\"] }}\n"
    );
    let entry = format!("    {}::PROBLEM,\n", id.replace('-', "_"));
    for (name, before, line) in
        [("Cargo.toml", "\n[dev-dependencies]", dependency), ("src/lib.rs", "];\n", entry)]
    {
        let path = format!("crates/catalogue/{name}");
        let mut text = sh.read_file(&path)?;
        text.insert_str(text.rfind(before).with_context(|| format!("{path} has no list"))?, &line);
        files.push((path, text));
    }
    files.into_iter().try_for_each(|(path, text)| sh.write_file(path, text))?;

    workspace.sync()?;
    terminal::print(&format!(
        "\nWrote {folder} and {testdata}. It plays a toy game for now.\n\
         Test it with `cargo test -p catalogue {id}`, and go on with docs/adding-a-problem.md.\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

fn check_id(id: &str, lock_file: &str) -> anyhow::Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        id.starts_with(|c: char| c.is_ascii_lowercase()) && id.split('-').all(is_word),
        "\"{id}\" is no id. Use lower-case words and dashes, with a letter first, as in game-2048"
    );
    ensure!(
        !id.ends_with("-codetree"),
        "{id} would be an edition. It belongs in the first one's crate: see docs/adding-a-problem.md"
    );
    let is_package = lock_file.replace('_', "-").contains(&format!("name = \"{id}\""));
    ensure!(!is_package, "{id} is the name of a package here already");
    let is_reserved = RESERVED.split_whitespace().any(|word| word == id);
    ensure!(!is_reserved, "{id} is a word of Rust or a common command. Choose another id");
    Ok(())
}

/// A file of the template, with the new problem's names in place of its own.
fn renamed(text: &str, id: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let title = id.split('-').map(capitalised).collect::<Vec<_>>().join(" ");
    text.replace("name = \"stone\"", &format!("name = \"{id}\""))
        .replace("rules stone", &format!("rules {id}"))
        .replace("stone::", &format!("{}::", id.replace('-', "_")))
        .replace("Rolling Stone", &title)
        .replace("구르는 돌", &format!("{title} 문제"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_must_suit_a_folder_a_package_and_a_command() {
        let refusal = |id| check_id(id, "name = \"serde_json\"").map_err(|error| error.to_string());
        assert_eq!(refusal("game-2048"), Ok(()));
        for (id, cause) in [
            ("2048-game", "a letter first"),
            ("../up", "is no id"),
            ("Snake", "is no id"),
            ("a--b", "is no id"),
            ("", "is no id"),
            ("heaters-codetree", "an edition"),
            ("serde-json", "a package"),
            ("pacman", "common command"),
            ("loop", "a word of Rust"),
        ] {
            assert!(refusal(id).unwrap_err().contains(cause), "{id}");
        }
    }
}
