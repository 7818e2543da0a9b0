//! The checkout: where it is, which problems it has, and building them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, ensure};

pub(crate) fn root() -> PathBuf {
    // Cargo sets the variable at run time too, which stays right after the checkout is moved.
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is inside the workspace").to_owned()
}

/// The paths in `folder`, sorted.
pub(crate) fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|list| list.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A problem's folder, package and binary have one name.
pub(crate) fn problems() -> anyhow::Result<Vec<String>> {
    let folders = entries(&root().join("crates").join("problems"))?;
    let crates = folders.iter().filter(|folder| folder.join("Cargo.toml").is_file());
    Ok(crates.map(|folder| file_name(folder)).collect())
}

/// Builds the release binary of each package, and returns their paths in the same order.
pub(crate) fn build(packages: &[String]) -> anyhow::Result<Vec<PathBuf>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(["build", "--release", "--bins", "--message-format=json-render-diagnostics"])
        .arg("--manifest-path")
        .arg(root().join("Cargo.toml"))
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");

    let mut binaries = BTreeMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let message: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let (Some(name), Some(path)) =
            (message["target"]["name"].as_str(), message["executable"].as_str())
        {
            binaries.insert(name.to_owned(), PathBuf::from(path));
        }
    }
    let binary = |name: &String| {
        binaries.remove(name).with_context(|| format!("{name} has no binary of that name"))
    };
    packages.iter().map(binary).collect()
}
