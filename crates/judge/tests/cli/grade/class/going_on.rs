//! Finished work is kept, and the same command goes on from it.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{SHEET, column, mark, script};
use crate::programs::with_one_test;
use crate::support::Folder;

/// With no seed, so that going on must find it.
fn command(folder: &Folder, flags: &[&str]) -> Command {
    let usual = ["grade", "--class", "class", "--no-sandbox", "--feedback", "pages", "-j1"];
    let mut command = folder.command(&[&usual, &SHEET[..], flags].concat());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn code(command: &mut Command) -> Option<i32> {
    command.status().unwrap().code()
}

fn names_in(folder: &Folder, path: &str) -> Vec<String> {
    let files = fs::read_dir(folder.path(path)).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = files.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

/// Marks `a`, and sends `signal` while `b` runs. Each run of `a` leaves a line in the file `runs`.
fn stopped_by(signal: i32) -> Folder {
    let folder = with_one_test();
    let [runs, started, go] =
        ["runs", "started", "go"].map(|name| folder.path(name).display().to_string());
    folder.write("class/a.sh", script(&format!("echo >> '{runs}'; echo 0")));
    folder.write(
        "class/b.sh",
        script(&format!("touch '{started}'; [ -e '{go}' ] || sleep 60; echo 12")),
    );
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut judge = command(&folder, &[]).env("TMPDIR", folder.path("tmp")).spawn().unwrap();
    while !folder.path("started").exists() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    let kill = format!("kill -{signal} {}", judge.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(judge.wait().unwrap().signal(), Some(signal));
    folder.write("go", "");
    folder
}

#[test]
fn an_interrupt_leaves_a_sheet_and_nobody_is_marked_twice() {
    let folder = stopped_by(15);
    assert_eq!(column(&folder, "verdict"), ["WA", "not-graded"]);
    let (runs, seed) = (folder.read("runs"), column(&folder, "seed"));
    assert_eq!(code(&mut command(&folder, &[])), Some(1));
    assert_eq!([column(&folder, "score"), column(&folder, "note")], [["0", "100"], ["", ""]]);
    assert_eq!((folder.read("runs"), column(&folder, "seed")), (runs, seed));
    assert!(names_in(&folder, "").iter().all(|name| !name.starts_with('.')));
}

#[test]
fn a_killed_judge_leaves_no_source_behind_and_goes_on_too() {
    let folder = stopped_by(9);
    let runs = folder.read("runs");
    assert_eq!(code(&mut command(&folder, &[])), Some(1));
    assert_eq!((folder.read("runs"), names_in(&folder, "tmp")), (runs, vec![]));
}

#[test]
fn going_on_replaces_neither_an_edited_sheet_nor_that_of_another_class() {
    let folder = stopped_by(15);
    let sheet = folder.read("marks.csv");
    assert_eq!(
        code(&mut command(folder.write("marks.csv", sheet.replace("WA", "AC")), &[])),
        Some(2)
    );
    folder.write("marks.csv", &sheet).write("class/c.sh", script("echo 12"));
    assert_eq!(code(&mut command(&folder, &[])), Some(2));
    assert_eq!(folder.read("marks.csv"), sheet);
}

#[test]
fn force_never_replaces_a_mark_with_not_graded() {
    let folder = with_one_test();
    folder
        .write("class/a_1_1_a.sh", script("echo 12"))
        .write("grades.csv", "Student,ID,Week (1)\nPoints Possible,,100\nA,1,\n");
    let flags = ["--gradebook", "grades.csv", "--force"];
    assert_eq!(code(&mut command(&folder, &flags)), Some(0));
    let written =
        || ["marks.csv", "grades-marked.csv", "pages/a (1).html"].map(|it| folder.read(it));
    let before = written();
    assert_eq!(code(command(&folder, &flags).env("PATH", "")), Some(2));
    assert_eq!(written(), before);
    assert!(folder.read("marks.unfinished.csv").contains("not-graded"));
}

#[test]
fn one_students_mark_is_not_taken_for_that_of_a_namesake() {
    let folder = with_one_test();
    folder.write("class/kim_1_1_a.sh", script("echo 12"));
    folder
        .write("class/kim_2_2_a.sh", script("echo 12"))
        .write("class/kim_2_3_b.sh", script("echo 0"));
    for _ in 0..2 {
        assert_eq!(code(&mut command(&folder, &[])), Some(1));
        assert_eq!(column(&folder, "verdict"), ["AC", "several-programs"]);
    }
}

#[test]
fn picks_are_remembered_and_may_name_an_earlier_attempt_or_pass_a_damaged_zip() {
    let folder = with_one_test();
    let files = [
        ("a_1_1_new", 12),
        ("a_1_2_old", 0),
        ("b_2_3_hw-1", 12),
        ("b_2_4_hw-2", 0),
        ("c_3_5_hw", 12),
    ];
    for (name, answer) in files {
        folder.write(&format!("class/{name}.sh"), script(&format!("echo {answer}")));
    }
    folder.write("class/c_3_6_old.zip", "PK");
    for (flags, scores) in [
        (&[][..], ["", "0", ""]),
        (&["--pick", "2=hw-1.sh"], ["", "100", ""]),
        (&["--pick", "3=hw.sh"], ["", "100", "100"]),
        (&["--pick", "1=new.sh"], ["100", "100", "100"]),
    ] {
        assert_ne!(code(&mut command(&folder, flags)), Some(2), "{flags:?}");
        assert_eq!(column(&folder, "score"), scores, "{flags:?}");
    }
}

#[test]
fn force_leaves_no_page_of_another_class_and_nothing_else_is_removed() {
    let folder = Folder::new();
    folder.write("one/a.txt", "").write("two/b.txt", "").write("pages/mine.html", "");
    mark(&folder, "one", &["--feedback", "pages"]);
    mark(&folder, "two", &["--feedback", "pages"]).assert_refused("a page about other work");
    mark(&folder, "two", &["--feedback", "pages", "--force"]);
    assert_eq!(names_in(&folder, "pages"), ["b.html", "mine.html"]);
}

#[cfg(target_os = "linux")]
#[test]
fn neither_a_page_nor_a_full_stdout_costs_the_sheet() {
    let folder = with_one_test();
    let page = folder.path("pages/a.html");
    folder.write("class/a.sh", script(&format!("mkdir -p '{}'; echo 12", page.display())));
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(code(command(&folder, &[]).stdout(full)), Some(2));
    assert_eq!(column(&folder, "score"), ["100"]);

    fs::remove_dir(&page).unwrap();
    assert_eq!(code(&mut command(&folder, &[])), Some(0));
    assert!(page.is_file());
    mark(&folder, "class", &["--csv", "/proc/marks.csv"])
        .assert_refused("cannot write /proc/marks.csv");
}
