//! `judge stress`: a program's smallest failing input, and the mistake behind it.

use std::ffi::OsString;
use std::fmt::{self, Formatter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use blizzard_check::stress::{self, Plan, Stress};
use blizzard_check::{Host, Progress, Verdict};
use blizzard_messages::message;
use blizzard_runner::Language;
use serde::Serialize;

use crate::flags::{BudgetFlags, Jobs, Output, Seed, seconds};
use crate::program::{RunFlags, program_help};
use crate::progress::Bar;
use crate::report::{Report, Status};
use crate::{picture, save, terminal};

const AFTER_HELP: &str = "\
The stored cases always run. --cases counts the generated ones after them, and --time is 10 by default.

Examples:
  judge stress my.cpp
  judge stress Main.java --time 60 --out failing.in --html failing.html";

/// Find a program's smallest failing input, and name its mistake
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(value_name = "PROGRAM", help = program_help())]
    program: OsString,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    seed: Seed,
    /// Stop shrinking a failure after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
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
    let stress = stress(&args)?;
    let picture =
        stress.pictured_case().map(|case| picture::terminal(case, stress.pictured_mistake()));
    let path = args.program.display().to_string();
    let status = args.output.emit(&Stressed { path, stress: &stress, picture })?;
    if let Some(found) = &stress.counterexample {
        if let Some(path) = &args.out {
            keep(path, &found.case.to_string(), args.force)?;
        }
        if let Some(path) = &args.html {
            keep(path, &picture::html(&found.case, stress.pictured_mistake())?, args.force)?;
        }
    }
    Ok(status)
}

fn check_destinations(args: &Args) -> anyhow::Result<()> {
    let [out, html] = [&args.out, &args.html].map(|path| std::path::absolute(path.as_ref()?).ok());
    ensure!(out.is_none() || out != html, "--out and --html name the same file; choose two");
    for path in args.out.iter().chain(&args.html) {
        ensure!(path.as_os_str() != "-", "name a file, not -: the report takes standard output");
        save::check_distinct(path, args.program.as_ref(), "the program")?;
        // A command in quotes may name it.
        let is_source = path.exists() && Language::of(path).is_some();
        ensure!(!is_source, "{} is a source file; choose another name", path.display());
        save::check_free(path, args.force)?;
    }
    Ok(())
}

fn stress(args: &Args) -> anyhow::Result<Stress> {
    let runner = args.running.runner()?;
    let usual = Plan::new(args.seed.resolve());
    let plan =
        Plan { budget: args.budget.or(usual.budget), shrink_time: args.shrink_time, ..usual };
    let host = Bar::of_budget();
    host.report(Progress::Doing(message!(
        "progress-building",
        program = args.program.to_string_lossy()
    )));
    match args.running.build(&runner, &args.program)?.program {
        Ok(program) => {
            host.bar.suspend(|| terminal::note(format_args!("seed {}", plan.seed)));
            Ok(args.jobs.pool()?.install(|| stress::run(&program, &plan, &host))?)
        }
        Err(message) => Ok(Stress::not_compiled(plan.seed, message)),
    }
}

fn keep(path: &Path, content: &str, force: bool) -> anyhow::Result<()> {
    save::write(path, content, force)?;
    terminal::note(format_args!("wrote {}", path.display()));
    Ok(())
}

#[derive(Serialize)]
struct Stressed<'a> {
    path: String,
    #[serde(flatten)]
    stress: &'a Stress,
    #[serde(skip)]
    picture: Option<String>,
}

impl Report for Stressed<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.stress.verdict != Verdict::Accepted)
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, note) in self.stress.notes(&self.path, terminal::lang()).iter().enumerate() {
            f.write_str(&note.for_terminal(terminal::wrap_width()))?;
            if index == 0 && self.stress.counterexample.is_some() {
                writeln!(f)?;
            }
        }
        self.picture.iter().try_for_each(|picture| write!(f, "\n{picture}"))
    }
}
