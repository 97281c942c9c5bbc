//! The downloads of Canvas, Moodle and Blackboard, and zips that people make.

use super::{SHEET, column, mark, script};
use crate::programs::with_one_test;
use crate::support::zip;

const RIGHT: &str = "echo 12";
const WRONG: &str = "echo 0";

/// These `columns` of each student's row, for a zip of scripts. Any other file is plain text.
fn rows(files: &[(&str, &str)], columns: &[&str]) -> Vec<String> {
    let folder = with_one_test();
    let content =
        |name: &str, text: &str| if name.ends_with(".sh") { script(text) } else { text.into() };
    folder.write("week3.zip", zip(files.iter().map(|(name, text)| (name, content(name, text)))));
    mark(&folder, "week3.zip", &SHEET);
    let columns: Vec<_> = columns.iter().map(|title| column(&folder, title)).collect();
    let row = |index: usize| Vec::from_iter(columns.iter().map(|cells| &*cells[index])).join("|");
    (0..columns[0].len()).map(row).collect()
}

#[test]
fn canvas_gives_a_row_for_each_user_and_the_latest_file_counts() {
    let files = [
        ("kimmin_00123_999_a.sh", WRONG),
        ("kimmin_LATE_00123_1000_a-1.sh", RIGHT),
        ("kimmin_00123_998_report.pdf", ""),
        ("kimmin_456_20_main-2.rs", "mod util; fn main() { util::play() }"),
        ("kimmin_456_21_util-1.rs", "pub fn play() { println!(\"12\") }"),
        ("parkjun_789_text.html", "<p>Sorry</p>"),
        ("added_by_hand.sh", RIGHT),
    ];
    assert_eq!(
        rows(&files, &["student", "id", "score", "late", "files", "note"]),
        [
            "kimmin|00123|100|late|a.sh|the latest of 2 attempts counts",
            "kimmin|456|100||main.rs|",
            "parkjun|789|||text.html|",
            "added_by_hand||100||added_by_hand.sh|",
        ]
    );
}

#[test]
fn names_that_only_look_like_canvass_are_each_a_student() {
    let files = [("hw_3_1_a.sh", RIGHT), ("hw_3_2_b.sh", WRONG), ("hw_3_3_c.sh", "echo 1")];
    assert_eq!(rows(&files, &["student", "id"]), ["hw_3_1_a|", "hw_3_2_b|", "hw_3_3_c|"]);
}

#[test]
fn moodle_is_read_in_folders_and_flat() {
    for slash in ["/", "_", "_/"] {
        let names = [
            format!("Ann O_Neil_7_assignsubmission_file{slash}my_1.sh"),
            format!("Ann O_Neil_7_assignsubmission_onlinetext{slash}onlinetext.html"),
            format!("김하늘_12_assignsubmission_file{slash}report.hwp"),
        ];
        let files = names.each_ref().map(|name| (&**name, RIGHT));
        let found = rows(&files, &["student", "id", "verdict", "files"]);
        assert_eq!(found, ["Ann O_Neil|7|AC|my_1.sh", "김하늘|12|no-program|report.hwp"]);
    }
}

#[test]
fn blackboard_gives_the_latest_attempt_and_the_name_on_its_receipt() {
    let files = [
        (
            "Week_3_j_lee_attempt_2026-03-01-23-59-00.txt",
            "Name: Jo Lee (j_lee)\r\nAssignment: Week_3",
        ),
        ("Week_3_j_lee_attempt_2026-03-01-23-59-00_first.sh", RIGHT),
        ("Week_3_j_lee_attempt_2026-03-02-08-00-00_second.sh", WRONG),
        ("Week_3_0042_attempt_2026-03-01-10-00-00.txt", ""),
    ];
    assert_eq!(
        rows(&files, &["student", "id", "verdict", "files", "note"]),
        ["0042|0042|no-program||", "Jo Lee|j_lee|WA|second.sh|the latest of 2 attempts counts"]
    );
}

#[test]
fn wrapping_folders_and_a_lone_student_are_told_apart() {
    let zips: [(&[&str], &[&str]); 7] = [
        (&["a/b/kim.sh", "a/b/lee.sh"], &["kim|100", "lee|100"]),
        (&["a/b/kim.sh", "a/b/lee.pdf"], &["kim|100", "lee|"]),
        (&["a/b/kim_1_2_x.sh"], &["kim|100"]),
        (&["Kim_1_assignsubmission_file/x.sh", "Kim_1_assignsubmission_file/x.pdf"], &["Kim|100"]),
        (&["hw/kim/src/x.sh"], &["kim|100"]),
        (&["kim/main.sh", "kim/report.pdf"], &["kim|100"]),
        (&["main.sh", "util.h"], &["week3|100"]),
    ];
    for (names, expected) in zips {
        let files: Vec<_> = names.iter().map(|&name| (name, RIGHT)).collect();
        assert_eq!(rows(&files, &["student", "score"]), expected, "{names:?}");
    }
}

#[test]
fn a_download_inside_another_zip_is_not_taken_for_one_student() {
    let download = zip([("kim_1_2_a.sh", script(RIGHT)), ("lee_3_4_a.sh", script(WRONG))]);
    let folder = with_one_test();
    folder.write("mail.zip", zip([("submissions.zip", download)]));
    mark(&folder, "mail.zip", &SHEET).assert_refused("submissions.zip, which is the download");
}
