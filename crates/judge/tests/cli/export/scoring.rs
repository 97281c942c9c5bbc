//! Subtasks and the time limit, in each format.

use blizzard_core::Case;
use blizzard_gen::Subtask;
use serde_json::{Value, json};

use super::{FORMATS, Tree, export, exported};
use crate::support::Folder;

const SUBTASKS: &[&str] = &["--subtasks"];

/// Checks that `count` inputs lie in a group for each subtask, each in the first that admits it.
#[track_caller]
fn assert_grouped(groups: Vec<Vec<&str>>, count: usize) {
    assert_eq!((groups.len(), groups.concat().len()), (5, count));
    for (group, subtask) in groups.iter().zip(Subtask::ALL) {
        for case in group.iter().map(|input| input.parse::<Case>().unwrap()) {
            assert_eq!(Subtask::first_for(&case), subtask);
        }
    }
}

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn inputs<'a>(tree: &'a Tree, prefix: &str, groups: Value, key: &str) -> Vec<Vec<&'a str>> {
    let text = |name: &Value| tree.text(&format!("{prefix}{}", name.as_str().unwrap()));
    let group = |cases| each(cases, key).as_array().unwrap().iter().map(text).collect();
    groups.as_array().unwrap().iter().map(group).collect()
}

#[test]
fn dmoj_and_hydro_have_a_group_for_each_subtask() {
    let (points, needs) =
        (json!([30, 15, 15, 20, 20]), json!([null, [1], [1], null, [1, 2, 3, 4]]));
    let dmoj = exported(&Folder::new(), "dmoj", "out", SUBTASKS);
    let batches = &dmoj.yaml("init.yml")["test_cases"];
    assert_eq!([&each(batches, "points"), &each(batches, "dependencies")], [&points, &needs]);
    assert_grouped(
        inputs(&Tree::unzip(&dmoj.0["data.zip"]), "", each(batches, "batched"), "in"),
        48,
    );
    assert!(dmoj.text("statement/problem.en.md").contains("3. **15 points**: As subtask 1, but"));

    let hydro = exported(&Folder::new(), "hydro", "out.zip", SUBTASKS);
    let subtasks = &hydro.yaml("blizzard/testdata/config.yaml")["subtasks"];
    assert_eq!([&each(subtasks, "score"), &each(subtasks, "if")], [&points, &needs]);
    assert_grouped(inputs(&hydro, "blizzard/testdata/", each(subtasks, "cases"), "input"), 48);
    assert!(hydro.text("blizzard/problem_ko.md").contains("5. **20점**: 추가 제한 없음.\n"));
}

#[test]
fn a_legacy_package_scores_and_tells_its_validator_each_groups_limits() {
    let tree = exported(&Folder::new(), "icpc-legacy", "out", SUBTASKS);
    assert_eq!(tree.yaml("problem.yaml")["type"], "scoring");
    assert_eq!(tree.yaml("data/secret/testdata.yaml")["grader_flags"], "1 12 13 4 12345");
    let group = tree.yaml("data/secret/subtask4/testdata.yaml");
    assert_eq!(group["input_validator_flags"], "--small-board --one-at-a-time --always-overflows");
    assert_eq!(group["accept_score"], 20);
    let groups =
        [1, 2, 3, 4, 5].map(|number| tree.tests(&format!("data/secret/subtask{number}/"), "ans"));
    assert_grouped(groups.iter().map(|it| it.iter().map(|test| &*test.0).collect()).collect(), 45);
    assert!(
        tree.text("problem_statement/problem.en.tex")
            .contains(r"\textbf{30 points}: N is at most 9.")
    );
}

#[test]
fn the_other_formats_refuse_subtasks_before_any_search() {
    let folder = Folder::new();
    for format in ["plain", "icpc", "domjudge", "qingdao"] {
        let run = export(&folder, format, "out", &["--subtasks", "--seed", "7310592846"]);
        run.assert_refused("These can: icpc-legacy, dmoj, hydro");
        assert!(!run.stderr.contains("searching") && !folder.path("out").exists());
    }
}

#[test]
fn without_the_flag_no_format_speaks_of_subtasks() {
    for format in FORMATS {
        let tree = exported(&Folder::new(), format, "out", &[]);
        assert!(tree.0.values().all(|file| !String::from_utf8_lossy(file).contains("Subtasks")));
    }
}

#[test]
fn the_time_limit_reaches_every_format_and_its_statement() {
    for (format, file, setting, statement) in [
        (
            "icpc",
            "problem.yaml",
            "time_limit: 1.14\n  time_resolution: 1.14",
            "statement/problem.en.tex",
        ),
        ("icpc-legacy", ".timelimit", "1.14\n", "problem_statement/problem.en.tex"),
        ("domjudge", "domjudge-problem.ini", "timelimit = 1.14\n", "problem.html"),
        ("dmoj", "init.yml", "time: 1.14\n", "statement/problem.en.md"),
        ("hydro", "blizzard/testdata/config.yaml", "time: 1140ms", "blizzard/problem_en.md"),
        ("qingdao", "1/problem.json", "\"time_limit\": 1140,", "1/problem.json"),
    ] {
        let tree = exported(&Folder::new(), format, "out", &["--time-limit", "1.14"]);
        assert!(tree.text(file).contains(setting), "{format}");
        assert!(tree.text(statement).contains("Time limit: 1.14 s"), "{format}");
    }
}

#[test]
fn a_time_limit_that_a_judge_cannot_take_is_refused() {
    let with_limit =
        |format, limit| export(&Folder::new(), format, "out", &["--time-limit", limit]);
    for limit in ["0", "61", "1.0005", "soon"] {
        with_limit("qingdao", limit).assert_refused("from 0.001 to 60");
    }
}
