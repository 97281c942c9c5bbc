//! `judge validate`.

use insta::assert_snapshot;

use crate::support::{Folder, TINY, in_workspace};

#[test]
fn the_suite_is_official() {
    let run = Folder::new().judge(&["validate", in_workspace("testdata").to_str().unwrap()]);
    assert_eq!((run.code, &*run.stdout), (0, "Official: 48 inputs checked.\n"));
}

#[test]
fn each_fault_is_a_finding_with_its_place() {
    let folder = Folder::new();
    folder
        .write("1.in", TINY)
        .write("2.in", TINY.replace('\n', "\r\n"))
        .write("10.in", "3 1\n0 0\n0");
    folder
        .write("11.in", TINY.replace("3 1 3", "3 0 3"))
        .write(".hidden.in", "")
        .write("notes.txt", "");
    assert_snapshot!(folder.judge(&["validate", "1.in", "2.in", "10.in", "11.in"]));

    let report = folder.judge(&["validate", ".", "--json"]).json();
    let official: Vec<_> =
        report["files"].as_array().unwrap().iter().map(|file| &file["official"]).collect();
    assert_eq!(official, [true, false, false, false]);
    assert_eq!(report["files"][1]["fault"]["column"], 4);
}

#[test]
fn checking_nothing_is_not_a_pass() {
    Folder::new().judge(&["validate", "."]).assert_refused("holds no tests");
    Folder::new().judge(&["validate", "absent.in"]).assert_refused("cannot read absent.in");
}
