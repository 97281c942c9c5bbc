//! `judge gen`.

use blizzard_core::Case;
use insta::assert_snapshot;

use crate::support::Folder;

#[test]
fn shapes_are_listed() {
    assert_snapshot!(Folder::new().judge(&["gen", "--list"]));
}

#[test]
fn the_printed_seed_gives_the_same_case_again() {
    let folder = Folder::new();
    let first = folder.judge(&["gen", "-n", "9", "-m", "4"]);
    let seed = first.stderr.trim().strip_prefix("note: seed ").unwrap();
    assert_eq!(folder.judge(&["gen", "-n", "9", "-m", "4", "--seed", seed]).stdout, first.stdout);
    let case = Case::parse_official(first.stdout.as_bytes()).unwrap();
    assert_eq!((case.board().size(), case.spells().len()), (9, 4));
}

#[test]
fn a_folder_of_tests_is_written_but_never_overwritten_unasked() {
    let folder = Folder::new();
    let args =
        ["gen", "--shape", "deep-chain", "-n", "7", "--seed", "5", "--count", "3", "--out", "t"];
    folder.write("t/deep-chain-n7-m100-seed7.ans", "mine");
    folder.judge(&args).assert_refused("pass --force");
    assert_eq!(std::fs::read_dir(folder.path("t")).unwrap().count(), 1);

    assert_eq!(folder.judge(&[&args[..], &["--force"]].concat()).stdout, "Wrote 3 tests to t.\n");
    for seed in 5..=7 {
        let read = |extension| folder.read(&format!("t/deep-chain-n7-m100-seed{seed}.{extension}"));
        let answer = blizzard_reference::answer(&read("in").parse().unwrap());
        assert_eq!(read("ans"), format!("{answer}\n"));
    }
}

#[test]
fn impossible_requests_are_refused() {
    Folder::new().judge(&["gen", "-n", "4"]).assert_refused("must be odd");
    Folder::new().judge(&["gen", "-m", "1000001"]).assert_refused("at most 1000000");
    Folder::new().judge(&["gen", "--shape", "tripels"]).assert_refused("triples");
    Folder::new().judge(&["gen", "--count", "2"]).assert_refused("--out");
}
