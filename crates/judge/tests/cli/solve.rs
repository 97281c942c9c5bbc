//! `judge solve`, and what every command shares with it: reading input and ending well.

use std::io::Read;
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Folder, TINY};

#[test]
fn every_engine_answers_a_file_or_standard_input() {
    let folder = Folder::new();
    folder.write("my.in", TINY);
    for engine in ["auto", "portable", "reference"] {
        for file in [&["my.in"][..], &["-"], &[]] {
            let run =
                folder.judge_with_stdin(&[&["solve", "--engine", engine], file].concat(), TINY);
            assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "12\n", ""));
        }
    }
}

#[test]
fn a_file_from_powershell_is_read() {
    let text = format!("\u{FEFF}{}", TINY.replace('\n', "\r\n"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Folder::new().judge_with_stdin(&["solve"], bytes).stdout, "12\n");
}

#[test]
fn an_unofficial_case_is_answered_with_a_note() {
    assert_snapshot!(Folder::new().judge_with_stdin(&["solve"], "3 1  2 2 2  2 0 2  2 2 2  1 1"), @r"
    exit 0
    --- stdout
    14
    --- stderr
    note: standard input is not an official input: a group of 8 starts at cell 1, but officially no group has more than 3
    ");
}

#[test]
fn a_fault_is_shown_at_its_place() {
    let folder = Folder::new();
    folder.write("my.in", "3 1\n0 0 0\n3 0 4\n3 1 3\n2 1\n");
    assert_snapshot!(folder.judge(&["solve", "my.in"]), @r"
    exit 2
    --- stdout
    --- stderr
    error: my.in: line 3, column 5: colour 4 does not exist: a cell holds 0 (empty), 1, 2 or 3
      | 3 0 4
      |     ^
    ");
}

#[test]
fn what_cannot_be_read_is_refused() {
    let folder = Folder::new();
    folder.judge(&["solve", "absent.in"]).assert_refused("cannot read absent.in");
    folder.judge(&["solve", "."]).assert_refused("is a folder");
    folder.judge_with_stdin(&["solve"], "2003 1").assert_refused("from 3 to 2001");
    std::fs::File::create(folder.path("huge.in")).unwrap().set_len((64 << 20) + 1).unwrap();
    folder.judge(&["solve", "huge.in"]).assert_refused("larger than 64 MiB");
}

#[test]
fn control_characters_in_an_input_never_reach_the_terminal() {
    let run = Folder::new().judge_with_stdin(&["solve"], "3 \u{1b}]0;title\u{7}\u{9b}");
    run.assert_refused(r"\u{1b}]0;title\u{7}\u{9b}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&["gen", "-n", "999", "--seed", "1"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 3]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert!(
        String::from_utf8(output.stderr).unwrap().lines().all(|line| line.starts_with("note: "))
    );
}
