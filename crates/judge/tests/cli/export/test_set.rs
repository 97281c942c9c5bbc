//! Private suites, and the setter's own tests.

use blizzard_core::Case;
use blizzard_gen::{Mistake, suite};

use super::{Tree, export, exported};
use crate::support::Folder;

/// An official input that differs for each `spells`, and that no suite holds.
fn own_input(spells: usize) -> String {
    format!("3 {spells}\n0 0 0\n2 0 2\n2 3 2\n{}", "2 1\n".repeat(spells))
}

fn folder_with_own_tests(count: usize) -> Folder {
    let folder = Folder::new();
    for number in 1..=count {
        folder.write(&format!("mine/{number}.in"), own_input(number));
    }
    folder
}

#[test]
#[ignore = "searches for a whole suite, which takes a while"]
fn a_private_suite_differs_from_the_public_one_and_catches_every_mistake() {
    let folder = Folder::new();
    let private = exported(&folder, "icpc", "private", &["--seed", "7310592846"]);
    let public = exported(&folder, "icpc", "public", &[]);
    assert_ne!(private.yaml("problem.yaml")["uuid"], public.yaml("problem.yaml")["uuid"]);
    assert!(private.0.values().all(|file| !String::from_utf8_lossy(file).contains("7310592846")));

    let (tests, known) =
        (private.tests("data/secret/", "ans"), public.tests("data/secret/", "ans"));
    assert!(tests.iter().filter(|test| known.contains(test)).count() < tests.len() / 4);
    let case_of = |(input, answer): &(String, String)| {
        let case = Case::parse_official(input.as_bytes()).unwrap();
        assert_eq!(*answer, format!("{}\n", blizzard_reference::answer(&case)));
        case
    };
    let cases: Vec<_> = tests.iter().map(case_of).collect();
    for mistake in Mistake::all() {
        assert!(cases.iter().any(|case| mistake.is_caught_by(case)), "{}", mistake.name());
    }
}

#[test]
#[ignore = "searches for a whole suite, which takes a while"]
fn a_public_test_among_ones_own_is_no_secret() {
    let folder = folder_with_own_tests(1);
    folder.write("mine/2.in", suite::builtin()[20].case().to_string());
    let run = export(&folder, "plain", "out", &["--seed", "7310592846", "--add-tests", "mine"]);
    assert_eq!(run.code, 0, "{run}");
    assert!(run.stderr.contains("anyone can read 1 test of yours"), "{run}");
}

#[test]
fn own_tests_follow_the_suite_under_safe_names_without_repeats() {
    let folder = Folder::new();
    folder.write("mine/a.in", own_input(1)).write("mine/a.ans", "8\r\n");
    folder.write("mine/b/A (final).v2.in", own_input(2)).write("mine/c.in", own_input(1));
    folder
        .write("시험.txt", own_input(3))
        .write("mine/d.in", suite::builtin()[0].case().to_string());

    insta::assert_snapshot!(export(&folder, "plain", "out", &["--add-tests", "mine", "시험.txt"]));
    let tree = Tree::at(&folder, "out");
    let inputs: Vec<_> = tree.paths().filter(|path| path.ends_with(".in")).collect();
    assert_eq!(
        inputs[suite::builtin().len()..],
        ["own-01-a.in", "own-02-b-a-final-v2.in", "own-03.in"]
    );
    // The ice takes the 3 from between four 2s, and leaves nothing for later spells.
    assert_eq!(tree.tests("own-", "out"), [1, 2, 3].map(|n| (own_input(n), "8\n".to_owned())));
}

#[test]
fn an_own_test_keeps_its_description_and_loses_its_line_ends() {
    let folder = Folder::new();
    folder
        .write("mine/a.in", own_input(1).replace('\n', "\r\n"))
        .write("mine/a.desc", "Mine: \u{1B}!\r\n");
    folder.write("mine/시험.in", own_input(2));
    let tree = exported(&folder, "icpc-legacy", "out", &["--add-tests", "mine"]);
    assert_eq!(tree.text("data/secret/own-01-a.in"), own_input(1));
    assert_eq!(tree.text("data/secret/own-01-a.desc"), "Mine: \\u{1b}!\n");
    assert!(tree.text("data/secret/own-02.desc").ends_with("tests: 시험.\n"));
}

#[test]
fn a_faulty_own_test_stops_the_export() {
    let folder = Folder::new();
    folder.write("gap/1.in", own_input(1).replace("2 3 2", "2 0 2"));
    folder.write("wrong/1.in", own_input(1)).write("wrong/1.out", "9\n").write("none/readme", "");
    for (tests, cause) in [
        ("gap", "1.in: line 4, column 3: cell 3 is empty"),
        ("wrong", "1.out says 9, but the answer is 8"),
        ("none", "none holds no tests"),
        ("missing", "cannot read missing"),
    ] {
        export(&folder, "plain", "out", &["--add-tests", tests]).assert_refused(cause);
        assert!(!folder.path("out").exists());
    }
}

#[test]
fn hydro_refuses_too_much_time() {
    let with_tests = |total: usize| {
        let folder = folder_with_own_tests(total - suite::builtin().len());
        export(&folder, "hydro", "out.zip", &["--add-tests", "mine"])
    };
    let run = with_tests(60);
    assert!(run.code == 0 && run.stderr.is_empty(), "{run}");
    with_tests(61).assert_refused("60 s in all, but 61 tests of 1 s take more");
}

#[test]
fn the_public_seed_is_no_private_one() {
    export(&Folder::new(), "plain", "out", &["--seed", "21611"]).assert_refused("the public suite");
}
