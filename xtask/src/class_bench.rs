//! `cargo xtask class-bench`: how the cost of marking grows with the class.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

/// Thirty students: how many hand in each file of testdata/.
const MIX: [(usize, &str); 6] = [
    (21, "submissions/accepted/arrays.c"),
    (1, "submissions/accepted/solution.cpp"),
    (1, "submissions/accepted/strings.py"),
    (2, "submissions/wrong_answer/tail_run_not_cleared.c"),
    (2, "submissions/compile_error/missing_semicolon.cpp"),
    (3, "README.md"),
];

/// Measure the CPU time and the memory of marking 30 and 300 students, on Linux
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The binary to measure [default: a new release build]
    #[arg(long, value_name = "PATH")]
    judge: Option<PathBuf>,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    if args.judge.is_none() {
        cmd!(sh, "cargo build --quiet --release --package blizzard-judge").run()?;
    }
    let judge = args.judge.unwrap_or_else(|| sh.current_dir().join("target/release/judge"));
    println!("| Students | CPU time | For each | Peak memory of `judge` |\n|--:|--:|--:|--:|");
    for students in [30, 300] {
        let folder = sh.create_temp_dir()?;
        let class = sh.create_dir(folder.path().join("class"))?;
        let files = MIX.iter().flat_map(|&(count, file)| vec![file; count]).cycle();
        for (number, file) in files.take(students).enumerate() {
            sh.copy_file(
                format!("testdata/{file}"),
                sh.create_dir(class.join(number.to_string()))?,
            )?;
        }

        let mut mark = Command::new(&judge);
        mark.args("grade --class class --csv marks.csv --feedback pages --seed 1 -j2".split(' '));
        let before = seconds_of_children()?;
        let peak = peak_mib(mark.current_dir(folder.path()))?;
        let seconds = seconds_of_children()? - before;
        println!(
            "| {students} | {seconds:.0} s | {:.2} s | {peak:.1} MiB |",
            seconds / students as f64
        );
    }
    Ok(())
}

/// Runs `judge`. The figure that `wait4` gives would be a compiler's, so this watches its own.
fn peak_mib(judge: &mut Command) -> anyhow::Result<f64> {
    let mut judge = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak_kib = 0.0;
    while judge.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", judge.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak_kib =
            line.and_then(|it| it.trim_end_matches("kB").trim().parse().ok()).unwrap_or(peak_kib);
        std::thread::sleep(Duration::from_millis(50));
    }
    ensure!(judge.wait()?.code() == Some(1), "the class could not be marked");
    Ok(peak_kib / 1024.0)
}

/// The fields `cutime` and `cstime`, which count hundredths of a second.
fn seconds_of_children() -> anyhow::Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit_once(") ").context("/proc/self/stat has no name")?.1.split(' ');
    fields.skip(13).take(2).map(|ticks| Ok(ticks.parse::<f64>()? / 100.0)).sum()
}
