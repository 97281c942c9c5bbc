//! `judge audit --solutions`.

#![cfg(unix)]

use serde_json::json;

use crate::programs::{SOLVE, with_one_test};
use crate::support::{TINY, zip};

#[test]
fn programs_show_what_the_set_catches_and_out_closes_the_gaps() {
    let folder = with_one_test();
    folder
        .write("tests/empty.in", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n")
        .write("tests/empty.ans", "0\n");
    let constant = |answer| format!("#!/bin/sh\ncat >/dev/null; echo {answer}");
    folder.write("old.zip", zip([("twelve.sh", constant(12)), ("seven.sh", constant(7))]));
    folder.write("wave.rs", include_str!("../../programs/single_wave.rs"));
    let audit = |flags: &[&str]| {
        let programs = [
            "--no-sandbox",
            "--solutions",
            "old.zip",
            "wave.rs",
            SOLVE,
            "--cases",
            "3",
            "--seed",
            "1",
        ];
        folder.judge(&[&["audit", "tests"], flags, &programs].concat())
    };

    let run = audit(&["--json", "--out", "more"]);
    let found = &run.json()["solutions"];
    let caught_by: Vec<_> = (0..4).map(|index| &found["programs"][index]["caught_by"]).collect();
    assert_eq!(json!(caught_by), json!([["empty", "tiny"], ["empty"], [], []]), "{run}");
    assert_eq!(found["smallest_subset"], json!(["empty"]));
    assert_eq!(found["programs"][2]["escaped"]["mistakes"], json!(["single-wave"]));
    assert_eq!(found["slowest"].as_array().unwrap().len(), 1);

    let test = "more/catches-program-1-wave.in";
    assert_eq!(folder.judge(&["grade", "wave.rs", "--tests", test]).code, 1);
    let printed = audit(&[]).stdout;
    for line in ["none, but it is wrong (single-wave)", "of 4 programs, 1 passed and should not"] {
        assert!(printed.contains(line), "{printed}");
    }
}

#[test]
fn a_wrong_program_that_passes_even_a_strong_set_is_a_finding() {
    let folder = with_one_test();
    folder.judge(&["export", "--format", "plain", "--out", "suite", "--public"]);
    // It knows the suite by heart, and nothing else.
    let answers = blizzard_gen::suite::builtin().into_iter().map(|test| {
        format!("'{}') echo {};;\n", test.case().to_string().trim_end(), test.answer())
    });
    folder
        .write("p", format!("#!/bin/sh\ncase \"$(cat)\" in\n{}esac", answers.collect::<String>()));
    let audit = |program| {
        folder.judge(&["audit", "suite", "--no-sandbox", "--solutions", program, "--cases", "3"])
    };
    assert_eq!([audit("p").code, audit(SOLVE).code], [1, 0]);
}

#[test]
fn a_wrong_stored_answer_does_not_make_a_right_program_wrong() {
    let folder = with_one_test();
    folder.write("tests/bad.in", TINY).write("tests/bad.ans", "13").write("tests/junk.in", "?");
    let report = folder
        .judge(&["audit", "tests", "--no-sandbox", "--solutions", SOLVE, "--cases", "1", "--json"])
        .json();
    assert_eq!(report["solutions"]["programs"][0]["verdict"], "AC");
    folder
        .judge(&["audit", "--no-sandbox", "--solutions", "tests"])
        .assert_refused("tests holds no programs");
}

#[test]
fn a_program_that_cannot_be_tried_has_a_row_and_the_flags_need_programs() {
    let folder = with_one_test();
    folder.write("broken.rs", "fn main( {");
    let run = folder.judge(&[
        "audit",
        "tests",
        "--no-sandbox",
        "--cases",
        "1",
        "--solutions",
        "gone.c",
        "broken.rs",
        "echo 7",
    ]);
    assert!(
        run.code == 2 && run.stdout.contains("not tried") && run.stdout.contains("WA"),
        "{run}"
    );
    assert!(run.stdout.contains("of 3 programs, 2 could not be run; 1 failed a test"), "{run}");
    folder.judge(&["audit", "--cases", "1"]).assert_refused("--solutions");
}
