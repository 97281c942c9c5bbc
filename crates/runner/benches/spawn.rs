//! Confined runs of a static C++ program against bare spawning, with the same number of jobs.
//!
//! The two take turns in short rounds, so that a change in the machine's load falls on both.

use std::error::Error;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use blizzard_runner::{Build, Confinement, Limits, Runner, Submission};

const SOURCE: &str = r#"#include <cstdio>
int main() { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); }"#;
const INPUT: &[u8] = b"20 22\n";
const OUTPUT: &[u8] = b"42\n";
const ROUNDS: usize = 15;
const ROUND: Duration = Duration::from_millis(200);

fn main() -> Result<(), Box<dyn Error>> {
    blizzard_runner::serve_if_launcher();
    let folder = tempfile::tempdir()?;
    let [source, executable] = ["sum.cpp", "sum"].map(|name| folder.path().join(name));
    fs::write(&source, SOURCE)?;
    let mut compile = Command::new("g++");
    compile.args(["-O2", "-static", "-o"]).args([&executable, &source]);
    if !compile.status().is_ok_and(|status| status.success()) {
        return Err("this benchmark needs g++ and its static libraries".into());
    }
    let submission = Submission::identify(source.as_os_str())?;
    let build = Runner::new(Confinement::Required)?.build(&submission, Limits::default())?;
    let Build::Ready(program) = build else { unreachable!("g++ has just compiled it") };

    println!("Runs a second; the median of {ROUNDS} rounds by ratio\n");
    println!("jobs     bare  confined  ratio");
    let mut job_counts = vec![1, thread::available_parallelism().map_or(1, NonZeroUsize::get)];
    job_counts.dedup();
    for jobs in job_counts {
        let mut rounds = [(); ROUNDS].map(|()| {
            let bare = rate(jobs, || spawn_bare(&executable));
            let confined = rate(jobs, || program.run(INPUT).unwrap().stdout);
            (confined / bare, bare, confined)
        });
        rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ratio, bare, confined) = rounds[ROUNDS / 2];
        println!("{jobs:>4} {bare:>8.0} {confined:>9.0} {ratio:>6.2}");
    }
    Ok(())
}

fn spawn_bare(executable: &Path) -> Vec<u8> {
    let mut command = Command::new(executable);
    let mut child =
        command.env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(INPUT).unwrap();
    child.wait_with_output().unwrap().stdout
}

/// How many times a second `jobs` threads together get the right output from `run`.
fn rate(jobs: usize, run: impl Fn() -> Vec<u8> + Sync) -> f64 {
    let started = Instant::now();
    let job = || {
        let mut runs = 0;
        while started.elapsed() < ROUND {
            assert_eq!(run(), OUTPUT);
            runs += 1;
        }
        runs
    };
    let runs: u32 = thread::scope(|scope| {
        let jobs: Vec<_> = (0..jobs).map(|_| scope.spawn(job)).collect();
        jobs.into_iter().map(|job| job.join().unwrap()).sum()
    });
    f64::from(runs) / started.elapsed().as_secs_f64()
}
