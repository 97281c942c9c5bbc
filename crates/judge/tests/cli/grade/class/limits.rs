//! No student's work stops the marking, and its row says what is wrong with it.

use super::{SHEET, column, mark, script};
use crate::programs::{SOLVE, with_one_test};
use crate::support::zip;

/// `archive`, with `bytes` at `offset` in the listing of its first file.
fn patched(mut archive: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + offset;
    archive[at..at + bytes.len()].copy_from_slice(bytes);
    archive
}

#[test]
fn an_archive_that_cannot_be_read_costs_one_row_which_names_the_cause() {
    let plain = || zip([("a.py", "print(12)")]);
    let long_names =
        |count| zip((0..count).map(|number| (format!("{}{number}.py", "a/".repeat(30_000)), "")));
    let causes = [
        (zip([("inner.zip", long_names(600))]), "lists of files past the limit of 32 MiB"),
        (long_names(2), "path is longer than 1,024 bytes"),
        (zip((0..201).map(|number| (format!("{number}.c"), "x"))), "more than 200 source files"),
        (patched(plain(), 10, &[14, 0]), "compressed by another method"),
        (patched(plain(), 8, &[1, 0]), "locked with a password"),
        (patched(plain(), 20, &[0, 0, 0, 1]), "damaged"),
        (plain()[..40].to_vec(), "damaged or cut short"),
        (b"Rar!".to_vec(), "is not a zip archive"),
        (zip([("hw.7z", "")]), "hw.7z is not a zip archive"),
        (Vec::new(), "is empty"),
    ];
    let folder = with_one_test();
    for (number, (archive, _)) in causes.iter().enumerate() {
        folder.write(&format!("class/{number}.zip"), archive);
    }
    assert_eq!(mark(folder.write("class/z.sh", script("echo 12")), "class", &SHEET).code, 1);
    for (note, (_, cause)) in column(&folder, "note").iter().zip(&causes) {
        assert!(note.contains(cause) && note.len() < 600, "{note}");
    }
    assert_eq!(column(&folder, "score").concat(), "100");
}

#[test]
fn running_out_of_time_costs_no_score_that_is_known() {
    let folder = with_one_test();
    folder.write("class/slow.sh", script(&format!("sleep 0.05; {SOLVE}")));
    let flags = ["--student-time", "1", "--csv", "marks.csv", "-j1"];
    assert_eq!(mark(&folder, "class", &flags).code, 2);
    assert_eq!(column(&folder, "verdict"), ["not-graded"]);
    assert!(column(&folder, "note")[0].contains("more than 1 s in all"));

    assert_eq!(
        mark(&folder, "class", &[&flags[..], &["--tests", "tests", "--force"]].concat()).code,
        0
    );
    assert!(column(&folder, "note")[0].starts_with("the score stands"));
}

#[test]
fn a_long_list_of_files_is_cut_short_and_counted_whole() {
    let folder = with_one_test();
    folder.write("class/a.zip", zip((0..300).map(|number| (format!("{number}.pdf"), ""))));
    let run = mark(&folder, "class", &SHEET);
    assert!(run.stdout.contains("and 296 more"), "{run}");
    assert!(column(&folder, "files")[0].len() < 1000);
}
