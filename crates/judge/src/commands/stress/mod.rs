//! `judge stress`: a program's smallest failing input, and the mistake behind it.

mod examine;
mod render;
mod results;
mod search;
mod shrink;
mod subject;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use blizzard_runner::Language;

use crate::flags::{Budget, BudgetFlags, Jobs, Output, Seed, seconds};
use crate::judging::{RunFlags, Verdict, program_help};
use crate::report::Status;
use crate::terminal::{self, harmless};
use crate::{picture, save, sweep};
use results::Stress;
use subject::Subject;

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
    let status = args.output.emit(&stress)?;
    if let Some(found) = &stress.counterexample {
        if let Some(path) = &args.out {
            keep(path, &found.input, args.force)?;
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
    let seed = args.seed.resolve();
    let bar = terminal::progress(sweep::BAR_LENGTH);
    bar.set_message(format!("building {}", harmless(args.program.display())));
    let entry = args.running.build(&runner, &args.program)?;
    let mut stress = Stress::new(args.program.display().to_string(), seed);
    let program = match &entry.program {
        Ok(program) => program,
        Err(message) => {
            let compiler_message = Some(message.clone());
            return Ok(Stress { verdict: Verdict::CompileError, compiler_message, ..stress });
        }
    };
    bar.suspend(|| terminal::note(format_args!("seed {seed}")));
    let subject = Subject::new(program, args.jobs.pool()?, bar);
    let budget = args.budget.or(Budget::Time(Duration::from_secs(10)));
    let search = subject.search(seed, budget)?;
    (stress.runs, stress.generated) = (search.runs, search.generated);
    if let Some(failure) = search.failure {
        subject.examine(failure, entry.submission.source(), args.shrink_time, &mut stress)?;
    }
    Ok(stress)
}

fn keep(path: &Path, content: &str, force: bool) -> anyhow::Result<()> {
    save::write(path, content, force)?;
    terminal::note(format_args!("wrote {}", path.display()));
    Ok(())
}
