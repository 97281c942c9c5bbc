//! Python, on CPython or PyPy.

use std::time::Duration;

use super::outline::Outline;
use super::spec::{Prepared, Spec, WarmSpec};
use super::tokens::is_in_word;
use crate::asset::asset;
use crate::toolchain::{Tools, ask};

pub(super) const PYTHON: Spec = Spec {
    name: "Python",
    extensions: &["py", "py3"],
    interpreters: &["python"],
    commands: &["python3", "python"],
    install: "Python 3 (Debian, Ubuntu: apt install python3)",
    resolve: |command| {
        let question = ["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"];
        Tools::single(ask(command, &question)?)
    },
    prepare: |text| Prepared::plain(without_coding_line(text)),
    outline,
    dialects: &[("py", "")],
    compile: "-W ignore -m py_compile {source}",
    run: Some("-W ignore -X utf8 -B {folder}/{source}"),
    start_up: Duration::from_millis(200),
    warm: Some(WarmSpec {
        host: &[asset!("warm/host.py")],
        run: "-W ignore -X utf8 -B {folder}/warm/host.py {folder}/{source}",
        spoilers: "getppid _getframe inspect",
    }),
    out_of_memory: &["\nMemoryError"],
    bonus: (3, 2),
    ..Spec::DEFAULT
};

pub(super) const PYPY: Spec = Spec {
    name: "PyPy",
    extensions: &[],
    interpreters: &["pypy"],
    commands: &["pypy3", "pypy"],
    install: "PyPy (Debian, Ubuntu: apt install pypy3)",
    ..PYTHON
};

/// Any word of an import may be a module: `from game import board`.
fn outline(text: &str) -> Outline {
    let words = |line| str::split(line, |c| !is_in_word(c));
    let imports = text.lines().filter(|line| words(line).any(|word| word == "import"));
    Outline::of_script(text, imports.flat_map(words), &[".py", "/__init__.py"])
}

/// Blanks Python's `# coding: cp949`, which is no longer true.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

#[test]
fn a_coding_line_goes_but_line_numbers_stay() {
    let text = without_coding_line("# -*- coding: cp949 -*-\nx = 1\n# coding: y\n");
    assert_eq!(text, "\nx = 1\n# coding: y\n");
}
