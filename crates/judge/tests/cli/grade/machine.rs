//! The machine's trouble is exit 2 with its cause, and never a verdict.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::programs::{assert_verdict, grade_text, with_one_test};
use crate::support::{Folder, Run};

const CPP: &str = "#include <iostream>\nint main() { std::cout << 12; }";
const JAVA: &str = "class A { public static void main(String[] a) { System.out.println(12); } }";

/// Grades `source` from a shell that `prefix` starts, after `set_up`.
fn grade_after(prefix: &[&str], set_up: &str, name: &str, source: &str) -> Run {
    let folder = with_one_test();
    // Another user may not be able to reach the one that Cargo built.
    let cp = Command::new("cp").arg(env!("CARGO_BIN_EXE_judge")).arg(folder.path("")).status();
    assert!(cp.unwrap().success());
    fs::set_permissions(folder.write(name, source).path(""), Permissions::from_mode(0o755))
        .unwrap();
    let line = format!("{set_up} && exec ./judge grade {name} --tests tests --time-limit 20");
    let mut shell = Command::new("env");
    shell.args(prefix).args(["bash", "-c", &line]).current_dir(folder.path(""));
    Run::of(shell.output().unwrap())
}

#[track_caller]
fn assert_blames(run: &Run, cause: &str) {
    assert!(
        run.code == 2 && run.stderr.contains(cause) && !run.stderr.contains("install"),
        "{run}"
    );
}

#[track_caller]
fn assert_finds(run: &Run, verdict: &str) {
    assert!(run.code == 1 && run.stdout.contains(verdict), "{run}");
}

#[test]
#[ignore = "needs g++, and a mount namespace"]
fn a_full_temporary_folder_is_named() {
    let with_room = |size: &str, source| {
        let set_up = format!("mkdir t && mount -t tmpfs -o {size} none t && export TMPDIR=t");
        grade_after(&["unshare", "--map-root-user", "--mount"], &set_up, "a.cpp", source)
    };
    // No folder fits, then no source, and then all but the executable.
    for size in ["nr_inodes=1", "size=4k", "size=1500k"] {
        assert_blames(&with_room(size, CPP), "/t; free some, or set TMPDIR");
    }
    assert_finds(&with_room("size=32m", "int main() { oops }"), "CE");
}

#[test]
#[ignore = "needs gcc"]
fn a_program_cannot_claim_a_shortage() {
    let claim = "No space left on device, Resource temporarily unavailable, Too many open files";
    assert_verdict(&grade_text("a.c", format!("#error {claim}"), &[]), "CE");
    assert_verdict(&grade_text("p", format!("#!/bin/sh\necho {claim} >&2; exit 1"), &[]), "RE");
}

#[test]
#[ignore = "needs gcc and a JDK"]
fn a_low_ceiling_is_named() {
    let heap = "#include <stdlib.h>\nint main() { *(volatile char *)malloc(900 << 20) = 1; }";
    let deep = "int f(int n) { volatile int a[9] = {n}; return n ? f(n - 1), a[0] : 0; }
        int main() { return f(1000000); }";
    for (ceiling, name, source) in [
        ("-v 2000000", "a.java", JAVA),
        ("-v 800000", "a.c", heap),
        ("-s 8192", "a.c", deep),
        ("-t 1", "p", "#!/bin/sh\nwhile :; do :; done"),
        ("-f 100", "a.c", "int main() {}"),
    ] {
        let run = grade_after(&[], &format!("ulimit {ceiling}"), name, source);
        assert_blames(&run, &format!("ulimit {} allows only", &ceiling[..2]));
    }
    let crash = "int main() { *(volatile char *)0 = 1; }";
    // Half of this stack is well above what a debug build's launcher adds to the peak memory.
    assert_finds(&grade_after(&[], "ulimit -v 2000000 -s 32768", "a.c", crash), "RE");
}

#[test]
#[ignore = "needs a JDK"]
fn too_few_processes_are_named() {
    // Root is exempt, so it becomes a user who has no other processes.
    let user = format!("--reuid={}", 3_000_000 + std::process::id());
    let is_root = Folder::new().path("").metadata().unwrap().uid() == 0;
    let prefix = if is_root { &["setpriv", &user][..] } else { &[] };
    let forks = "#!/bin/sh\nfor i in $(seq 40); do sleep 5 & done; echo 12";
    for (ceiling, name, source) in [(30, "p", forks), (12, "a.java", JAVA)] {
        let run = grade_after(prefix, &format!("ulimit -u {ceiling}"), name, source);
        assert_blames(&run, &format!("ulimit -u allows only {ceiling}"));
    }
}

#[test]
fn waiting_for_a_slow_judge_is_not_sleep() {
    let folder = with_one_test();
    let (go, temporary) = (folder.write("tmp/.keep", "").path("go"), folder.path("tmp"));
    let noise = format!("for i in $(seq 50); do [ -e {go:?} ] || head -c 4000000 /dev/zero; done");
    folder.write("p", format!("#!/bin/sh\n: >started; {noise} >&2; echo 12"));
    let mut judge = folder.command(&["grade", "p", "--tests", "tests", "--time-limit", "1"]);
    let judge = judge.env("TMPDIR", &temporary).stdout(Stdio::piped()).spawn().unwrap();
    let has_started = |entry: fs::DirEntry| entry.path().join("scratch/started").exists();
    let since = Instant::now();
    while !fs::read_dir(&temporary).unwrap().flatten().any(has_started) {
        assert!(since.elapsed() < Duration::from_secs(60), "it never started");
        sleep(Duration::from_millis(1));
    }
    // Each hold could count as 0.1 s of the 2 s that a run may sleep.
    let id = judge.id();
    let hold = format!("kill -CONT {id}; sleep 0.001; kill -STOP {id}; sleep 0.11");
    let holds = format!("for i in $(seq 50); do {hold}; done; : >{go:?}; kill -CONT {id}");
    Command::new("sh").args(["-c", &holds]).status().unwrap();
    let run = Run::of(judge.wait_with_output().unwrap());
    assert_eq!(run.code, 0, "{run}");
}

#[test]
#[ignore = "needs gcc"]
fn children_are_timed_though_nobody_waits_for_them() {
    let source = "#include <signal.h>\n#include <stdio.h>\n#include <sys/wait.h>\n#include <time.h>
        #include <unistd.h>\nint main() { signal(SIGCHLD, SIG_IGN);
            for (int i = 0; i < 10; i++) {
                if (!fork()) { while (clock() < CLOCKS_PER_SEC * 0.3); _exit(0); }
                wait(0);
            }
            puts(\"12\"); }";
    assert_verdict(&grade_text("a.c", source, &[]), "TLE");
}
