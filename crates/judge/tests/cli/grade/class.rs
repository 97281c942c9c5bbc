//! `judge grade --class`, on classes as learning platforms hand them over.

mod download;
mod going_on;
mod gradebook;
mod limits;
mod sharing;

use serde_json::json;

use super::script;
use crate::programs::with_one_test;
use crate::support::{Folder, Run, TINY, zip};

const SINGLE_WAVE: &str = include_str!("../../programs/single_wave.rs");
const SHEET: [&str; 4] = ["--tests", "tests", "--csv", "marks.csv"];

/// Confinement has its own tests, and not every machine has it.
fn mark(folder: &Folder, class: &str, flags: &[&str]) -> Run {
    folder.judge(
        &[&["grade", "--class", class, "--no-sandbox", "--seed", "1", "--cases", "5"], flags]
            .concat(),
    )
}

/// The cells of `column` in the sheet, which is read as Excel reads it.
fn column(folder: &Folder, column: &str) -> Vec<String> {
    let text = folder.read("marks.csv");
    let mut sheet = csv::Reader::from_reader(text.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    let index = sheet.headers().unwrap().iter().position(|title| title == column).unwrap();
    sheet.records().map(|row| row.unwrap()[index].to_owned()).collect()
}

fn messy_class() -> Vec<(&'static str, Vec<u8>)> {
    let right = || script("echo 12").into_bytes();
    let project = zip([
        ("hw/src/main.sh", right()),
        ("hw/backup/main.sh", right()),
        ("hw/.idea/run.py", b"print()".into()),
        ("hw/venv/bin/activate_this.py", b"print()".into()),
        ("hw/cmake-build-debug/CMakeFiles/id.c", b"int x;".into()),
        ("hw/empty.cpp", Vec::new()),
        ("__MACOSX/hw/._main.cpp", b"\0".into()),
    ]);
    vec![
        ("README.txt", b"Week 3".into()),
        ("__MACOSX/._ahn.sh", b"\0".into()),
        ("ahn.sh", right()),
        ("bae.zip", b"PK, and then nothing".into()),
        ("cho/a.py", b"print(12)".into()),
        ("cho/b.py", b"print(13)".into()),
        ("do/main.rs.txt", b"mod board; fn main() { board::play() }".into()),
        ("do/board.rs", b"pub fn play() { println!(\"12\") }".into()),
        ("do/gen.py", b"print(3, 1)".into()),
        ("eom/report.hwp", b"text".into()),
        ("go.pdf", b"text".into()),
        ("go.sh", script("exit 3").into()),
        ("ha.zip", zip([("../../evil.py", "print(12)")])),
        ("\u{1100}\u{1175}\u{11B7}/hw.zip", zip([("inner/run", right())])),
        ("박.zip", project),
    ]
}

#[test]
fn every_student_has_a_row_from_a_folder_or_a_zip() {
    let folder = with_one_test();
    messy_class().iter().for_each(|(name, text)| _ = folder.write(&format!("class/{name}"), text));
    folder.write("class.zip", zip(messy_class()));
    folder.write(
        "wrapped.zip",
        zip(messy_class().into_iter().map(|(name, it)| (format!("hw/{name}"), it))),
    );
    insta::assert_snapshot!(mark(&folder, "class", &["--tests", "tests"]));

    for (class, jobs) in [("class", "-j1"), ("class.zip", "-j3"), ("wrapped.zip", "-j2")] {
        let flags = ["--tests", "tests", "--csv", "marks.csv", "--force", jobs];
        assert_eq!(mark(&folder, class, &flags).code, 1);
        let [students, verdicts, scores] =
            ["student", "verdict", "score"].map(|it| column(&folder, it).join(" "));
        assert_eq!(students, "ahn bae cho do eom go.pdf go.sh ha 김 박");
        assert_eq!(
            verdicts,
            "AC unreadable several-programs AC no-program no-program RE unreadable AC AC"
        );
        assert_eq!(scores, "100   100   0  100 100");
    }
}

#[test]
fn an_empty_folder_is_a_student_and_a_students_link_is_not_followed() {
    let folder = with_one_test();
    folder.write("solution.py", "print(12)").write("class/lee/notes.txt", "");
    std::fs::create_dir(folder.path("class/kim")).unwrap();
    std::os::unix::fs::symlink("../../solution.py", folder.path("class/lee/mine.py")).unwrap();
    let students = &mark(&folder, "class", &["--tests", "tests", "--json"]).json()["students"];
    assert_eq!([&students[0]["verdict"], &students[1]["verdict"]], ["no-program", "unreadable"]);
    assert_eq!(students[1]["files"], json!(["mine.py", "notes.txt"]));
}

#[test]
fn a_huge_source_is_the_students_trouble_and_json_says_so_in_english() {
    let folder = with_one_test();
    folder.write("class/a.py", vec![b'#'; 5 << 20]);
    let run = mark(&folder, "class", &["--json", "--lang", "ko"]);
    assert_eq!(run.code, 1);
    assert_eq!(run.json()["students"][0]["note"], "a.py takes the sources past the limit of 4 MiB");
}

#[test]
fn mistakes_are_named_tallied_and_explained_on_pages_that_stand_alone() {
    let folder = Folder::new();
    folder.write("class/a.rs", SINGLE_WAVE).write("class/<b>/main.rs", SINGLE_WAVE);
    folder.write("class/c.rs", "fn main( {}").write("class/d.txt", "");
    let report = mark(&folder, "class", &["--json", "--feedback", "pages", "--lang", "ko"]).json();
    assert_eq!(
        report["tally"],
        json!([{ "mistake": "single-wave", "students": 2, "only_close": 0 }])
    );
    let verdicts: Vec<_> =
        report["students"].as_array().unwrap().iter().map(|it| &it["verdict"]).collect();
    assert_eq!(verdicts, ["WA", "WA", "CE", "no-program"]);

    let page = folder.read("pages/_b_.html");
    for part in ["틀렸습니다", "서브태스크 1", "single-wave", "class=\"input\"", "<svg"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<b>:") && !page.contains("src=\"http"));
    assert!(folder.read("pages/c.html").contains("unclosed delimiter"));
    assert!(folder.read("pages/d.html").contains("프로그램을 찾지 못했습니다"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_row_has_the_place_of_the_mistake() {
    let source = std::fs::read(crate::programs::submission("wrong_answer/stale_tail.cpp")).unwrap();
    let folder = Folder::new();
    let run = mark(folder.write("class/kim.cpp", source), "class", &["--csv", "marks.csv"]);
    assert_eq!([column(&folder, "score"), column(&folder, "mistakes")], [["65"], ["stale-tail"]]);
    let place = &column(&folder, "place")[0];
    assert!(place.contains("regrouping, regroup()") && run.stdout.contains(place), "{run}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_page_shows_the_fix_only_on_request() {
    let source = std::fs::read(crate::programs::submission("wrong_answer/stale_tail.cpp")).unwrap();
    let folder = Folder::new();
    folder.write("class/kim.cpp", source);
    mark(&folder, "class", &["--feedback", "plain"]);
    mark(&folder, "class", &["--feedback", "fixed", "--show-fix"]);
    let shows_fix = |page| folder.read(page).contains("This change makes your program pass");
    assert_eq!(["plain/kim.html", "fixed/kim.html"].map(shows_fix), [false, true]);
}

#[test]
fn a_page_gives_away_no_hidden_test_even_the_smallest_failing_input() {
    let folder = Folder::new();
    folder.write("class/a.rs", SINGLE_WAVE).write("class/echo.sh", script("cat; cat >&2"));
    let stress =
        folder.judge(&["stress", "class/a.rs", "--no-fix", "--seed", "1", "--json"]).json();
    let smallest = stress["counterexample"]["input"].as_str().unwrap();
    folder.write("tests/1.in", smallest).write("tests/2.in", TINY);

    mark(&folder, "class", &["--tests", "tests", "--feedback", "pages"]);
    for page in ["pages/a.html", "pages/echo.html"].map(|page| folder.read(page)) {
        assert!(page.contains("class=\"input\""));
        assert!(!page.contains(smallest.trim()) && !page.contains(TINY.trim()));
    }
    assert!(folder.read("pages/a.html").contains("single-wave"));
}

#[test]
fn what_starts_like_a_formula_stays_text_in_the_sheet() {
    let folder = with_one_test();
    folder
        .write("class/=1+1.sh", script("echo '@SUM(A1)'"))
        .write("class/홍, \"길동\".sh", script("echo -5"));
    mark(&folder, "class", &["--tests", "tests", "--csv", "marks.csv"]);
    assert_eq!(column(&folder, "student"), ["'=1+1", "홍, \"길동\""]);
    assert_eq!(column(&folder, "got"), ["'@SUM(A1)", "'-5"]);
}

#[test]
fn nothing_is_overwritten_unasked_and_earlier_output_is_no_student() {
    let folder = with_one_test();
    folder
        .write("class/a.sh", script("echo 12"))
        .write("class.zip", zip([("a.sh", script("echo 12"))]));
    let flags = ["--tests", "tests", "--csv", "class/marks.csv", "--feedback", "class/pages"];
    assert_eq!(mark(&folder, "class", &flags).code, 0);
    mark(&folder, "class", &flags).assert_refused("pass --force");
    mark(&folder, "class", &["--feedback", "class/pages"]).assert_refused("pass --force");
    assert_eq!(mark(&folder, "class", &[&flags[..], &["--force"]].concat()).code, 0);
    assert_eq!(mark(&folder, "class", &["--tests", "tests", "--feedback", "."]).code, 1);
    folder.write("class/b/main.sh", script("echo 12"));
    for flags in [["--csv", "class/a.sh", "--force"], ["--feedback", "class/b", "--force"]] {
        mark(&folder, "class", &flags).assert_refused("may be a student's work");
    }
    mark(&folder, "class.zip", &["--csv", "class.zip", "--force"]).assert_refused("is the class");
    mark(&folder, "class.zip", &["--csv", "out", "--feedback", "out"]).assert_refused("both need");
    mark(&folder, "class", &["--feedback", "class.zip"]).assert_refused("is not a folder");
}

#[test]
fn a_missing_compiler_is_no_verdict_and_stops_nobody_else() {
    let folder = with_one_test();
    folder.write("class/a.cpp", "int main() {}").write("class/b.txt", "");
    let mut judge =
        folder.command(&["grade", "--class", "class", "--no-sandbox", "--csv", "marks.csv"]);
    assert_eq!(judge.env("PATH", "").output().unwrap().status.code(), Some(2));
    assert_eq!(column(&folder, "verdict"), ["not-graded", "no-program"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a C compiler, and a kernel with Landlock"]
fn a_class_is_confined_unless_the_teacher_says_otherwise() {
    let folder = with_one_test();
    let answer = folder.path("tests/tiny.ans");
    folder.write("class/cheat.sh", script(&format!("cat '{}'", answer.display())));
    let args = ["grade", "--class", "class", "--tests", "tests"];
    assert_eq!([folder.judge(&args).code, mark(&folder, "class", &args[3..]).code], [1, 0]);

    crate::programs::compile(&folder, "without_landlock.c");
    let mut judge = std::process::Command::new(folder.path("without_landlock"));
    judge.arg(env!("CARGO_BIN_EXE_judge")).args(args).current_dir(folder.path(""));
    let output = judge.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("add --no-sandbox"));
}

#[test]
fn what_is_no_class_is_refused() {
    let folder = Folder::new();
    folder.write("empty/README.md", "").write("a.cpp", "");
    mark(&folder, "empty", &[]).assert_refused("holds no student's work");
    mark(&folder, "a.cpp", &[]).assert_refused("neither a folder nor a zip");
    mark(&folder, "missing", &[]).assert_refused("cannot read missing");
    folder.judge(&["grade", "a.cpp", "--csv", "marks.csv"]).assert_refused("--csv");
}

#[test]
fn the_teacher_picks_between_two_programs_without_leaving_the_class() {
    let folder = with_one_test();
    folder
        .write("class/kim/new.sh", script("echo 12"))
        .write("class/kim/old/a.sh", script("echo 0"));
    let pick = |picks: &[&str]| mark(&folder, "class", &[&SHEET, picks].concat());
    assert!(pick(&[]).stdout.contains("--pick 'kim=new.sh'"));
    pick(&["--pick", "lee=new.sh"]).assert_refused("no student has the name or the id lee");
    pick(&["--pick", "kim=b.sh"]).assert_refused("handed in new.sh, old/a.sh");
    assert_eq!(pick(&["--pick", "kim=a.sh"]).code, 1);
    assert_eq!([column(&folder, "files"), column(&folder, "score")], [["old/a.sh"], ["0"]]);
    assert_eq!(pick(&["--force"]).code, 2);
    assert_eq!(column(&folder, "score"), ["0"]);
}

#[test]
fn a_learners_folder_is_a_program_too() {
    let folder = with_one_test();
    folder.write("hw/main.rs.txt", "mod board; fn main() { board::play() }");
    folder
        .write("hw/board.rs", "pub fn play() { println!(\"12\") }")
        .write("hw/gen.py", "print(3)");
    assert_eq!(crate::programs::grade(&folder, "hw", &[])["score"], 100);
    folder.write("hw/other.py", "print(12)");
    folder.judge(&["stress", "hw"]).assert_refused("several programs (main.rs, other.py)");
    folder.judge(&["grade", "tests"]).assert_refused("tests holds no source file");
}

#[test]
#[ignore = "needs a C compiler with sanitizers, and Python"]
fn what_changes_no_mark_is_still_said_in_the_row_and_on_the_page() {
    let folder = with_one_test();
    let right = std::fs::read_to_string(crate::programs::submission("accepted/arrays.c")).unwrap();
    let overrun = "int spare[2], beyond = 2;\n__attribute__((constructor)) void peek(void) { volatile int seen = spare[beyond]; }\n";
    folder.write("class/a.c", right + overrun);
    folder.write("class/b.py", format!("import sys, time\nif sys.stdin.read() == {TINY:?}:\n  while time.process_time() < 1.1: pass\nprint(12)"));
    mark(&folder, "class", &[&SHEET[..], &["--feedback", "pages"]].concat());
    assert_eq!(column(&folder, "score"), ["100", "100"]);
    assert_eq!(column(&folder, "mistakes")[0], "out-of-bounds");
    assert!(folder.read("pages/a.html").contains("spare[beyond]"));
    for text in [&column(&folder, "note")[1], &folder.read("pages/b.html")] {
        assert!(text.contains("extra time"));
    }
}
