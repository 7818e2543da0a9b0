//! The shape of the workspace, read from its manifests.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;

use crate::support::checkout;

fn packages() -> Vec<Value> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .current_dir(checkout());
    let metadata: Value = serde_json::from_slice(&cargo.output().unwrap().stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

fn is_problem(package: &Value) -> bool {
    package["manifest_path"].as_str().unwrap().replace('\\', "/").contains("/crates/problems/")
}

fn name(package: &Value) -> &str {
    package["name"].as_str().unwrap()
}

#[test]
fn crates_depend_only_downwards() {
    let packages = packages();
    let problems: Vec<&str> =
        packages.iter().filter(|package| is_problem(package)).map(name).collect();
    for package in &packages {
        let allowed = match name(package) {
            _ if is_problem(package) => vec!["gridkit", "problemkit"],
            "gridkit" | "runner" => vec![],
            "problemkit" => vec!["gridkit"],
            "judge" | "xtask" => vec!["problemkit", "runner"],
            "replay" => vec!["gridkit", "problemkit"],
            "gridlab" => [&["problemkit", "runner", "judge", "replay"], &problems[..]].concat(),
            "benches" => vec!["gridlab", "problemkit"],
            other => panic!("give {other} its place here and in docs/architecture.md"),
        };
        for used in package["dependencies"].as_array().unwrap() {
            let is_ours = used["path"].is_string();
            assert!(
                !is_ours || allowed.contains(&name(used)),
                "{} uses {}",
                name(package),
                name(used)
            );
        }
    }
}

#[test]
fn every_problem_crate_is_in_the_list_under_its_own_name() {
    let packages = packages();
    let crates: BTreeSet<&str> =
        packages.iter().filter(|package| is_problem(package)).map(name).collect();
    assert_eq!(crates, gridlab::PROBLEMS.iter().map(|problem| problem.info().id).collect());
}

#[test]
fn only_criterion_gets_the_arguments_of_cargo_bench() {
    for package in packages().iter().filter(|package| name(package) != "benches") {
        let manifest = std::fs::read_to_string(package["manifest_path"].as_str().unwrap()).unwrap();
        let is_built = |target: &&Value| target["kind"][0] == "lib" || target["kind"][0] == "bin";
        let targets = package["targets"].as_array().unwrap().iter().filter(is_built).count();
        assert_eq!(manifest.matches("bench = false").count(), targets, "{}", name(package));
    }
}
