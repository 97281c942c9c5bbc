//! Programs to grade and stress.

#![cfg(unix)]

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, TINY, in_workspace};

/// A shell command that prints the right answer.
pub(crate) const SOLVE: &str = concat!("'", env!("CARGO_BIN_EXE_judge"), "' solve");

/// A folder in which `tests` holds one test, whose answer is 12.
pub(crate) fn with_one_test() -> Folder {
    let folder = Folder::new();
    folder.write("tests/tiny.in", TINY).write("tests/tiny.ans", "12\n");
    folder
}

/// Grades one program on `tests`, and returns its part of the JSON.
#[track_caller]
pub(crate) fn grade(folder: &Folder, program: &str, flags: &[&str]) -> Value {
    let run = folder.judge(
        &[&["grade", program, "--tests", "tests", "--cases", "0", "--json"], flags].concat(),
    );
    let graded = run.json()["programs"][0].clone();
    assert_eq!(run.code, i32::from(graded["verdict"] != "AC"), "{run}");
    graded
}

/// Grades a source, or a `#!` script, on the one test.
#[track_caller]
pub(crate) fn grade_text(name: &str, text: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    grade(with_one_test().write(name, text), name, flags)
}

#[track_caller]
pub(crate) fn assert_verdict(graded: &Value, verdict: &str) {
    assert_eq!(graded["verdict"], verdict, "{graded:#}");
}

pub(crate) fn submission(path: &str) -> String {
    in_workspace("testdata/submissions").join(path).to_str().unwrap().to_owned()
}

/// Compiles a file of tests/programs into `folder`, under its name without the extension.
pub(crate) fn compile(folder: &Folder, file: &str) {
    let (name, extension) = file.split_once('.').unwrap();
    let mut compiler = Command::new(if extension == "c" { "gcc" } else { "g++" });
    compiler.arg(in_workspace("crates/judge/tests/programs").join(file));
    compiler.args(["-O1", "-static", "-pthread", "-o"]).arg(folder.path(name));
    assert!(compiler.status().unwrap().success());
}
