//! `judge compare`. The tests that plant faults are beside its code.

use insta::assert_snapshot;

use crate::support::{Folder, TINY, in_workspace};

#[test]
fn the_summary_says_what_was_exercised() {
    let run = Folder::new().judge(&["compare", "--cases", "200", "--seed", "1"]);
    // Which back ends there are depends on the CPU.
    insta::with_settings!({ filters => vec![(r"\): .*portable", "): [back ends]")] }, {
        assert_snapshot!(run);
    });
}

#[test]
fn shards_add_up_to_the_whole_run_whatever_the_jobs() {
    let run = |flags: &[&str]| {
        Folder::new()
            .judge(&[&["compare", "--cases", "100", "--seed", "2", "--json"], flags].concat())
            .json()
    };
    let whole = run(&["--jobs", "1"]);
    assert_eq!(run(&["--jobs", "3"]), whole);
    let shards = ["1/3", "2/3", "3/3"].map(|shard| run(&["--shard", shard]));
    for field in ["cases", "spells", "waves", "boards_emptied", "overflows"] {
        let sum: u64 = shards.iter().map(|shard| shard[field].as_u64().unwrap()).sum();
        assert_eq!(whole[field], sum, "{field}");
    }
}

#[test]
fn the_shortest_time_still_checks_a_case() {
    let report = Folder::new().judge(&["compare", "--time", "0.001", "--json"]).json();
    assert!(report["cases"].as_u64().unwrap() >= 1);
}

#[test]
fn the_stored_suite_agrees() {
    let run =
        Folder::new().judge(&["compare", in_workspace("testdata").to_str().unwrap(), "--json"]);
    assert_eq!((run.code, &run.json()["cases"]), (0, &48.into()));
}

#[test]
fn a_wrong_stored_answer_is_a_finding() {
    let folder = Folder::new();
    folder.write("a.in", TINY).write("a.out", "13\n").write("b.in", TINY);
    assert_snapshot!(folder.judge(&["compare", "a.in", "b.in"]), @r"
    exit 1
    --- stdout
    Mismatch in a.in: the stored answer is 13, but every solver gives 12.
    Failed: 1 of 2 cases.
    --- stderr
    note: no answer file for 1 input: only the solvers were compared
    ");
}

#[test]
fn a_program_is_sent_on_to_stress() {
    let folder = Folder::new();
    folder.write("my solver.cpp", "int main() {}");
    folder.judge(&["compare", "my solver.cpp"]).assert_refused("judge stress 'my solver.cpp'");
}

#[test]
fn checking_nothing_is_not_a_pass() {
    let folder = Folder::new();
    folder.judge(&["compare", "."]).assert_refused("holds no tests");
    folder.judge(&["compare", "--cases", "0"]).assert_refused("--cases");
    folder.judge(&["compare", "--cases", "1", "--shard", "2/2"]).assert_refused("no cases");
    folder.judge(&["compare", "--shard", "0/2"]).assert_refused("such as 2/4");
}
