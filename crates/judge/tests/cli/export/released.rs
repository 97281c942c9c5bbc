//! What release 0.1 exported still grades, and is still replaced safely.

use blizzard_gen::suite::EDITION;

use super::{Tree, export, exported};
use crate::support::Folder;

/// That release's `plain` export. As a folder it held the same files, and the record.
const ARCHIVE: &[u8] = include_bytes!("../../fixtures/release-0.1/plain.zip");
const RECORD: &str = include_str!("../../fixtures/release-0.1/record.txt");

fn with_released_exports() -> Folder {
    let folder = Folder::new();
    folder.write("old.zip", ARCHIVE).write("old/.judge-export", RECORD);
    for (path, content) in Tree::unzip(ARCHIVE).0 {
        folder.write(&format!("old/{path}"), content);
    }
    folder
}

#[cfg(unix)]
#[test]
fn it_grades() {
    let folder = with_released_exports();
    for tests in ["old", "old.zip"] {
        let run = folder.judge(&["grade", crate::programs::SOLVE, "--tests", tests, "--json"]);
        assert_eq!((run.code, &run.json()["test_count"]), (0, &48.into()), "{run}");
    }
}

#[test]
fn force_says_when_the_suite_is_of_another_edition() {
    let folder = with_released_exports();
    let says_so =
        |out| export(&folder, "plain", out, &["--force"]).stdout.contains("The tests changed");
    for out in ["old", "old.zip"] {
        assert_eq!([says_so(out), says_so(out)], [EDITION != 1, false]);
    }
    let record = folder.read("old/.judge-export");
    folder.write("old/.judge-export", record.replace(&format!("edition {EDITION}"), "edition 99"));
    assert!(says_so("old"));
}

#[test]
fn it_is_replaced_only_by_force_and_the_users_files_stay() {
    let folder = with_released_exports();
    folder.write("old/notes.txt", "mine").write("old/04-empty-board.out", "edited");
    for out in ["old", "old.zip"] {
        export(&folder, "dmoj", out, &[]).assert_refused("pass --force");
    }
    let archive = exported(&folder, "dmoj", "old.zip", &["--force"]);
    assert!(archive == exported(&folder, "dmoj", "new.zip", &[]));

    let mut replaced = exported(&folder, "dmoj", "old", &["--force"]);
    assert_eq!(replaced.0.remove("notes.txt").unwrap(), b"mine");
    assert_eq!(replaced.0.remove("04-empty-board.out").unwrap(), b"edited");
    assert!(replaced == exported(&folder, "dmoj", "new", &[]));
}
