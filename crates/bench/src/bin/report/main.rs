//! `cargo xtask bench`: the tables and the figures of docs/performance.md.

mod plot;
mod process;
mod rounds;
mod timers;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use blizzard_bench::{TABLE, Workload};
use blizzard_core::Backend;
use blizzard_messages::text::harmless;
use blizzard_runner::{Confinement, Runner};
use clap::Parser;
use xshell::{Shell, cmd};

use process::Process;
use rounds::{Contender, Times};
use timers::Timer;

/// Measure the solver against the plain-list baseline, and print the ratios (about a minute)
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// Also time this source, executable or command against ours, whole process against whole process
    #[arg(long, value_name = "PROGRAM")]
    against: Option<OsString>,
    /// Also time the solver of this commit, and compare each back end with its earlier self
    #[arg(long, value_name = "COMMIT")]
    since: Option<String>,
    /// Only these rows
    #[arg(long, value_name = "ROW", value_delimiter = ',', value_parser = TABLE.map(|row| row.name))]
    only: Vec<String>,
    /// Also redraw docs/figures/time-by-n.svg and time-by-m.svg
    #[arg(long)]
    plots: bool,
}

fn main() -> ExitCode {
    blizzard_runner::serve_if_launcher();
    run(&Args::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    cmd!(sh, "cargo build --quiet --release --package blizzard-bench --bins").run()?;
    let beside = |name| std::env::current_exe().map(|report| report.with_file_name(name));

    let mut headings = vec!["Workload".to_owned(), "baseline".to_owned()];
    let backends: Vec<_> = Backend::available().map(Backend::name).collect();
    let mark = |name| if name == Backend::auto().name() { " (auto)" } else { "" };
    headings.extend(backends.iter().map(|&name| format!("{name}{}", mark(name))));
    let mut processes = None;
    if let Some(name) = &args.against {
        // Confinement would add its own cost to every process, and the program is the user's.
        let runner = Runner::new(Confinement::Off)?;
        let ours = Process::build(&runner, beside("solve")?.as_os_str())?;
        processes = Some([Process::build(&runner, name)?, ours]);
    }
    let today = Timer::start(&beside("timer")?)?;
    let mut earlier = None;
    if let Some(commit) = &args.since {
        earlier = Some(Timer::start(&timers::build_at(&sh, commit)?)?);
        headings.extend(backends.iter().map(|name| format!("{name} against {commit}")));
    }
    if let Some(name) = &args.against {
        headings.extend([harmless(name.to_string_lossy()), "Our process".to_owned()]);
    }

    println!("| {} |\n|---|{}", headings.join(" | "), "--:|".repeat(headings.len() - 1));
    let mut is_wrong = false;
    let is_wanted =
        |row: &Workload| args.only.is_empty() || args.only.iter().any(|n| n == row.name);
    for workload in TABLE.into_iter().filter(is_wanted) {
        let rounds = if workload.is_long() { 9 } else { 61 };
        let mut cells = in_process(&today, earlier.as_ref(), &backends, workload, rounds)?;
        if let Some([theirs, ours]) = &mut processes {
            match rounds::play(&mut [theirs, ours], workload, rounds / 2 + 1) {
                Ok(times) => cells.extend([times[0].to_string(), with_ratio(&times[1], &times[0])]),
                Err(fault) => {
                    // A program that was written for the problem owes nothing beyond its limits.
                    let is_official = workload.case(0).check_official().is_ok();
                    let excuse = if is_official { "" } else { " (not an official size)" };
                    cells.extend([format!("{fault:#}{excuse}"), "–".to_owned()]);
                    is_wrong |= is_official;
                }
            }
        }
        println!("| {workload} | {} |", cells.join(" | "));
    }
    if args.plots {
        plots(&today, &backends, &sh.current_dir().join("docs/figures"))?;
    }
    Ok(ExitCode::from(u8::from(is_wrong)))
}

/// A row's cells for the baseline, for each back end, and for each against its earlier self.
fn in_process(
    today: &Timer,
    earlier: Option<&Timer>,
    backends: &[&str],
    workload: Workload,
    rounds: usize,
) -> anyhow::Result<Vec<String>> {
    let timers: Vec<_> = [today].into_iter().chain(earlier).collect();
    let builds = backends.iter().flat_map(|&name| timers.iter().map(move |&timer| (timer, name)));
    let times = play([(today, "baseline")].into_iter().chain(builds), workload, rounds)?;
    let (baseline, builds) = (&times[0], times[1..].chunks(timers.len()));

    let mut cells = vec![baseline.to_string()];
    cells.extend(builds.clone().map(|build| with_ratio(&build[0], baseline)));
    cells.extend(builds.filter_map(|build| Some(build[0].against(build.get(1)?).to_string())));
    Ok(cells)
}

fn with_ratio(times: &Times, other: &Times) -> String {
    format!("{times}, {}", times.against(other))
}

fn play<'a>(
    contenders: impl Iterator<Item = (&'a Timer, &'a str)>,
    workload: Workload,
    rounds: usize,
) -> anyhow::Result<Vec<Times>> {
    let mut contenders: Vec<_> = contenders.collect();
    let mut contenders: Vec<_> =
        contenders.iter_mut().map(|one| one as &mut dyn Contender).collect();
    rounds::play(&mut contenders, workload, rounds)
}

fn plots(today: &Timer, backends: &[&str], folder: &Path) -> anyhow::Result<()> {
    let by_size =
        [3, 7, 15, 25, 49, 99, 199, 499, 999].map(|size| (size, Workload { size, ..TABLE[0] }));
    let by_spells = [1, 3, 10, 30, 100, 300, 1_000, 10_000, 100_000]
        .map(|spells| (spells, Workload { spells, ..TABLE[0] }));
    for (file, axis, points) in [
        ("time-by-n.svg", "N, with M = 100", by_size),
        ("time-by-m.svg", "M, with N = 49", by_spells),
    ] {
        let names = || ["baseline"].iter().chain(backends).copied();
        let mut curves: Vec<_> = names().map(|name| (name, Vec::new())).collect();
        for (x, workload) in points {
            let rounds = if workload.is_long() { 3 } else { 9 };
            let times = play(names().map(|name| (today, name)), workload, rounds)?;
            curves
                .iter_mut()
                .zip(times)
                .for_each(|(curve, times)| curve.1.push((x as f64, times.median())));
        }
        plot::draw(&folder.join(file), axis, &curves)?;
        eprintln!("note: drew docs/figures/{file}");
    }
    Ok(())
}
