//! What earlier releases exported still grades, and is updated without loss.
//!
//! Release 63d6bee wrote version 1 of the record, and 9bb9600 version 2. As a folder, each export held
//! the same files as its archive, and `record.txt` as `.judge-export`.

use super::{Tree, export, exported, updated};
use crate::support::{Folder, in_workspace};

/// The public suite of edition 1.
const VERSION_1: &str = "export-version-1/plain.zip";
const HYDRO_1: &str = "export-version-1/hydro.zip";
/// A private suite of edition 3 and one own test, with subtasks by N and M, and a limit of 1.5 s.
const VERSION_2: &str = "export-version-2/dmoj.zip";

/// A folder with the fixture as `old.zip`, and unpacked beside its record as `old`.
fn with_stored(fixture: &str) -> Folder {
    let path = in_workspace("crates/judge/tests/fixtures").join(fixture);
    let (folder, archive) = (Folder::new(), std::fs::read(&path).unwrap());
    folder.write("old/.judge-export", std::fs::read(path.with_file_name("record.txt")).unwrap());
    for (path, content) in Tree::unzip(&archive).0 {
        folder.write(&format!("old/{path}"), content);
    }
    folder.write("old.zip", archive);
    folder
}

#[cfg(unix)]
#[test]
fn both_versions_grade() {
    for (fixture, count) in [(VERSION_1, 48), (VERSION_2, 49)] {
        let folder = with_stored(fixture);
        for tests in ["old", "old.zip"] {
            let run = folder.judge(&["grade", "echo 0", "--tests", tests, "--json"]);
            assert_eq!((run.code, &run.json()["test_count"]), (1, &count.into()), "{run}");
        }
    }
}

#[test]
fn only_the_time_limit_changes_in_version_2() {
    let folder = with_stored(VERSION_2);
    let statement = "statement/problem.en.md";
    folder.write(
        &format!("old/{statement}"),
        folder.read(&format!("old/{statement}")) + "Good luck!\n",
    );
    for out in ["old", "old.zip"] {
        let mut expected = Tree::at(&folder, out);
        for path in ["init.yml", statement, "statement/problem.ko.md"] {
            let changed = expected.text(path).replace(": 1.5", ": 2");
            assert_ne!(changed, expected.text(path));
            expected.0.insert(path.into(), changed.into());
        }
        let mut found = updated(&folder, out, &["--time-limit", "2"]);
        _ = [&mut found, &mut expected].map(|tree| tree.0.remove(".judge-export"));
        assert!(found == expected, "{out}");
    }
    assert!(folder.read("old/.judge-export").contains("# Suite edition 3\n"));
}

#[test]
fn force_lets_hydro_run_java_in_version_1() {
    let folder = with_stored(HYDRO_1);
    let before = Tree::at(&folder, "old.zip");
    let after = updated(&folder, "old.zip", &[]);
    assert_eq!(super::layouts::hydro_milliseconds(&before, "java"), 96_000);
    assert_eq!(super::layouts::hydro_milliseconds(&after, "java"), 48_000);
    assert!(after.tests("", "out") == before.tests("", "out"));
}

#[test]
fn what_only_an_earlier_release_could_write_is_never_lost() {
    for (fixture, flags, loss) in [
        (VERSION_1, &["--force", "--public"], "of its 48 tests (from edition 1 of the suite"),
        (VERSION_2, &["--force", "--public"], "its subtasks, which only the release that wrote"),
        (VERSION_1, &["--force", "--subtasks"], "not made for today's subtasks"),
    ] {
        let folder = with_stored(fixture);
        let before = Tree::at(&folder, "");
        for out in ["old", "old.zip"] {
            export(&folder, "dmoj", out, flags).assert_refused(loss);
        }
        assert!(Tree::at(&folder, "") == before);
    }
}

#[test]
fn the_tests_of_version_1_move_to_another_format_and_the_users_files_stay() {
    let folder = with_stored(VERSION_1);
    let tests = Tree::at(&folder, "old").tests("", "out");
    folder.write("old/notes.txt", "mine");
    for out in ["old", "old.zip"] {
        export(&folder, "dmoj", out, &[]).assert_refused("pass --force");
        let data = Tree::unzip(&exported(&folder, "dmoj", out, &["--force"]).0["data.zip"]);
        assert!(data.tests("", "out") == tests);
    }
    assert_eq!(folder.read("old/notes.txt"), "mine");
}
