//! A shorter limit, the input as a file, and what a run shows of its reading.

use std::time::Duration;

use blizzard_runner::{Ending, Limit, Limits, RunOptions};
use libtest_mimic::Trial;

use crate::{ample, build, trial};

pub(crate) fn trials() -> Vec<Trial> {
    vec![
        trial("patience_shortens_the_limit_and_never_lengthens_it", "", patience),
        trial("the_input_is_supplied_only_inside_the_folder", "", input_as_file),
        trial("every_way_of_reading_shows", "Python, and access times in TMPDIR", reading),
    ]
}

fn patience() {
    let program = build("p", "#!/bin/sh\nread line || while :; do :; done", ample());
    let within = |patience| RunOptions { patience: Some(patience), ..RunOptions::default() };
    let run = program.run_with(b"", &within(Duration::from_millis(50))).unwrap();
    assert_eq!(run.ending, Ending::Exceeded(Limit::CpuTime));
    assert!(run.cpu_time < Duration::from_secs(10), "{run:?}");
    assert_eq!(program.run_with(b"\n", &within(Duration::from_secs(60))).unwrap().limits, ample());
}

fn input_as_file() {
    let script = "#!/bin/sh\ncat src/input.txt || cat ../outside";
    let program = build("p", script, Limits::default());
    let long = "n".repeat(300);
    for (name, printed) in [
        (Some("./src/input.txt"), "shark"),
        (None, ""),
        (Some("../outside"), ""),
        (Some(""), ""),
        (Some(&*long), ""),
    ] {
        let file = name.map(|name| (name, "shark"));
        let options = RunOptions { files: file.as_slice(), ..RunOptions::default() };
        let run = program.run_with(b"shark", &options).unwrap();
        assert_eq!(run.stdout, printed.as_bytes(), "{name:?}");
        assert!(!run.wrote_files && !run.read_stdin, "{name:?}: {run:?}");
        assert!(!run.stderr.contains("denied"), "{name:?} was written: {run:?}");
    }
}

fn reading() {
    for (source, reads) in [
        ("input()", true),
        ("open('/dev/stdin').read()", true),
        ("import mmap; mmap.mmap(0, 0, prot=mmap.PROT_READ)[0]", true),
        ("import os; os.fstat(0)", false),
    ] {
        let program = build("a.py", source, Limits::default());
        for _ in 0..2 {
            let run = program.run(b"shark\n").unwrap();
            assert_eq!((run.ending, run.read_stdin), (Ending::Exited(0), reads), "{source}");
        }
    }
}
