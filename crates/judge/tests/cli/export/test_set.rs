//! Private suites, and the setter's own tests.

use blizzard_core::Case;
use blizzard_gen::{Mistake, suite};

use super::{Tree, export, exported};
use crate::support::Folder;

/// An official input that differs for each `spells`, and that no suite holds.
pub(super) fn own_input(spells: usize) -> String {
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
fn after_a_search_the_suite_is_private_catches_every_mistake_and_comes_again_from_its_printed_seed()
{
    let folder = Folder::new();
    let run = folder.judge(&["export", "--format", "icpc", "--out", "private", "--count", "50"]);
    let seed = run.stdout.split_once("seed is ").unwrap().1.split_once(',').unwrap().0;
    assert_eq!(format!("{run}").matches(seed).count(), 1);
    let private = Tree::at(&folder, "private");
    let again = exported(&folder, "icpc", "again", &["--seed", seed, "--count", "50"]);
    let holds_seed = |(path, file): (&String, &Vec<u8>)| {
        path.contains(seed) || String::from_utf8_lossy(file).contains(seed)
    };
    assert!(again == private && !private.0.iter().any(holds_seed));
    export(&folder, "icpc", "private", &["--force", "--public"]).assert_refused("of its 50 tests");

    let public = exported(&folder, "icpc", "public", &[]);
    assert_ne!(private.yaml("problem.yaml")["uuid"], public.yaml("problem.yaml")["uuid"]);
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
fn after_a_search_a_public_test_among_ones_own_is_no_secret() {
    let folder = folder_with_own_tests(1);
    folder.write("mine/2.in", suite::builtin()[20].case().to_string());
    let run = export(&folder, "plain", "out", &["--seed", "7310592846", "--add-tests", "mine"]);
    assert_eq!(run.code, 0, "{run}");
    assert!(run.stdout.contains("Not private: anyone can read"), "{run}");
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
        ("wrong", "1.out holds 9, but the rules give 8"),
        ("none", "none holds no tests"),
        ("missing", "cannot read missing"),
    ] {
        export(&folder, "plain", "out", &["--add-tests", tests]).assert_refused(cause);
        assert!(!folder.path("out").exists());
    }
}

#[test]
fn past_a_ceiling_of_hydro_the_setting_to_raise_is_named() {
    let warnings = |total: usize, limit| {
        let folder = folder_with_own_tests(total - suite::builtin().len());
        let run =
            export(&folder, "hydro", "o.zip", &["--add-tests", "mine", "--time-limit", limit]);
        assert_eq!(run.code, 0, "{run}");
        run.stderr
    };
    assert_eq!([warnings(60, "1"), warnings(100, "0.6")], [""; 2]);
    assert!(warnings(61, "1").ends_with("`total_time_limit` to 61 or more\n"));
    assert!(warnings(101, "0.5").ends_with("`testcases_max` to 101 or more\n"));
}

#[test]
fn the_seed_of_a_generated_test_stays_out_of_the_package() {
    let folder = Folder::new();
    folder.judge(&["gen", "-n", "5", "-m", "9", "--seed", "918273645", "--out", "mine"]);
    folder.write("mine/SEED_918273645 (copy).in", own_input(1));
    let tree = exported(&folder, "icpc", "out", &["--add-tests", "mine"]);
    assert!(tree.paths().any(|path| path.ends_with("-uniform-n5-m9.in")));
    for (path, file) in &tree.0 {
        assert!(!format!("{path} {}", String::from_utf8_lossy(file)).contains("918273"), "{path}");
    }
}

#[test]
fn the_count_is_from_48_to_1000() {
    for count in ["47", "1001"] {
        export(&Folder::new(), "plain", "out", &["--count", count]).assert_refused("48..=1000");
    }
}

#[test]
fn the_public_seed_is_no_private_one() {
    export(&Folder::new(), "plain", "out", &["--seed", "21611"]).assert_refused("the public suite");
}
