//! `judge audit`.

mod solutions;

use blizzard_gen::suite;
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
    folder.judge(&["export", "--format", "plain", "--out", "t", "--public"]);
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
fn further_tests_show_as_more_combinations() {
    let folder = Folder::new();
    folder.judge(&["export", "--format", "plain", "--out", "t", "--public", "--count", "52"]);
    let covered = folder.judge(&["audit", "t", "--json"]).json()["combinations_covered"].as_u64();
    assert!(covered.unwrap() > suite::COMBINATIONS as u64 + 1_000, "{covered:?}");
}

#[test]
#[ignore = "searches for a whole suite, which takes a while"]
fn after_a_search_the_written_tests_make_the_set_strong_and_none_is_public() {
    let folder = Folder::new();
    folder.write("t/1.in", TINY).write("t/1.out", "12\n");
    let run = folder.judge(&["audit", "t", "--out", "t", "--json"]);
    let before = run.json();
    assert_eq!((run.code, &before["mistakes"][0]["caught_by"]), (1, &0.into()));
    assert_eq!(before["subtasks_not_tested"], json!([1, 2, 3, 4, 5]));
    assert!(folder.path("t/catches-stale-tail.out").exists());
    let seven = json!({ "name": "blast:7", "description": "a group of 7 explodes" });
    assert!(before["situations_not_covered"].as_array().unwrap().contains(&seven));

    let mut public = blizzard_gen::witnesses();
    public.extend(suite::builtin().iter().map(|test| test.case().clone()));
    for written in before["written"].as_array().unwrap() {
        let case = folder.read(written.as_str().unwrap()).parse().unwrap();
        assert!(!public.contains(&case), "{written}");
    }
    assert_eq!(folder.judge(&["audit", "t", "--json"]).json()["strength"], "strong");
    let first = folder.read("t/catches-stale-tail.in");
    folder.judge(&["audit", "t/1.in", "--out", "t"]);
    assert!(
        folder.read("t/catches-stale-tail.in") == first
            && folder.path("t/catches-stale-tail-2.in").exists()
    );
}
