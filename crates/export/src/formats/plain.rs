//! Tests and nothing else: `oj test` gives up at any other visible file.

use blizzard_gen::suite::Test;

use super::{Delivery, Format};
use crate::Files;
use crate::problem::{answer, description, input};
use crate::stored::Marks;

pub(super) const FORMAT: Format = Format {
    name: "plain",
    about: "NAME.in and NAME.out, for `oj test` and `judge grade --tests`",
    delivery: Delivery::Folder,
    allows_hidden_files: true,
    lacks_subtasks: Some("`oj test` gives no points, and `judge grade` scores any set by subtasks"),
    files: |problem| with_reasons(&problem.tests),
    ceilings_passed: |_| Vec::new(),
    marks: Marks::NONE,
    next_step: |_| "give the folder to `judge grade --tests` or `oj test -d`".into(),
};

/// The hidden file of a plain export in which each line is a test's name, a tab and its reason.
pub const REASONS: &str = ".reasons";

fn with_reasons(tests: &[Test]) -> Files {
    let lines = tests.iter().map(|test| format!("{}\t{}\n", test.name(), description(test)));
    let mut files = files(tests);
    files.add(REASONS, lines.collect::<String>());
    files
}

pub(super) fn files(tests: &[Test]) -> Files {
    let mut files = Files::default();
    for test in tests {
        let [input_name, answer_name] = names(test);
        files.add(input_name, input(test));
        files.add(answer_name, answer(test));
    }
    files
}

/// What the input and the answer of `test` are called.
pub(super) fn names(test: &Test) -> [String; 2] {
    ["in", "out"].map(|extension| format!("{}.{extension}", test.name()))
}
