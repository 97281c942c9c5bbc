//! `judge stress`.

#![cfg(unix)]

use std::fs;

use blizzard_core::Case;
use blizzard_gen::{Mistake, suite, witnesses};
use serde_json::{Value, json};

use crate::programs::{SOLVE, compile, submission};
use crate::support::Folder;

/// Stresses a wrong program, and checks that its counterexample is official and rightly answered.
#[track_caller]
fn failure(folder: &Folder, program: &str, flags: &[&str]) -> (Value, Case) {
    let run =
        folder.judge(&[&["stress", program, "--json", "--seed", "1", "--no-fix"], flags].concat());
    assert_eq!(run.code, 1, "{run}");
    let report = run.json();
    let input = report["counterexample"]["input"].as_str().unwrap();
    let case = Case::parse_official(input.as_bytes()).unwrap();
    assert_eq!(report["counterexample"]["expected"], blizzard_reference::answer(&case));
    (report, case)
}

/// A command that runs `body` in a shell, where `solve` gives the right answer.
fn shell(folder: &Folder, body: &str) -> String {
    folder.write("p", format!("judge=$1\nsolve() {{ \"$judge\" solve; }}\n{body}\n"));
    format!("sh p {SOLVE}")
}

#[test]
fn a_right_program_passes_the_stored_cases_and_its_budget() {
    let run = Folder::new().judge(&["stress", SOLVE, "--cases", "20", "--seed", "7", "--json"]);
    assert!(run.code == 0 && run.stderr.contains("seed 7"), "{run}");
    let report = run.json();
    assert_eq!(report["runs"], witnesses().len() + suite::builtin().len() + 20);
    assert_eq!(report["generated"], 20);
    assert_eq!((&report["counterexample"], &report["mistakes"]), (&Value::Null, &json!([])));
}

#[test]
fn an_unrelated_fault_is_shrunk_and_not_named() {
    let folder = Folder::new();
    let program = shell(&folder, "read n m; [ $m -lt 3 ] && (echo $n $m; cat) | solve || echo 999");
    let (report, case) = failure(&folder, &program, &["--out", "case.in", "--html", "case.html"]);
    assert_eq!(case.to_string(), "3 3\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 1\n1 1\n");
    assert_eq!(
        (&report["mistakes"], &report["counterexample"]["got"]),
        (&json!([]), &json!("999"))
    );
    assert_eq!(folder.read("case.in"), case.to_string());
    assert!(folder.read("case.html").contains("<svg"));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::new();
    folder.write("kept", "mine").write("p", "#!/bin/sh\necho 1");
    folder.judge(&["stress", "p", "--out", "kept"]).assert_refused("--force");
    folder.judge(&["stress", "p", "--html", "kept"]).assert_refused("--force");
    folder.judge(&["stress", "p", "--out", "./p", "--force"]).assert_refused("the program itself");
    let over_source = ["stress", "sh my.py", "--out", "my.py", "--force"];
    folder.write("my.py", "").judge(&over_source).assert_refused("is a source file");
    folder
        .judge(&["stress", "p", "--out", "a", "--html", "./a"])
        .assert_refused("give each its own file");
    let (_, case) = failure(&folder, "p", &["--out", "kept", "--force"]);
    assert_eq!(folder.read("kept"), case.to_string());
}

#[test]
fn differing_answers_are_reported_as_that() {
    let folder = Folder::new();
    let (report, _) = failure(&folder, &shell(&folder, "cat >/dev/null; echo $$"), &[]);
    assert_eq!((&report["nondeterministic"], &report["mistakes"]), (&json!(true), &json!([])));
    assert_ne!(report["counterexample"]["got"], report["counterexample"]["other_run"]["got"]);
}

#[test]
fn debug_output_is_a_slip_and_no_mistake() {
    let folder = Folder::new();
    let (report, _) = failure(&folder, &shell(&folder, "echo 1 2 3; solve"), &["--cases", "20"]);
    assert_eq!(
        (&report["slip"]["name"], &report["mistakes"]),
        (&json!("debug-output"), &json!([]))
    );
}

#[test]
fn the_cases_can_be_chosen_beyond_the_official_limits() {
    let folder = Folder::new();
    let program =
        shell(&folder, "read n m; [ $n -lt 51 ] && (echo $n $m; cat) | solve || echo 999");
    let run =
        folder.judge(&["stress", &program, "-n", "53", "-m", "2", "--shape", "empty", "--json"]);
    assert!(run.stderr.contains("leave the official limits"), "{run}");
    let found = &run.json()["counterexample"];
    assert!(
        found["input"].as_str().unwrap().starts_with("51 ") && found["official"] == false,
        "{run}"
    );
    folder.judge(&["stress", &program, "-n", "4"]).assert_refused("must be odd");
}

#[test]
fn advice_fits_the_flags_that_were_given() {
    let folder = Folder::new();
    let program = shell(&folder, "read n m; [ $m -lt 3 ] && (echo $n $m; cat) | solve || echo 999");
    assert!(folder.judge(&["stress", &program]).stdout.contains("add --out FILE"));
    let saved = folder.judge(&["stress", &program, "--out", "my case.in"]).stdout;
    assert!(saved.contains("explain 'my case.in' --bare") && !saved.contains("--out"), "{saved}");
}

#[test]
fn a_source_that_does_not_compile_is_a_finding() {
    let folder = Folder::new();
    let run = folder.write("a.rs", "fn main( {}").judge(&["stress", "a.rs"]);
    assert!(run.code == 1 && run.stdout.starts_with("CE (compile error): a.rs"), "{run}");
}

#[test]
#[ignore = "needs g++"]
fn every_mistake_is_found_small_and_named() {
    let folder = Folder::new();
    compile(&folder, "mistakes.cpp");
    assert_eq!(folder.judge(&["stress", "mistakes", "--cases", "500"]).code, 0);
    for mistake in Mistake::all() {
        let (report, case) = failure(&folder, &format!("./mistakes {}", mistake.name()), &[]);
        assert_eq!(report["mistakes"], json!([mistake.name()]), "{report:#}");
        assert_eq!(report["diagnosis"]["findings"][0]["only_close"], false, "{report:#}");
        assert!(
            case.board().size() <= 7 && report["counterexample"]["minimal"] == true,
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn only_what_the_evidence_supports_is_named() {
    let folder = Folder::new();
    compile(&folder, "mistakes.cpp");
    let cases: [(&str, &[&str]); 13] = [
        ("tail-run-missed sizes-uncapped", &["tail-run-missed"]),
        ("exactly-four sizes-uncapped", &["exactly-four"]),
        ("single-wave sizes-uncapped", &["single-wave"]),
        ("no-cap", &["capacity-over"]),
        ("stale-tail adjacent-blast", &["adjacent-blast", "stale-tail"]),
        ("empty-crash last-cell-ignored", &["empty-crash", "last-cell-ignored"]),
        ("eager-collapse large-boards", &["eager-collapse"]),
        ("threshold-five", &[]),
        ("colour-ignored", &[]),
        ("pair-swapped", &[]),
        ("score-reset", &[]),
        ("ways-swapped", &[]),
        ("large-boards", &[]),
    ];
    for (switches, names) in cases {
        let (mut report, _) = failure(&folder, &format!("./mistakes {switches}"), &[]);
        report["mistakes"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        assert_eq!(report["mistakes"], json!(names), "{switches}: {report:#}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_misreading_of_the_rules_is_told() {
    let folder = Folder::new();
    compile(&folder, "mistakes.cpp");
    for (switches, words) in [
        ("threshold-five", "four marbles are enough"),
        ("colour-ignored", "should score its colour"),
        ("pair-swapped", "the size comes first"),
        ("score-reset", "Only the last spell scores"),
    ] {
        let run = folder.judge(&["stress", &format!("./mistakes {switches}")]);
        assert!(run.stdout.contains(words), "{run}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_report_reads_well_and_does_not_depend_on_the_jobs() {
    let folder = Folder::new();
    compile(&folder, "mistakes.cpp");
    let [one, four] =
        ["-j1", "-j4"].map(|jobs| folder.judge(&["stress", "./mistakes stale-tail", jobs]));
    assert_eq!(one.stdout, four.stdout);
    let (report, picture) = one.stdout.split_once("3×3 board").unwrap();
    insta::assert_snapshot!(report);
    assert!(picture.ends_with("The answer is 0, but stale-tail gives 12.\n"), "{picture}");
}

#[test]
#[ignore = "needs gcc, g++, a JDK and Python"]
fn each_wrong_submission_has_the_mistake_that_it_is_named_after() {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    for kind in ["wrong_answer", "run_time_error"] {
        for file in fs::read_dir(submission(kind)).unwrap() {
            let path = file.unwrap().path();
            let (report, _) = failure(&Folder::new(), path.to_str().unwrap(), &[]);
            let names = report["mistakes"].as_array().unwrap().iter();
            let names: Vec<_> = names.map(|name| letters(name.as_str().unwrap())).collect();
            assert_eq!(names, [letters(path.file_stem().unwrap().to_str().unwrap())]);
        }
    }
}
