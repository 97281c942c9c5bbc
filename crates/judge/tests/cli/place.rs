//! Where `judge stress` places a bug. The programs in `tests/broken` are model-written, one bug each.

#![cfg(target_os = "linux")]

use std::fs;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::support::{Folder, Run, in_workspace};

fn stress(name: &str, source: &str, flags: &[&str]) -> Run {
    let flags = [&["stress", name, "--seed", "1", "--cases", "200", "--no-fix"], flags].concat();
    Folder::new().write(name, source).judge(&flags)
}

fn broken(name: &str) -> String {
    fs::read_to_string(in_workspace("crates/judge/tests/broken").join(name)).unwrap()
}

fn place(name: &str) -> Value {
    stress(name, &broken(name), &["--json"]).json()["place"].take()
}

/// Checks the function and the line of `place` against the code that holds the bug.
#[track_caller]
fn assert_within(place: &Value, function: Option<&str>, lines: RangeInclusive<u64>) {
    assert_eq!(place["function"], json!(function), "{place}");
    assert!(place["line"].as_u64().is_some_and(|line| lines.contains(&line)), "{place}");
}

#[test]
#[ignore = "needs Python"]
fn python_is_watched() {
    let (ice, regroup) = (place("class_ice.py"), place("script_regroup.py"));
    assert_eq!([&ice["phase"], &regroup["phase"]], ["ice", "regroup"]);
    assert_within(&ice, Some("throw"), 22..=28);
    assert_within(&regroup, None, 48..=57);
    let sum = json!({ "spell": null, "phase": "score", "function": null, "line": null });
    assert_eq!(place("script_score.py"), sum);
    assert_within(&place("class_crash.py"), Some("throw"), 27..=28);
}

#[test]
#[ignore = "needs Python"]
fn a_right_helper_is_not_blamed_for_its_caller() {
    // The waves that do happen are right, so the boards do not tell who left the others out.
    for name in ["setter_explode.py", "helper_explode.py"] {
        let phase_alone = json!({ "spell": 1, "phase": "explode", "function": null, "line": null });
        assert_eq!(place(name), phase_alone, "{name}");
    }
}

#[test]
#[ignore = "needs Python, gcc and a JDK"]
fn where_no_wrong_board_is_seen_nothing_is_claimed() {
    for name in ["marble_in_margin.py", "line_read.c", "ListExplode.java"] {
        assert_eq!(place(name), json!(null), "{name}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_program_that_loses_its_marbles_is_not_told_that_it_never_regroups() {
    let report = stress("Main.java", &broken("ListExplode.java"), &[]).stdout;
    assert!(report.starts_with("WA") && !report.contains("never regrouped"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn untidy_programs_get_the_phase_and_the_function() {
    for (name, phase, function) in [
        ("drained_grid.py", "explode", json!("burst")),
        ("hole_left_by_slide.py", "explode", json!("slide")),
        ("transposed_grid.py", "regroup", json!("regroup")),
        ("last_group_and_no_cap.py", "explode", json!(null)),
        ("only_ice.py", "explode", json!(null)),
    ] {
        let place = place(name);
        assert_eq!([&place["phase"], &place["function"]], [&json!(phase), &function], "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_report_says_only_what_is_true_of_the_program() {
    for (name, says, never_says) in [
        ("skipped_write_back.py", "| 57  if line:", "another bug"),
        ("long_wave.py", "| 53 ", "another bug"),
        ("split_last_group.py", "splits a last group", "forgets"),
        (
            "two_bugs.py",
            "On other inputs, such as the one below, the program behaves like stale-tail",
            "not known",
        ),
        ("lone_after_ice.py", "much like single-marble", "runs()"),
        ("direction_from_one.py", "look up d − 1", "not known"),
        ("file_then_import.py", "some_plotting_package", "Nothing else seems wrong"),
        ("forged_traceback.py", "not known", "The program crashes"),
    ] {
        let report = stress(name, &broken(name), &[]).stdout;
        assert!(report.contains(says) && !report.contains(never_says), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_program_is_told_where_its_time_goes() {
    let report = stress("a.py", &broken("slow_slide.py"), &["--json", "--time-limit", "1"]).json();
    assert_eq!(report["verdict"], "TLE");
    assert_within(&report["place"], Some("move"), 38..=46);
}

#[test]
#[ignore = "needs gcc"]
fn c_is_watched() {
    let (explode, regroup) = (place("heap_explode.c"), place("heap_regroup.c"));
    assert_eq!(explode["phase"], "explode");
    // Its slide leaves marbles past the line's end, which must not get the ice blamed.
    assert_eq!(regroup["phase"], "regroup");
    assert_within(&explode, Some("chain"), 29..=44);
}

#[test]
#[ignore = "needs g++"]
fn the_locals_of_cpp_are_watched() {
    let place = place("vector_regroup.cpp");
    assert_eq!(place["phase"], "regroup");
    assert_within(&place, Some("convert"), 46..=63);
}

#[test]
#[ignore = "needs g++"]
fn a_hang_and_a_crash_in_cpp_get_a_line() {
    assert_within(&place("vector_hang.cpp"), Some("explode"), 32..=33);
    assert_within(&place("grid_crash.cpp"), Some("change"), 57..=57);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_watched() {
    assert_within(&place("ClosesOutput.java"), Some("regroup"), 30..=42);
    assert_within(&place("DequeRegroup.java"), Some("multiply"), 74..=74);
    assert_within(&place("ListCrash.java"), Some("divide"), 74..=74);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_that_hangs_is_sampled() {
    let source = "require('fs').readFileSync(0);\nfunction wait(list) {\n  \
                  while (list.length) list.reverse();\n}\nwait([1, 2]);\n";
    let report = stress("a.js", source, &["--json", "--time-limit", "0.5"]).json();
    assert_within(&report["place"], Some("wait"), 3..=3);
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_answers_otherwise_when_watched_gets_no_place() {
    let source = broken("script_regroup.py")
        .replace("print(ans)", "import sys\nprint(ans + (sys.gettrace() is not None))");
    let report = stress("a.py", &source, &["--json"]).json();
    assert_eq!(
        (&report["place"], &report["unplaced"]),
        (&json!(null), &json!("answered-differently"))
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_right_program_is_warned_of_an_index_outside_its_array() {
    let right = fs::read_to_string(in_workspace("testdata/submissions/accepted/arrays.c")).unwrap();
    let peek = "int spare[2]; volatile int at = 2, seen;\n\
                __attribute__((constructor)) void peek(void) { seen = spare[at]; }\n";
    let run = stress("a.c", &(peek.to_owned() + &right), &[]);
    assert_eq!(run.code, 0, "{run}");
    assert!(run.stdout.contains("reaches outside an array: peek(), line 2."), "{run}");
    assert_eq!(stress("a.c", &right, &["--json"]).json()["out_of_bounds"], json!(null));
}
