//! `--force` keeps the tests, the settings and the edits that are there, or refuses.

use super::test_set::own_input;
use super::{FORMATS, Tree, export, exported, updated};
use crate::support::Folder;

const STATEMENT: &str = "statement/problem.en.md";

/// `out` has tests that are not public, subtasks, a limit of 3 s and an edited statement.
fn with_precious_export() -> Folder {
    let folder = Folder::new();
    folder.write("mine/1.in", own_input(1)).write("later/2.in", own_input(2));
    let flags = ["--count", "50", "--subtasks", "--time-limit", "3", "--add-tests", "mine"];
    let tree = exported(&folder, "dmoj", "out", &flags);
    folder.write(&format!("out/{STATEMENT}"), format!("{}Good luck!\n", tree.text(STATEMENT)));
    folder
}

fn tests_of(dmoj: &Tree) -> Vec<(String, String)> {
    Tree::unzip(&dmoj.0["data.zip"]).tests("", "out")
}

#[test]
fn force_alone_changes_nothing() {
    let folder = with_precious_export();
    let before = Tree::at(&folder, "out");
    insta::assert_snapshot!(export(&folder, "dmoj", "out", &["--force"]));
    assert!(Tree::at(&folder, "out") == before);
}

#[test]
fn added_tests_join_all_that_is_there() {
    let folder = with_precious_export();
    let before = Tree::at(&folder, "out");
    updated(&folder, "out", &["--time-limit", "2"]);
    let after = updated(&folder, "out", &["--add-tests", "later", "--count", "52"]);
    let tests = tests_of(&after);
    assert!(tests.len() == 54 && tests_of(&before).iter().all(|test| tests.contains(test)));
    assert_eq!(after.text(STATEMENT), before.text(STATEMENT).replace("limit: 3", "limit: 2"));
    let init = after.yaml("init.yml");
    assert!(init["test_cases"].as_array().unwrap().len() == 5 && init["tests"][0]["time"] == 2);
}

#[test]
fn an_export_that_would_lose_something_says_what_and_changes_nothing() {
    let folder = with_precious_export();
    folder.write("out/init.yml", folder.read("out/init.yml") + "# Mine.\n");
    let before = Tree::at(&folder, "");
    insta::assert_snapshot!(export(&folder, "dmoj", "out", &["--force", "--count", "48"]));
    export(&folder, "plain", "out", &["--force"])
        .assert_refused("its subtasks, which plain cannot hold\n  - its time limit");
    assert!(Tree::at(&folder, "") == before);
}

#[test]
fn a_changed_time_limit_gives_what_a_new_export_would() {
    for format in FORMATS.into_iter().filter(|&format| format != "plain") {
        let (reused, fresh) = (Folder::new(), Folder::new());
        for (out, [old, new]) in [("out", ["1", "2.5"]), ("out.zip", ["1.5", "12"])] {
            exported(&reused, format, out, &["--time-limit", old]);
            updated(&reused, out, &["--time-limit", new]);
            exported(&fresh, format, out, &["--time-limit", new]);
        }
        assert!(Tree::at(&reused, "") == Tree::at(&fresh, ""), "{format}");
    }
}

#[test]
fn a_time_limit_that_an_edit_removed_is_not_passed_over() {
    let folder = Folder::new();
    let change = || folder.judge(&["export", "--out", "out", "--force", "--time-limit", "2"]);
    change().assert_refused("holds no export to update");
    exported(&folder, "dmoj", "out", &[]);
    folder.write(&format!("out/{STATEMENT}"), "You have one second.");
    assert!(change().stderr.contains("no time limit to change in your edited statement/"));
    folder.write("out/init.yml", "archive: data.zip\n");
    change().assert_refused("no time limit to change in init.yml");
}

#[test]
fn another_format_leaves_no_test_and_no_edit_behind() {
    let folder = Folder::new();
    exported(&folder, "icpc", "out", &[]);
    folder.write("out/data/secret/mine.in", own_input(1));
    export(&folder, "dmoj", "out", &["--force"]).assert_refused("--add-tests: data/secret/mine.in");
    let flags = ["--force", "--add-tests", "out/data/secret/mine.in"];
    let statement = folder.read("out/statement/problem.en.tex");
    folder.write("out/statement/problem.en.tex", "edited");
    export(&folder, "dmoj", "out", &flags).assert_refused("edits to statement/problem.en.tex");
    folder.write("out/statement/problem.en.tex", statement);
    assert_eq!(tests_of(&exported(&folder, "dmoj", "out", &flags)).len(), 49);
}

#[test]
fn a_deleted_file_stays_deleted_whatever_the_records_line_ends() {
    let folder = Folder::new();
    exported(&folder, "dmoj", "out", &[]);
    std::fs::remove_file(folder.path("out/statement/problem.ko.md")).unwrap();
    folder.write("out/.judge-export", folder.read("out/.judge-export").replace('\n', "\r\n"));
    folder.write("mine/1.in", own_input(1));
    updated(&folder, "out", &["--time-limit", "2"]);
    let after = updated(&folder, "out", &["--add-tests", "mine"]);
    assert!(tests_of(&after).len() == 49 && !after.0.contains_key("statement/problem.ko.md"));
}
