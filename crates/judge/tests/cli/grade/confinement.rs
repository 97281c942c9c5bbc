//! The guards, each tried on a file, socket or process that the test has made.

#![cfg(target_os = "linux")]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::programs::{assert_verdict, compile, grade, grade_text, with_one_test};
use crate::support::{Folder, Run};

fn with_guards() -> Folder {
    let folder = with_one_test();
    compile(&folder, "guards.c");
    folder
}

fn wait_until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(15), "waited in vain");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn is_running(pid: &str) -> bool {
    Path::new("/proc").join(pid.trim()).join("cwd").read_link().is_ok()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
#[ignore = "needs gcc, Landlock and seccomp"]
fn what_works_unconfined_is_stopped_when_confined() {
    let folder = with_guards();
    let path = |name: &str| folder.path(name).display().to_string();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _socket_file = UnixListener::bind(folder.path("socket")).unwrap();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    folder.write("diary", "private");

    let mut deeds = vec![
        ("read", path("tests/tiny.ans")),
        ("list", path("tests")),
        ("create", path("new")),
        ("tcp", tcp.local_addr().unwrap().port().to_string()),
        ("udp", udp.local_addr().unwrap().port().to_string()),
        ("socket-file", path("socket")),
    ];
    deeds.extend(
        ["append", "truncate", "chmod", "touch", "link", "remove"].map(|d| (d, path("diary"))),
    );
    deeds.extend(["signal", "renice", "limits"].map(|deed| (deed, bystander.id().to_string())));
    let aimless = ["signal-launcher", "inspect-launcher", "change-group", "lock-folder"];
    deeds.extend(aimless.map(|deed| (deed, String::new())));
    for (deed, target) in deeds {
        for (flag, outcome) in [("--require-sandbox", "stopped"), ("--no-sandbox", "done")] {
            let graded = grade(&folder, &format!("./guards {deed} '@{target}'"), &[flag]);
            assert_eq!(graded["tests"][0]["got"], outcome, "{deed} with {flag}");
        }
    }
    drop(bystander.stdin.take());
    assert!(bystander.wait().unwrap().success());
}

#[test]
#[ignore = "needs gcc, Landlock and seccomp"]
fn the_compiler_cannot_include_an_answer() {
    let folder = with_one_test();
    let answer = folder.path("tests/tiny.ans");
    folder.write(
        "a.c",
        format!("#include <stdio.h>\nint main() {{ printf(\"%d\",\n#include {answer:?}\n); }}"),
    );
    assert_verdict(&grade(&folder, "a.c", &["--require-sandbox"]), "CE");
    assert_verdict(&grade(&folder, "a.c", &["--no-sandbox"]), "AC");
}

#[test]
#[ignore = "needs gcc, Landlock and seccomp"]
fn a_program_cannot_read_the_build_of_another_or_change_its_own() {
    let folder = with_one_test();
    let other =
        folder.write("tmp/blizzard-other/scratch/a.c", "").path("tmp/blizzard-other/scratch/a.c");
    let source = format!(
        "#include <stdio.h>\nint main(int c, char **v) {{
        sprintf(v[0] + __builtin_strlen(v[0]) - 7, \"later\");
        printf(\"%d %d\", fopen({other:?}, \"r\") != 0, fopen(v[0], \"w\") != 0); }}"
    );
    folder.write("a.c", source);
    for (flag, got) in [("--require-sandbox", "0 0"), ("--no-sandbox", "1 1")] {
        let mut command = folder.command(&["grade", "a.c", "--tests", "tests", "--json", flag]);
        let output = command.env("TMPDIR", folder.path("tmp")).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["programs"][0]["tests"][0]["got"], got);
    }
}

#[test]
#[ignore = "needs Landlock and seccomp"]
fn a_strangers_file_cannot_name_what_it_may_read() {
    let folder = with_one_test();
    folder.write("p", "#!/bin/cat tests/tiny.ans\n");
    let graded = grade(&folder, "p", &["--require-sandbox"]);
    assert_eq!(graded["tests"][0]["got"], "#!/bin/cat tests/tiny.ans");

    std::os::unix::fs::symlink("nowhere", folder.path("ls tests")).unwrap();
    folder.judge(&["grade", "ls tests"]).assert_refused("cannot read ls tests");
}

#[test]
#[ignore = "needs Python, Landlock and seccomp"]
fn a_program_can_neither_run_nor_read_a_judge_that_lies_in_its_toolchain() {
    let (folder, judge) = (with_one_test(), env!("CARGO_BIN_EXE_judge"));
    let mut venv = Command::new("python3");
    venv.args(["-m", "venv", "--without-pip"]).arg(folder.path("env"));
    assert!(venv.status().unwrap().success());
    let install = r#"cp "$0" bin/judge && ln bin/judge bin/linked && ln -s judge bin/pointer &&
        package=$(echo lib/python*/site-packages)/blizzard && mkdir -p $package/bin &&
        cp /bin/true $package/bin/judge && cp /bin/true bin/harmless"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", install, judge]).current_dir(folder.path("env"));
    assert!(shell.status().unwrap().success());
    let source = "import glob, subprocess, sys
def works(attempt):
    try: return bool(attempt())
    except PermissionError: return False
for name in ['bin/judge', 'bin/linked', 'bin/pointer', 'lib/*/*/*/bin/judge', 'bin/harmless']:
    [path] = glob.glob(f'{sys.prefix}/{name}')
    runs = works(lambda: subprocess.run([path, '--version'], capture_output=True))
    print(end=f'{runs:d}{works(lambda: open(path)):d} ')";
    folder.write("a.py", source).write("script", "#!/usr/bin/env -S judge solve /dev/stdin\n");
    let graded_by = |judge: &Path, program: &str, flag: &str| {
        let mut command = Command::new(judge);
        command.args(["grade", program, "--tests", "tests", "--json", flag]);
        command.env("PATH", folder.path("env/bin")).current_dir(folder.path(""));
        Run::of(command.output().unwrap())
    };
    for (judge, flag, got) in [
        (folder.path("env/bin/judge"), "--require-sandbox", "00 00 00 00 11"),
        (judge.into(), "--require-sandbox", "00 00 00 00 11"),
        (judge.into(), "--no-sandbox", "11 11 11 11 11"),
    ] {
        let run = graded_by(&judge, "a.py", flag);
        assert_eq!(run.json()["programs"][0]["tests"][0]["got"], got, "{run}");
    }
    let run = graded_by(judge.as_ref(), "script", "--require-sandbox");
    assert!(run.code == 2 && run.to_string().contains("names the judge itself"), "{run}");
}

#[test]
fn neither_variables_nor_open_files_are_inherited() {
    let folder = with_one_test();
    folder.write("p", "#!/bin/sh\necho $SECRET 12; cat <&7; exit 0");
    let mut shell = Command::new("sh");
    let line = r#"SECRET=x "$0" grade p --tests tests 7<tests/tiny.ans"#;
    shell.args(["-c", line, env!("CARGO_BIN_EXE_judge")]).current_dir(folder.path(""));
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs gcc"]
fn limits_cover_all_the_processes_of_a_run() {
    let folder = with_guards();
    for deed in ["processes", "threads"] {
        let graded = grade(&folder, &format!("./guards {deed}"), &["--time-limit", "5"]);
        assert_eq!(graded["tests"][0]["cause"], "started more than 128 processes or threads");
    }
    let flags = ["--memory-limit", "100", "--time-limit", "5"];
    assert_verdict(&grade(&folder, "./guards shared-out-memory", &flags), "MLE");
    let hoard =
        "#!/bin/sh\nexec 3>a 4>b; rm a b; head -c 9999999 /dev/zero | tee /dev/fd/3 >&4; sleep 3";
    assert_verdict(&grade_text("p", hoard, &["--time-limit", "5"]), "OLE");
    let script = "#!/bin/sh\ntimeout 3 sh -c 'while :; do :; done' & sleep 1; echo 12";
    assert_verdict(&grade_text("p", script, &["--time-limit", "0.05"]), "TLE");
}

#[test]
#[ignore = "needs gcc"]
fn no_child_outlives_its_run() {
    let folder = with_guards();
    for flags in [&[][..], &["--no-sandbox"]] {
        let graded = grade(&folder, "./guards linger", flags);
        assert!(!is_running(graded["tests"][0]["stderr"].as_str().unwrap()), "{graded}");
    }
}

#[test]
fn nothing_is_left_however_the_judge_ends() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)] {
        let folder = with_one_test();
        folder.write("p", "#!/bin/sh\nsleep 20 &\necho $! >draft; mv draft pid; wait");
        let temporary = folder.path("임시 folder");
        fs::create_dir(&temporary).unwrap();
        // A shell may have started the tests with SIGINT ignored, which the judge would respect.
        let mut command = Command::new("env");
        command.args(["--default-signal=INT,HUP", env!("CARGO_BIN_EXE_judge")]);
        command.args(["grade", "p", "--time-limit", "20"]).args(["--tests", "tests"]);
        let mut judge =
            command.current_dir(folder.path("")).env("TMPDIR", &temporary).spawn().unwrap();
        let sleeper = wait_until(|| {
            entries(&temporary)
                .iter()
                .find_map(|it| fs::read_to_string(it.join("scratch/pid")).ok())
        });
        assert!(is_running(&sleeper));

        let kill = format!("kill -{name} {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        if name == "KILL" {
            wait_until(|| entries(&temporary).is_empty().then_some(()));
        }
        assert!(entries(&temporary).is_empty() && !is_running(&sleeper), "after SIG{name}");
    }
}

#[test]
#[ignore = "needs gcc and seccomp"]
fn without_landlock_there_is_one_warning_or_an_error() {
    let folder = with_guards();
    compile(&folder, "without_landlock.c");
    let judge = |flags: &[&str]| {
        let mut command = Command::new(folder.path("without_landlock"));
        command.args([env!("CARGO_BIN_EXE_judge"), "grade", "--tests", "tests"]);
        command.args(["./guards signal-launcher", "./guards change-group"]).args(flags);
        let output = command.current_dir(folder.path("")).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    };
    let (code, stdout, stderr) = judge(&[]);
    assert_eq!((code, stdout.matches("stopped").count()), (1, 2), "{stdout}");
    assert!(stderr.matches("warning").count() == 1 && stderr.contains("no Landlock"), "{stderr}");
    let (code, stdout, stderr) = judge(&["--require-sandbox"]);
    assert!(code == 2 && stdout.is_empty() && stderr.contains("no Landlock"), "{stderr}");
    assert!(!judge(&["--no-sandbox"]).2.contains("warning"));
}
