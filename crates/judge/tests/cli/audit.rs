//! `judge audit`.

mod solutions;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{Folder, TINY};

#[test]
fn the_built_in_suite_is_strong() {
    assert_snapshot!(Folder::new().judge(&["audit"]));
}

#[test]
fn a_weak_set_is_told_why() {
    let folder = Folder::new();
    folder.write("t/1.in", TINY).write("t/1.ans", "12\n");
    folder.write("t/2.in", TINY.replace('\n', "\r\n")).write("t/2.ans", "11\n");
    // Only an unfair test would catch `exactly-four` here, so it must stay a survivor.
    folder.write("t/3.in", "3 1\n2 2 2\n2 0 2\n2 2 2\n1 1\n");
    assert_snapshot!(folder.judge(&["audit", "t"]));
}

#[test]
fn a_right_answer_that_a_judge_would_not_match_is_a_fault() {
    let folder = Folder::new();
    folder.judge(&["export", "--format", "plain", "--out", "t"]);
    folder.write("t/own.in", TINY);
    let answers: [(&[u8], _); 4] = [
        (b"12\r\n", "strong"),
        (b"\xFF\xFE1\x002\0", "faulty"),
        (b"\xEF\xBB\xBF12\n", "faulty"),
        (b"012\n", "faulty"),
    ];
    for (answer, strength) in answers {
        let run = folder.write("t/own.out", answer).judge(&["audit", "t", "--json"]);
        assert_eq!(run.json()["strength"], strength, "{answer:?}");
    }
}

#[test]
fn the_written_tests_catch_every_survivor_and_cover_every_situation() {
    let folder = Folder::new();
    folder.write("t/1.in", TINY).write("t/1.out", "12\n");
    let before = folder.judge(&["audit", "t", "--out", "t", "--json"]);
    assert_eq!((before.code, &before.json()["mistakes"][0]["caught_by"]), (1, &0.into()));
    assert!(folder.path("t/catches-stale-tail.out").exists());
    let open = before.json()["situations_not_covered"].clone();
    let seven = json!({ "name": "blast:7", "description": "a group of 7 explodes" });
    assert!(open.as_array().unwrap().contains(&seven));
    let after = folder.judge(&["audit", "t", "--json"]);
    assert_eq!((after.code, &after.json()["situations_not_covered"]), (0, &json!([])));
    folder.judge(&["audit", "t/1.in", "--out", "t"]).assert_refused("pass --force");
}
