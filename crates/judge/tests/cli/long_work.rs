//! Long work shows its progress on a terminal, and leaves nothing behind when it is ended.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::Folder;

/// Runs `judge` on a terminal until it gives an estimate, presses Ctrl-C, and returns the screen.
fn screen_after_ctrl_c(folder: &Folder, arguments: &str) -> String {
    let line =
        format!("exec env --default-signal=INT '{}' {arguments}", env!("CARGO_BIN_EXE_judge"));
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", &line, "/dev/null"]).current_dir(folder.path(""));
    script.env("TERM", "xterm").env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut script = script.spawn().unwrap();
    let (mut keys, mut output) = (script.stdin.take().unwrap(), script.stdout.take().unwrap());
    let (mut terminal, mut buffer) = (vt100::Parser::new(24, 80, 0), [0; 4096]);
    let mut has_estimated = false;
    while let length @ 1.. = output.read(&mut buffer).unwrap() {
        terminal.process(&buffer[..length]);
        if !has_estimated && terminal.screen().contents().contains("% about") {
            has_estimated = true;
            keys.write_all(b"\x03").unwrap();
        }
    }
    script.wait().unwrap();
    assert!(has_estimated, "{}", terminal.screen().contents());
    terminal.screen().contents()
}

#[test]
#[ignore = "needs util-linux's script"]
fn an_estimate_shows_until_ctrl_c() {
    let folder = Folder::new();
    let large = folder.judge(&["gen", "-n", "301", "-m", "1000000", "--seed", "1"]).stdout;
    folder.write("large.in", large);
    screen_after_ctrl_c(&folder, "solve large.in --engine reference");
    let generated = screen_after_ctrl_c(&folder, "gen --count 99999999999 --out tests --seed 1");
    assert!(generated.starts_with("note: seed 1\n"), "{generated}");
}

#[test]
fn a_signal_leaves_only_whole_tests() {
    for (name, number) in [("TERM", 15), ("HUP", 1)].repeat(3) {
        let folder = Folder::new();
        let mut judge = Command::new("env");
        judge.args(["--default-signal=HUP", env!("CARGO_BIN_EXE_judge")]).stderr(Stdio::null());
        judge.args(["gen", "-n", "3", "-m", "1", "--count", "99999999999", "--out", "."]);
        let mut judge = judge.current_dir(folder.path("")).spawn().unwrap();
        let files = || fs::read_dir(folder.path("")).unwrap().map(|file| file.unwrap().path());
        while files().count() < 4 {
            std::thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -{name} {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        for file in files() {
            let is_whole = ["in", "ans"].iter().all(|end| file.with_extension(end).exists());
            assert!(is_whole, "{file:?} after SIG{name}");
        }
    }
}
