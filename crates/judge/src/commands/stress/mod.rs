//! `judge stress`: a program's smallest failing input, the mistake behind it, and a fix.

mod report;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use blizzard_check::grade::{Focus, Plan, Scoring};
use blizzard_check::{Budget, Host, Log, input};
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::Shape;
use blizzard_messages::{message, say};
use blizzard_runner::Language;

use crate::flags::{BudgetFlags, Jobs, Output, Seed, seconds, shape};
use crate::progress::Bar;
use crate::report::Status;
use crate::run_flags::{RunFlags, program_help};
use crate::terminal::lang;
use crate::{picture, save, terminal};
use report::{Mended, Stressed};

const AFTER_HELP: &str = "\
The stored cases always run. Then come 1,000 generated ones, unless you pass --cases or --time.
--shape, -n and -m apply to the generated ones.

Examples:
  judge stress my.cpp --fixed mended.cpp
  judge stress Main.java --time 60 --out failing.in --html failing.html
  judge stress fast.cpp --shape deep-chain -n 301 -m 1000";

/// Find a program's smallest failing input, name its mistake, and look for a fix
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(value_name = "PROGRAM", help = program_help())]
    program: OsString,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    seed: Seed,
    /// Generate only this kind of case; `judge gen --list` describes them
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = shape())]
    shape: Option<Shape>,
    /// Generate only boards with this side: odd, officially 3 to 49
    #[arg(short = 'n', value_name = "N")]
    size: Option<usize>,
    /// Generate only games of this many spells: officially 1 to 100
    #[arg(short = 'm', value_name = "M")]
    spells: Option<usize>,
    /// Stop shrinking a failure after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
    /// Stop looking for a fix after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    fix_time: Duration,
    /// Do not look for a fix
    #[arg(long, conflicts_with_all = ["fix_time", "fixed"])]
    no_fix: bool,
    /// Save the mended source
    #[arg(long, value_name = "FILE")]
    fixed: Option<PathBuf>,
    /// Save the failing input
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save a page that plays the failing input
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    running: RunFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    check_destinations(&args)?;
    let plan = plan(&args)?;
    let (runner, host) = (args.running.runner()?, Bar::of_budget());
    host.announce(message!("progress-building", program = args.program.to_string_lossy()));
    let process = match args.running.build(&runner, &args.program)?.program {
        Ok(process) => process,
        Err(message) => {
            drop(host);
            return args
                .output
                .emit(&Stressed::new(&args, &Findings::not_compiled(plan.seed(), message)));
        }
    };
    terminal::note(say!(lang(), "stress-seed", seed = plan.seed().to_string()));
    let findings = args.jobs.pool()?.install(|| {
        let mut pipeline = Pipeline::start(Log::new(&process), &plan, &host)?;
        (pipeline.shrink_time, pipeline.mend_time) = (args.shrink_time, args.fix_time);
        let findings = pipeline.run_to(Stage::Place)?;
        // A fix may take a minute, so people get the diagnosis first.
        host.bar.suspend(|| {
            if !args.output.json {
                args.output.emit(&Stressed::new(&args, findings))?;
            }
            save_example(&args, findings)
        })?;
        if let Err(trouble) = pipeline.run_to(if args.no_fix { Stage::Place } else { Stage::Mend })
        {
            terminal::warning(say!(lang(), "fix-trouble", cause = trouble.0));
        }
        anyhow::Ok(pipeline.into_findings())
    })?;
    drop(host);

    let status = match args.output.json {
        true => args.output.emit(&Stressed::new(&args, &findings))?,
        false => args.output.emit(&Mended { findings: &findings, is_asked_for: !args.no_fix })?,
    };
    match (&args.fixed, findings.fix.as_ref().zip(process.program.source())) {
        (Some(path), Some((fix, original))) => {
            keep(path, save::encoded_like(original.saved(), &fix.source), args.force)?;
        }
        (Some(path), None) => {
            terminal::note(say!(lang(), "fix-not-saved", path = path.to_string_lossy()));
        }
        (None, _) => {}
    }
    Ok(status)
}

fn check_destinations(args: &Args) -> anyhow::Result<()> {
    let mut taken = Vec::new();
    for path in [&args.out, &args.html, &args.fixed].into_iter().flatten() {
        ensure!(path.as_os_str() != "-", message!("stress-not-stdout"));
        let absolute = std::path::absolute(path)?;
        ensure!(
            !taken.contains(&absolute),
            message!("stress-same-file", path = path.to_string_lossy())
        );
        taken.push(absolute);
        ensure!(
            !save::is_same_file(path, args.program.as_ref()),
            message!("file-is-the-program", name = path.to_string_lossy())
        );
        // A command in quotes may name it, and a folder hold it.
        let is_source = path.exists() && Language::of(path).is_some();
        let may_be_source = Some(path) == args.fixed.as_ref() && Path::new(&args.program).is_file();
        ensure!(
            !is_source || may_be_source,
            message!("stress-is-source", path = path.to_string_lossy())
        );
        save::check_free(path, args.force)?;
    }
    Ok(())
}

fn plan(args: &Args) -> anyhow::Result<Plan> {
    let focus =
        Focus::new(args.shape, args.size, args.spells).map_err(|error| input::invalid(&error))?;
    if let Some(reason) = focus.unofficial() {
        terminal::note(say!(lang(), "stress-leaves-limits", reason = reason));
    }
    let budget = args.budget.or(Budget::Cases(focus.usual_count()));
    Ok(Plan { budget, focus, ..Plan::new(Scoring::Off, args.seed.resolve()) })
}

fn save_example(args: &Args, findings: &Findings) -> anyhow::Result<()> {
    let Some(found) = &findings.counterexample else { return Ok(()) };
    if let Some(path) = &args.out {
        keep(path, found.trial.case.to_string(), args.force)?;
    }
    if let Some(path) = &args.html {
        let notes = findings.notes(&args.program.to_string_lossy(), lang());
        keep(path, picture::page(findings, &notes), args.force)?;
    }
    Ok(())
}

fn keep(path: &Path, content: impl AsRef<[u8]>, force: bool) -> anyhow::Result<()> {
    save::write(path, content, force)?;
    terminal::note(say!(lang(), "stress-wrote", path = path.to_string_lossy()));
    Ok(())
}
