//! `judge grade`: verdicts for programs, over a set of tests.

mod render;
mod results;

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::ensure;
use blizzard_check::grade::{self, Grade};
use blizzard_check::{Host, Progress};
use blizzard_gen::suite::{self, Test};
use blizzard_messages::message;
use blizzard_runner::Runner;
use rayon::prelude::*;

use crate::flags::{Jobs, Output};
use crate::program::{RunFlags, program_help};
use crate::progress::Bar;
use crate::report::Status;
use crate::{terminal, test_files};
use results::{Graded, Grades};

const AFTER_HELP: &str = "\
Examples:
  judge grade my.cpp                      a verdict for each built-in test
  judge grade class/* --require-sandbox   a table for a whole class
  judge grade 'ruby my.rb' --tests data   any command, on your own tests";

/// Run programs over the tests, and give each a verdict
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(required = true, value_name = "PROGRAM", help = program_help())]
    programs: Vec<OsString>,
    /// A folder or a zip of tests, such as NAME.in with NAME.ans [default: the built-in suite]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Run every test, even after five have run out of time
    #[arg(long)]
    keep_going: bool,
    /// With several programs, list each one's tests too
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    running: RunFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let tests = args.tests.as_deref().map_or_else(|| Ok(suite::builtin()), test_files::read)?;
    let runner = args.running.runner()?;
    let pool = args.jobs.pool()?;
    let host = Bar::of_steps(args.programs.len() * tests.len());
    let graded: Vec<_> = pool.install(|| {
        args.programs
            .par_iter()
            .with_max_len(1)
            .map(|name| grade(name, &tests, &runner, &args, &host))
            .collect()
    });
    drop(host);

    let mut programs = Vec::new();
    for (name, graded) in args.programs.iter().zip(graded) {
        programs.push(match graded {
            Ok(graded) => graded,
            Err(error) if args.programs.len() == 1 && !args.output.json => return Err(error),
            Err(error) => Graded::ungraded(name, &error),
        });
    }
    let grades = Grades { programs, test_count: tests.len(), verbose: args.verbose };
    let status = args.output.emit(&grades)?;
    let errors: BTreeSet<_> = grades.programs.iter().filter_map(|p| p.error.as_ref()).collect();
    errors.iter().for_each(terminal::error);
    ensure!(errors.is_empty(), "not every program could be graded");
    Ok(status)
}

fn grade<'a>(
    name: &OsStr,
    tests: &'a [Test],
    runner: &Runner,
    args: &Args,
    host: &Bar,
) -> anyhow::Result<Graded<'a>> {
    host.report(Progress::Doing(message!("progress-building", program = name.to_string_lossy())));
    let built = args.running.build(runner, name)?;
    let mut grade = Grade::default();
    if let Ok(process) = &built.program {
        if let Some(folder) = args.tests.as_ref().filter(|path| process.program.is_granted(path)) {
            let (name, folder) = (name.display(), folder.display());
            host.bar.suspend(|| {
                terminal::warning(format_args!(
                    "{name} can read {folder}; keep the tests elsewhere"
                ));
            });
        }
        grade = grade::run(process, tests, args.keep_going, host)?;
    }
    host.bar.inc((tests.len() - grade.tests.len()) as u64);
    Ok(Graded::new(name, built, grade))
}
