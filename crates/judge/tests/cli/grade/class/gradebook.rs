//! The copy of a platform's sheet, with the scores filled in.

use serde_json::json;

use super::{mark, script};
use crate::programs::with_one_test;
use crate::support::{Folder, Run};

/// `@` stands for the cells of kim (100), lee (0) and park (no program).
const CANVAS: &str = "\u{FEFF}Student,ID,SIS User ID,Section,Quiz (71),\"Week 3, final (72)\",Current Score\r\n\
    \x20   Points Possible,,,,5.00,12.50,(read only)\r\n\
    \"Kim, \"\"Min\"\"\",123,007,\"A\r\nB\",4.0,@,\"80\"\r\n\
    \r\n\
    Lee 5\",8,008,A,,@,\r\n\
    Park,9,009,A,,@,\r\n\
    Absent,10,010,A,,,";

fn with_cells(sheet: &str, cells: &[&str]) -> String {
    cells.iter().fold(sheet.to_owned(), |sheet, cell| sheet.replacen('@', cell, 1))
}

fn fill(sheet: impl AsRef<[u8]>, flags: &[&str]) -> (Folder, Run) {
    let folder = with_one_test();
    folder
        .write("class/kim_00123_1_a.sh", script("echo 12"))
        .write("class/lee_8_2_a.sh", script("echo 0"));
    folder
        .write("class/park_9_text.html", "")
        .write("class/new_11_text.html", "")
        .write("grades.csv", sheet);
    let run = mark(
        &folder,
        "class",
        &[&["--tests", "tests", "--gradebook", "grades.csv"], flags].concat(),
    );
    (folder, run)
}

#[test]
fn only_the_scores_change_in_canvass_sheet_and_the_unmatched_are_listed() {
    let export = with_cells(CANVAS, &["", "\"3.00\"", "1"]);
    let (folder, run) = fill(&export, &["--assignment", "week 3", "--json"]);
    assert_eq!(folder.read("grades-marked.csv"), with_cells(CANVAS, &["12.5", "0", "1"]));
    assert_eq!(folder.read("grades.csv"), export);
    assert_eq!(
        run.json()["gradebook"],
        json!({
            "column": "Week 3, final (72)",
            "not_in_gradebook": ["new (11)"],
            "not_in_class": ["Absent (10)"],
            "changed": ["lee (8): 3.00 → 0"],
            "excused": [],
        })
    );
}

#[test]
fn semicolons_decimal_commas_short_rows_and_an_excused_student_are_respected() {
    let sheet = "Student;ID;Section;Quiz (1);Blizzard (2)\nPoints Possible;;;5,00;7,50\nKim;123@\nLee;8;;;EX\n";
    let (folder, run) = fill(with_cells(sheet, &[""]), &[]);
    assert_eq!(folder.read("grades-marked.csv"), with_cells(sheet, &[";;;7,5"]));
    assert!(run.stdout.contains("a word for a mark:\n  lee (8): EX"), "{run}");
}

#[test]
fn moodles_worksheet_keeps_its_identifiers_and_its_times() {
    let sheet = "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Last modified (grade)\"\n\
        \"Participant 8\",이서연,@,20.00,-\n\
        \"Participant 123\",김하늘,@,20.00,\"Monday, 2 March 2026, 9:00 AM\"\n";
    let (folder, _) = fill(with_cells(sheet, &["", ""]), &[]);
    assert_eq!(folder.read("grades-marked.csv"), with_cells(sheet, &["0", "20"]));
}

#[test]
fn a_sheet_that_cannot_be_filled_is_refused_before_anyone_is_marked() {
    for (sheet, cause) in [
        (CANVAS, "--assignment. There are: Week 3, final (72), Quiz (71)"),
        ("name,mark\nkim,", "is not a CSV file with the columns"),
        ("Student,ID,Section\nKim,123,A", "no column for an assignment"),
        ("Student,ID,Week (1)\nPoints Possible,,10\nOther,5,", "no student of this class"),
        ("Student,ID,Week (1)\nKim,123,", "does not say what the assignment is worth"),
        ("Student,ID,Week (1)\nPoints Possible,,0.00\nKim,123,", "not a number above 0"),
        ("Identifier,Grade,Scale\nParticipant 8,,Good", "on a scale"),
    ] {
        let (folder, run) = fill(sheet, &[]);
        run.assert_refused(cause);
        assert!(!folder.path("grades-marked.csv").exists());
    }
}
