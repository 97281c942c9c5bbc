//! The fix that `judge stress` finds. `cargo xtask corpus` scores it on many more programs.

#![cfg(target_os = "linux")]

use std::fs;

use serde_json::Value;

use crate::programs::submission;
use crate::support::{Folder, in_workspace};

/// A right program of the corpus, with each `right` text replaced by its `wrong` one.
fn broken(path: &str, bugs: &[[&str; 2]]) -> String {
    let source = fs::read_to_string(in_workspace("testdata/corpus").join(path)).unwrap();
    bugs.iter().fold(source, |source, [right, wrong]| {
        assert!(source.contains(right), "{path} has no {right}");
        source.replacen(right, wrong, 1)
    })
}

/// No budget in time, so that a busy machine finds the same.
fn fix(name: &str, source: &str) -> Value {
    let args = ["stress", name, "--seed", "1", "--fix-time", "3000", "--json"];
    Folder::new().write(name, source).judge(&args).json()["fix"].take()
}

#[test]
#[ignore = "needs gcc, a JDK and Node.js"]
fn each_language_gets_its_authors_program_back() {
    for (path, bug) in [
        ("memmove-c/solution.c", ["j - i >= 4", "j - i > 4"]),
        ("backward-scan-java/Main.java", ["            Arrays.fill(line, 0);\n", ""]),
        ("string-regex-js/solution.js", ["i <= s", "i < s"]),
    ] {
        let fix = fix(path.split_once('/').unwrap().1, &broken(path, &[bug]));
        assert_eq!(fix["complete"], true, "{path}: {fix}");
        assert_eq!(fix["source"], broken(path, &[]), "{path}");
    }
}

#[test]
#[ignore = "needs Python"]
fn slips_and_two_bugs_are_mended_in_turn() {
    let bugs = [
        ["len(beads)-1, -1, -1", "len(beads)-1, 0, -1"],
        ["> N*N-1", "> N*N"],
        ["    grow()\n", "    grow()\n    print(beads)\n"],
    ];
    let fix = fix("a.py", &broken("far-end-del-py/solution.py", &bugs));
    assert!(fix["complete"] == true && fix["edits"].as_array().unwrap().len() == 3, "{fix}");
}

#[test]
#[ignore = "needs g++"]
fn the_mended_source_is_saved_as_its_author_keeps_it() {
    let source = fs::read_to_string(submission("wrong_answer/stale_tail.cpp")).unwrap();
    let saved = [&b"// \xBB\xF3\xBE\xEE\r\n"[..], source.replace('\n', "\r\n").as_bytes()].concat();
    let folder = Folder::new();
    folder.write("my.cpp", &saved).write("work/main.cpp", &saved);
    folder
        .judge(&["stress", "my.cpp", "--fixed", "./my.cpp", "--force"])
        .assert_refused("the program itself");
    let run = folder.judge(&["stress", "work", "--fixed", "new.cpp", "--fix-time", "3000"]);
    assert!(run.code == 1 && run.stdout.contains("This change makes your program pass"), "{run}");

    let mended = fs::read(folder.path("new.cpp")).unwrap();
    let lines =
        |bytes: &[u8]| Vec::from_iter(bytes.split_inclusive(|&it| it == b'\n').map(Vec::from));
    let (old, mut new) = (lines(&saved), lines(&mended));
    let added = new.remove((0..old.len()).find(|&index| old[index] != new[index]).unwrap());
    assert!(old == new && added.ends_with(b"\r\n"), "{run}");
    assert_eq!(fs::read(folder.path("work/main.cpp")).unwrap(), saved);
    assert_eq!(folder.judge(&["grade", "new.cpp"]).code, 0);
}
