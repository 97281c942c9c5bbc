//! Tests and nothing else: `oj test` gives up at any other visible file.

use crate::commands::export::files::Files;
use crate::commands::export::test_set::Test;

pub(super) fn files(tests: &[Test]) -> Files {
    let mut files = Files::default();
    for test in tests {
        let [input, output] = names(test);
        files.add(input, &*test.input);
        files.add(output, &*test.answer);
    }
    files
}

/// What the input and the answer of `test` are called.
pub(super) fn names(test: &Test) -> [String; 2] {
    ["in", "out"].map(|extension| format!("{}.{extension}", test.name))
}
