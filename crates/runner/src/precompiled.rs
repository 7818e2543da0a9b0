//! The part of a build that is the same for every program, done once. Without it a build is only slower.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use source::Source;
use supervisor::TempFolder;

use crate::cache;
use crate::toolchain::{self, TOOL_LIMITS};

/// Reading one of these is most of the time that a C++ build takes. Each comes with its cache's name.
const HEADERS: [(&str, &str); 2] = [("bits/stdc++.h", "headers"), ("iostream", "iostream")];
const HEADER_FILE: &str = "gridlab_all.h";
/// GCC finds the header here if the precompiled one has gone, or does not fit.
const SPARE_FOLDER: &str = "gridlab_spare";

const ARCHIVE: &str = "javac.jsa";
/// The package of all our Java classes.
const PACKAGE: &str = "gridlab";

/// What makes `g++`, with these `options` and in `folder`, start `source` from a precompiled header.
pub(crate) fn header(
    source: &Source,
    compiler: &Path,
    options: &[&str],
    folder: &TempFolder,
) -> Option<Vec<String>> {
    let opening = source.opening_headers();
    let (name, kind) = HEADERS.into_iter().find(|it| opening.contains(&it.0))?;
    let text = format!("#include <{name}>\n");
    let cached = cache::folder(kind, compiler, (&text, options), |work| {
        fs::write(work.join(HEADER_FILE), &text)?;
        let mut command = Command::new(compiler);
        command.args(options).args(["-x", "c++-header", HEADER_FILE]).current_dir(work);
        toolchain::run(&mut command, &TOOL_LIMITS).map(drop)
    })?;
    let spare = folder.path().join(SPARE_FOLDER);
    fs::create_dir_all(&spare).and_then(|()| fs::write(spare.join(HEADER_FILE), text)).ok()?;
    let arguments = ["-I", cached.to_str()?, "-I", SPARE_FOLDER, "-include", HEADER_FILE];
    Some(arguments.map(String::from).into())
}

/// Puts the classes of our Java `files` into `folder`. The result makes `javac` start sooner, from an
/// archive of its own classes.
pub(crate) fn classes(
    files: &[(&str, &str)],
    javac: &Path,
    folder: &TempFolder,
) -> Option<Vec<String>> {
    let cached = cache::folder("classes", javac, files, |work| {
        files.iter().try_for_each(|(name, text)| fs::write(work.join(name), text))?;
        let mut command = Command::new(javac);
        // JDKs before 13 make no archive.
        command.arg("-J-XX:+IgnoreUnrecognizedVMOptions");
        command.arg(format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}"));
        // The same `javac` may start an older JDK another day.
        command.args(["-source", "8", "-target", "8", "-proc:none", "-cp", ".", "-d", "."]);
        toolchain::run(command.args(files.iter().map(|it| it.0)).current_dir(work), &TOOL_LIMITS)
            .map(drop)
    })?;
    let package = cached.join(PACKAGE);
    files.iter().all(|it| package.join(it.0).with_extension("class").is_file()).then_some(())?;
    copy_files(&package, &folder.path().join(PACKAGE)).ok()?;
    let archive = Some(cached.join(ARCHIVE)).filter(|it| it.is_file());
    let option = archive.and_then(|it| Some(format!("-J-XX:SharedArchiveFile={}", it.to_str()?)));
    Some(Vec::from_iter(option))
}

fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    let files = fs::read_dir(from)?;
    fs::create_dir_all(to)?;
    for file in files {
        let file = file?;
        fs::copy(file.path(), to.join(file.file_name()))?;
    }
    Ok(())
}
