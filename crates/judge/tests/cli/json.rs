//! Each command's JSON has the fields that docs/json.md lists, and no others.

#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::programs::{SOLVE, with_one_test};
use crate::support::{TINY, in_workspace};

/// Objects whose keys are data, or that a section describes by pointing to another.
const OPAQUE: [&str; 8] = [
    "shapes",
    "aims",
    "largest",
    "checked_against",
    "usual_plans",
    "tight_plans",
    "texts",
    "escaped",
];

/// The names of the fields in the section on `command`, each with a `?` if it can be null.
fn documented(command: &str) -> BTreeSet<String> {
    let page = fs::read_to_string(in_workspace("docs/json.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(command)).unwrap();
    section.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

fn list_fields(value: &Value, fields: &mut BTreeSet<String>) {
    for item in value.as_array().into_iter().flatten() {
        list_fields(item, fields);
    }
    for (key, value) in value.as_object().into_iter().flatten() {
        fields.insert(key.clone() + if value.is_null() { "?" } else { "" });
        if !OPAQUE.contains(&&**key) {
            list_fields(value, fields);
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_fields_are_the_documented_ones() {
    let folder = with_one_test();
    folder
        .write("bad/1.in", TINY.replace('\n', "\r\n"))
        .write("bad/1.ans", "13")
        .write("bad/2.in", TINY);
    folder
        .write("local.c", "#include <stdio.h>\nint main() { return !fopen(\"/in.txt\", \"r\"); }");
    folder
        .write("unsteady", "#!/bin/sh\ncat >/dev/null; echo $$")
        .write("broken.c", "int main( {}");
    let [overrun, wrong] = [
        "crates/judge/tests/broken/harmless_overrun.cpp",
        "testdata/submissions/wrong_answer/stale_tail.cpp",
    ]
    .map(|path| in_workspace(path).display().to_string());

    for (command, runs) in [
        ("validate", &[&["bad"][..]][..]),
        ("compare", &[&["--cases", "3"], &["bad"]]),
        ("audit", &[&["bad"], &["tests", "--solutions", &overrun, "--cases", "1"]]),
        (
            "grade",
            &[&[
                SOLVE,
                &overrun,
                "local.c",
                "broken.c",
                "missing.c",
                "--tests",
                "tests",
                "--cases",
                "1",
            ]],
        ),
        ("stress", &[&[&wrong, "--fix-time", "3000"], &["unsteady"], &["broken.c"]]),
    ] {
        let mut fields = BTreeSet::new();
        for args in runs {
            list_fields(&folder.judge(&[&[command, "--json"], *args].concat()).json(), &mut fields);
        }
        let own = documented(command);
        // A run's fields are listed once.
        let listed = if command == "stress" { &own | &documented("grade") } else { own.clone() };
        let unlisted =
            fields.iter().filter(|it| !listed.contains(*it) && !listed.contains(&format!("{it}?")));
        let is_printed = |name: &str| fields.iter().any(|it| it.trim_end_matches('?') == name);
        let missing = own.iter().filter(|it| !is_printed(it.trim_end_matches('?')));
        assert_eq!(
            (Vec::from_iter(unlisted), Vec::from_iter(missing)),
            (vec![], vec![]),
            "{command}"
        );
    }
}
