//! Tests and nothing else: `oj test` gives up at any other visible file.

use blizzard_gen::suite::Test;

use super::{Delivery, Format};
use crate::Files;
use crate::problem::{answer, input};

pub(super) const FORMAT: Format = Format {
    name: "plain",
    about: "NAME.in and NAME.out, for `oj test` and `judge grade --tests`",
    delivery: Delivery::Folder,
    allows_hidden_files: true,
    files: |problem| Ok(files(&problem.tests)),
    next_step: |_| "give the folder to `judge grade --tests` or `oj test -d`".into(),
};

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
