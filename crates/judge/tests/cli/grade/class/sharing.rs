//! An input that fails one student is run on all.

use super::{column, mark, script};
use crate::programs::{SOLVE, with_one_test};

/// A right script, but for the inputs that fit the shell's `pattern`.
fn wrong_on(pattern: &str) -> String {
    script(&format!(
        "input=$(cat)\ncase $input in {pattern}) echo 987654;; *) echo \"$input\" | {SOLVE};; esac"
    ))
}

#[test]
fn a_classmates_failing_input_counts_unless_the_teachers_tests_decide() {
    let folder = with_one_test();
    folder.write("class/z.sh", wrong_on("'11 '*"));
    let stress = folder
        .judge(&["stress", "class/z.sh", "--no-sandbox", "--no-fix", "--seed", "1", "--json"])
        .json();
    let input = stress["counterexample"]["input"].as_str().unwrap().trim_end();
    folder.write("class/a.sh", wrong_on(&format!("'{input}'")));

    let flags = ["--csv", "marks.csv", "--feedback", "pages", "--force"];
    mark(&folder, "class", &flags);
    assert_eq!(
        [&column(&folder, "verdict")[0], &column(&folder, "first_failure")[0]],
        ["WA", "class-1"]
    );
    assert_eq!(column(&folder, "seed"), ["1", "1"]);
    assert!(folder.read("pages/a.html").contains(input));

    mark(&folder, "class", &[&flags[..], &["--tests", "tests", "-j1"]].concat());
    assert_eq!(
        [&column(&folder, "score")[0], &column(&folder, "not_counted")[0]],
        ["100", "WA class-1"]
    );
    assert!(folder.read("pages/a.html").contains("is not counted"));
}
