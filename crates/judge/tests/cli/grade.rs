//! `judge grade`. The tests in this file need no toolchain but Rust's and the shell.

#![cfg(unix)]

mod class;
mod confinement;
mod languages;
mod machine;
mod toolchains;

use crate::programs::{SOLVE, assert_verdict, grade, grade_text, submission, with_one_test};
use crate::support::{Folder, Run, TINY, in_workspace};

fn script(body: &str) -> String {
    format!("#!/bin/sh\n{body}\n")
}

/// Without the figures that differ from run to run.
fn assert_snapshot(name: &str, run: &Run) {
    let filters =
        [(r" +\d+ ms", " _ ms"), (r" +\d+\.\d MiB", " _ MiB"), (r"warning: .*sandbox.*\n", "")];
    insta::with_settings!({ filters => filters }, { insta::assert_snapshot!(name, run) });
}

#[test]
fn a_right_rust_source_passes_the_built_in_suite() {
    let run = Folder::new().judge(&["grade", &submission("accepted/groups.rs"), "--json"]);
    assert_eq!(run.code, 0, "{run}");
    assert_eq!(run.json()["programs"][0]["generated"], 1000);
    let tests = run.json()["programs"][0]["tests"].as_array().unwrap().clone();
    assert_eq!(tests.len(), blizzard_gen::suite::builtin().len());
    for test in tests {
        assert!(test["time_ms"].is_u64() && test["memory_kib"].as_u64() > Some(0), "{test}");
    }
}

#[test]
fn a_failure_shows_its_reason_and_both_answers_harmlessly() {
    let folder = with_one_test();
    folder.write("tests/tiny.desc", "The ice joins two pairs.\n");
    folder.write("my.sh", script(r"cat >/dev/null; echo 7; printf '\033[2Jhm\a\n' >&2"));
    assert_snapshot(
        "one_failure",
        &folder.judge(&["grade", "my.sh", "--tests", "tests", "--seed", "1"]),
    );
}

#[test]
fn one_bad_program_does_not_stop_the_rest() {
    let folder = with_one_test();
    folder.write("상어.sh", script("echo 12")).write("crash.sh", script("echo oops >&2; exit 3"));
    folder.write("notes.txt", "not a program");
    let programs = ["crash.sh", "notes.txt", "상어.sh", "gone.cpp"];
    assert_snapshot(
        "table",
        &folder.judge(&[&["grade", "--tests", "tests", "--seed", "1"], &programs[..]].concat()),
    );
}

#[test]
fn output_is_compared_by_tokens() {
    for (output, verdict) in [
        (r"\r\n 12\t\r\n\n", "AC"),
        ("12", "AC"),
        ("012", "WA"),
        ("12 12", "WA"),
        ("", "WA"),
        (r"12\377", "WA"),
    ] {
        assert_verdict(&grade_text("p", script(&format!("printf '{output}'")), &[]), verdict);
    }
}

#[test]
fn each_limit_has_its_verdict() {
    for (body, verdict, cause) in [
        ("while :; do :; done", "TLE", "0.2 s of CPU time"),
        ("sleep 20", "TLE", "slept or waited"),
        ("head -c 20000000 /dev/zero", "OLE", "printed more than 16 MiB"),
        ("head -c 20000000 /dev/zero >big; echo 12", "OLE", "files"),
        ("for f in a b c; do head -c 7000000 /dev/zero >$f; done; echo 12", "OLE", "files"),
        ("echo 12; exit 1", "RE", "exited with code 1"),
        ("kill -SEGV $$", "RE", "SIGSEGV"),
    ] {
        let limit = if verdict == "TLE" { "0.2" } else { "10" };
        let graded = grade_text("p", script(body), &["--time-limit", limit]);
        assert_verdict(&graded, verdict);
        assert!(graded["tests"][0]["cause"].as_str().unwrap().contains(cause), "{graded}");
    }
}

#[test]
fn waiting_is_not_cpu_time_and_stderr_is_not_output() {
    let graded = grade_text("p", script("sleep 0.7; echo 12"), &["--time-limit", "0.3"]);
    assert_verdict(&graded, "AC");
    let noisy = script("head -c 20000000 /dev/zero >&2; echo 12");
    assert_verdict(&grade_text("p", noisy, &["--time-limit", "10"]), "AC");
}

#[test]
fn grading_stops_after_five_timeouts_whatever_the_jobs() {
    let folder = with_one_test();
    (1..=7).for_each(|number| _ = folder.write(&format!("tests/{number}.in"), TINY));
    folder.write("p", script("while :; do :; done"));
    for (flag, tests) in [("-j1", 5), ("-j4", 5), ("--keep-going", 8)] {
        let graded = grade(&folder, "p", &["--time-limit", "0.02", flag]);
        assert_eq!(graded["tests"].as_array().unwrap().len(), tests);
    }
}

#[test]
fn each_run_starts_afresh() {
    let folder = with_one_test();
    folder.write("tests/again.in", TINY);
    folder.write("p", script("ls -A; mkdir -p a/b && echo x >a/b/c && echo x >.d && echo 12"));
    assert_verdict(&grade(&folder, "p", &["-j1"]), "AC");
}

#[test]
fn slips_are_named() {
    for (body, slip) in [
        ("cat; echo answer: 13", Some("extra-output")),
        ("cat input.txt", Some("reads-local-file")),
        ("cat >/dev/null; echo 12 >output.txt", Some("writes-local-file")),
        ("cat >/dev/null; echo 13", None),
    ] {
        assert_eq!(grade_text("p", script(body), &[])["slip"]["name"].as_str(), slip, "{body}");
    }
}

#[test]
fn tests_are_read_however_they_were_saved() {
    let folder = Folder::new();
    folder.write("tests/a.in", format!("\u{FEFF}{}", TINY.replace('\n', "\r\n")));
    folder.write("tests/a.out", "12\r\n").write("tests/deep/unanswered.in", TINY);
    assert_verdict(&grade(&folder, SOLVE, &[]), "AC");
}

#[test]
fn nobody_is_marked_by_a_test_that_is_known_to_be_wrong() {
    let args = ["grade", SOLVE, "--tests", "tests"];
    let wrong_answer = with_one_test().write("tests/tiny.ans", "999").judge(&args);
    wrong_answer.assert_refused("tests/tiny.ans holds 999, but the rules give 12");
    let with_gap = TINY.replace("3 1 3", "3 0 3");
    let unofficial = with_one_test().write("tests/gap.in", with_gap).judge(&args);
    unofficial.assert_refused("tests/gap.in breaks the limits");
}

#[test]
fn a_failure_beyond_the_given_tests_is_shown_and_not_counted() {
    let folder = with_one_test();
    let run = folder
        .write("p", script("cat >/dev/null; echo 12"))
        .judge(&["grade", "p", "--tests", "tests"]);
    assert!(
        run.code == 0
            && run.stdout.contains("Score: 100")
            && run.stdout.contains("Not counted: WA"),
        "{run}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_fresh_case_costs_points_and_a_harmless_overrun_none() {
    let graded = |name: &str| {
        let path = in_workspace("crates/judge/tests/broken").join(name);
        let run = Folder::new().judge(&["grade", path.to_str().unwrap(), "--seed", "1", "--json"]);
        run.json()["programs"][0].take()
    };
    let rare = graded("rare_case.cpp");
    let failures = rare["tests"].as_array().unwrap().iter().filter(|it| it["verdict"] != "AC");
    let names: Vec<_> = failures.map(|test| test["name"].as_str().unwrap()).collect();
    assert!(
        !names.is_empty() && names.iter().all(|it| !it.starts_with(char::is_numeric)),
        "{names:?}"
    );
    assert!(rare["score"].as_u64() < Some(100), "{rare}");

    let overrun = graded("harmless_overrun.cpp");
    assert!(overrun["score"] == 100 && overrun["out_of_bounds"]["line"] == 30, "{overrun}");
}

#[test]
fn what_cannot_be_graded_is_no_verdict() {
    let folder = with_one_test();
    folder.write("empty/readme", "").write("bad/1.in", "3 1\n").write("my.rb", "puts 12");
    folder.judge(&["grade", "missing.cpp"]).assert_refused("cannot find missing.cpp");
    folder.judge(&["grade", "sh typo.py"]).assert_refused("cannot find typo.py");
    folder.judge(&["grade", "tests"]).assert_refused("holds no source file");
    folder.judge(&["grade", "my.rb"]).assert_refused("give a command in quotes");
    folder.judge(&["grade", SOLVE, "--tests", "empty"]).assert_refused("holds no tests");
    folder.judge(&["grade", SOLVE, "--tests", "bad"]).assert_refused("bad/1.in: line");
}

#[test]
fn json_has_one_form_even_if_the_only_program_cannot_be_graded() {
    let run = Folder::new().judge(&["grade", "missing.cpp", "--json"]);
    let program = &run.json()["programs"][0];
    assert!(run.code == 2 && program["verdict"].is_null() && program["error"].is_string(), "{run}");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let folder = Folder::new();
    for (file, package) in
        [("a.cpp", "g++"), ("a.java", "jdk"), ("a.py", "python3"), ("a.js", "nodejs")]
    {
        let mut command = folder.write(file, "").command(&["grade", file]);
        let output = command.env("PATH", folder.path("nothing")).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{stderr}");
        assert!(stderr.contains("install") && stderr.contains(package), "{stderr}");
    }
}
