//! `judge grade`: verdicts for programs, over a set of tests.

mod render;
mod results;
mod test_set;

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::ensure;
use blizzard_runner::{Program, Runner};
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::flags::{Jobs, Output};
use crate::judging::{Attempt, RunFlags, Verdict, program_help};
use crate::report::Status;
use crate::sweep;
use crate::terminal::{self, harmless};
use results::{Graded, Grades, TestResult};
use test_set::Test;

/// After this many, more of them would only take long.
const ENOUGH_TIMEOUTS: usize = 5;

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
    /// A folder of NAME.in with NAME.ans or NAME.out [default: the built-in suite]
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
    let tests = args.tests.as_deref().map_or_else(|| Ok(test_set::builtin()), test_set::read)?;
    let runner = args.running.runner()?;
    let pool = args.jobs.pool()?;
    let bar = terminal::progress((args.programs.len() * tests.len()) as u64);
    let grader = Grader { args: &args, runner, tests: &tests, bar };
    let graded: Vec<_> = pool.install(|| {
        args.programs.par_iter().with_max_len(1).map(|name| grader.grade(name)).collect()
    });
    drop(grader);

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

struct Grader<'a> {
    args: &'a Args,
    runner: Runner,
    tests: &'a [Test],
    bar: ProgressBar,
}

impl<'a> Grader<'a> {
    fn grade(&self, name: &OsStr) -> anyhow::Result<Graded<'a>> {
        let shown = harmless(name.display());
        self.bar.set_message(format!("building {shown}"));
        let entry = self.args.running.build(&self.runner, name)?;
        let results = match &entry.program {
            Ok(program) => self.run_tests(program, &shown)?,
            Err(_) => Vec::new(),
        };
        self.bar.inc((self.tests.len() - results.len()) as u64);
        Ok(Graded::new(name, &entry, results))
    }

    /// The tests in their order, up to the last timeout that we wait for, whatever the jobs.
    fn run_tests(&self, program: &Program, shown: &str) -> anyhow::Result<Vec<TestResult<'a>>> {
        if let Some(folder) = self.args.tests.as_ref().filter(|folder| program.is_granted(folder)) {
            let folder = folder.display();
            self.bar.suspend(|| {
                terminal::warning(format_args!(
                    "{shown} can read {folder}; keep the tests elsewhere"
                ));
            });
        }
        let enough = if self.args.keep_going { usize::MAX } else { ENOUGH_TIMEOUTS };
        let is_timeout = |result: &TestResult<'_>| result.attempt.verdict == Verdict::TimeLimit;
        let timeouts = AtomicUsize::new(0);
        let run = |test: &'a Test| {
            let attempt = Attempt::run(program, &test.input, test.answer)?;
            let (name, verdict) = (harmless(&test.name), <&str>::from(attempt.verdict));
            self.bar.set_message(format!("{shown}: {name} {verdict}"));
            self.bar.inc(1);
            let result = TestResult { test, attempt };
            timeouts.fetch_add(is_timeout(&result).into(), Relaxed);
            Ok(result)
        };
        let mut results = sweep::map_while(self.tests, || timeouts.load(Relaxed) < enough, run)?;
        if let Some(last) = (0..results.len()).filter(|&i| is_timeout(&results[i])).nth(enough - 1)
        {
            results.truncate(last + 1);
        }
        Ok(results)
    }
}
