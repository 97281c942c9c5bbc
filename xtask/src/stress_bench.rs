//! `cargo xtask stress-bench`: `judge stress` on Python and Java, beside an earlier release.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

/// The last release that started a new runtime for every run.
const RELEASE: &str = "63d6bee";

const WRONG: [&str; 4] = [
    "wrong_answer/eager_collapse.py",
    "wrong_answer/tail_run_missed.py",
    "run_time_error/empty_crash.py",
    "wrong_answer/LastCellIgnored.java",
];
const RIGHT: [&str; 2] = ["accepted/strings.py", "accepted/Main.java"];

/// Time `judge stress` on Python and Java, side by side with release 63d6bee
#[derive(clap::Args)]
pub(crate) struct Args {
    /// That release's `judge` [default: built from this repository]
    #[arg(long, value_name = "FILE")]
    released: Option<PathBuf>,
    /// How often each takes its turn; the round with the median ratio is shown
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

pub(crate) fn run(sh: &Shell, args: Args) -> anyhow::Result<()> {
    let released = args.released.map_or_else(|| build_release(sh), |f| Ok(f.canonicalize()?))?;
    cmd!(sh, "cargo build --release --package blizzard-judge --target-dir target").run()?;
    let judges = [released, sh.current_dir().join("target/release/judge")];

    println!("\n| Program | Measure | {RELEASE} | Now | Gain |\n|---|---|--:|--:|--:|");
    for program in WRONG.into_iter().chain(RIGHT) {
        let is_right = RIGHT.contains(&program);
        let gain = |[then, now]: [f64; 2]| if is_right { now / then } else { then / now };
        let mut rounds = Vec::new();
        for seed in 1..=args.rounds {
            let [then, now] = judges.each_ref().map(|j| measure(sh, j, program, seed, is_right));
            rounds.push([then?, now?]);
        }
        rounds.sort_by(|a, b| gain(*a).total_cmp(&gain(*b)));
        let median @ [then, now] = rounds[rounds.len() / 2];
        let (what, digits) = if is_right { ("generated cases", 0) } else { ("seconds", 2) };
        let gain = gain(median);
        println!("| `{program}` | {what} | {then:.digits$} | {now:.digits$} | {gain:.1}× |");
    }
    Ok(())
}

/// The generated cases that a right program gets, or the seconds until a wrong one's report.
fn measure(
    sh: &Shell,
    judge: &Path,
    program: &str,
    seed: u8,
    is_right: bool,
) -> anyhow::Result<f64> {
    let seed = seed.to_string();
    let stress = cmd!(sh, "{judge} stress testdata/submissions/{program} --seed {seed} --json");
    let started = Instant::now();
    let output = stress.ignore_status().output()?;
    let seconds = started.elapsed().as_secs_f64();
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.code() == Some((!is_right).into()), "{program}: {complaint}");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    if is_right { report["generated"].as_f64().context("no count of cases") } else { Ok(seconds) }
}

fn build_release(sh: &Shell) -> anyhow::Result<PathBuf> {
    let folder = sh.create_dir(format!("target/release-{RELEASE}"))?;
    let archive = folder.join("source.tar");
    cmd!(sh, "git archive --output {archive} {RELEASE}").run()?;
    let _inside = sh.push_dir(&folder);
    cmd!(sh, "tar -xf {archive}").run()?;
    cmd!(sh, "cargo build --release --package blizzard-judge --target-dir target").run()?;
    Ok(folder.join("target/release/judge"))
}
