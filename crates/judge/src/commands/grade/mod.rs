//! `judge grade`: verdicts for programs, over a set of tests.

mod class;
mod render;
mod results;

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::ensure;
use blizzard_check::grade::{FRESH_CASES, Plan, Scoring};
use blizzard_check::{Budget, Host, Log};
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_messages::{message, say};
use blizzard_runner::Runner;

use crate::batch::Batch;
use crate::flags::{Jobs, Output, Seed};
use crate::process::{Built, Process};
use crate::progress::Bar;
use crate::report::Status;
use crate::run_flags::{RunFlags, program_help};
use crate::terminal::{self, lang};
use crate::test_files;
use results::{Graded, Grades};

const AFTER_HELP: &str = "\
Examples:
  judge grade my.cpp                      a verdict and a score
  judge grade 'ruby my.rb' --tests data   any command, on your own tests
  judge grade --class week3.zip --csv marks.csv --feedback pages --gradebook grades.csv";

/// Run programs over the tests, and give each a verdict
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(required_unless_present = "class", value_name = "PROGRAM", help = program_help())]
    programs: Vec<OsString>,
    /// Mark by these tests alone: a folder or a zip, such as NAME.in with NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// How many generated cases follow the tests
    #[arg(long, value_name = "K", default_value_t = FRESH_CASES)]
    cases: u64,
    #[command(flatten)]
    seed: Seed,
    /// Run every test, even after five have passed a limit
    #[arg(long)]
    keep_going: bool,
    /// List every test, with its verdict, time and memory
    #[arg(long, short)]
    verbose: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    running: RunFlags,
    #[command(flatten)]
    class: class::Args,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let scoring = match &args.tests {
        Some(path) => Scoring::Only(test_files::read(path)?),
        None => Scoring::Usual,
    };
    if let Some(class) = &args.class.class {
        return class::run(class, &args, scoring);
    }
    let plan = args.plan(scoring, args.seed.resolve());
    Grader { args: &args, plan, runner: args.running.runner()? }.grade_programs()
}

impl Args {
    fn plan(&self, scoring: Scoring, seed: u64) -> Plan {
        Plan {
            budget: Budget::Cases(self.cases),
            keep_going: self.keep_going,
            stated_time_limit: Some(self.running.limits(None).cpu_time),
            ..Plan::new(scoring, seed)
        }
    }

    /// Warns if the program `name` can read the tests or the class.
    fn warn_of_leaks(&self, process: &Process, name: &str) {
        let secrets = self.tests.iter().chain(&self.class.class);
        for path in secrets.filter(|path| process.program.is_granted(path)) {
            let path = path.to_string_lossy();
            terminal::warning(say!(lang(), "grade-can-read", program = name, path = path));
        }
    }
}

struct Grader<'a> {
    args: &'a Args,
    plan: Plan,
    runner: Runner,
}

impl Grader<'_> {
    fn grade_programs(&self) -> anyhow::Result<Status> {
        let (args, seed, test_count) = (self.args, self.plan.seed(), self.plan.tests().len());
        terminal::note(say!(lang(), "stress-seed", seed = seed.to_string()));
        let graded = if let [only] = &args.programs[..] {
            vec![args.jobs.pool()?.install(|| self.grade(only, &Bar::of_steps(test_count)))]
        } else {
            let batch = Batch::new(args.programs.len());
            batch.run(args.jobs.count(), |index| {
                batch.show(&args.programs[index].to_string_lossy());
                Ok(self.grade(&args.programs[index], &batch))
            })?
        };

        let mut programs = Vec::new();
        for (name, graded) in args.programs.iter().zip(graded) {
            programs.push(match graded {
                Ok(graded) => graded,
                Err(error) if args.programs.len() == 1 && !args.output.json => return Err(error),
                Err(error) => Graded::failed_with(name, error),
            });
        }
        let grades = Grades { programs, test_count, seed, verbose: args.verbose };
        let status = args.output.emit(&grades)?;
        let errors = grades.programs.iter().filter_map(|program| program.error.as_ref());
        fail_if_any(errors.map(terminal::explain)).map(|()| status)
    }

    fn grade(&self, name: &OsStr, host: &dyn Host) -> anyhow::Result<Graded> {
        let path = name.display().to_string();
        host.announce(message!("progress-building", program = &path));
        let Built { language, limits, program } = self.args.running.build(&self.runner, name)?;
        let findings = match program {
            Err(message) => Findings::not_compiled(self.plan.seed(), message),
            Ok(process) => {
                self.args.warn_of_leaks(&process, &path);
                let mut pipeline = Pipeline::start(Log::new(&process), &self.plan, host)?;
                // A wrong program is left to `stress`. A right one still has its indices checked.
                let is_wrong = pipeline.findings().grade.any_failure().is_some();
                pipeline.run_to(if is_wrong { Stage::Slips } else { Stage::Place })?;
                pipeline.into_findings()
            }
        };
        Ok(Graded { path, language, limits, findings, error: None })
    }
}

/// Prints each of the machine's `troubles` once, after the results that it did not prevent.
fn fail_if_any(troubles: impl Iterator<Item = String>) -> anyhow::Result<()> {
    let troubles: BTreeSet<_> = troubles.collect();
    troubles.iter().for_each(terminal::error);
    ensure!(troubles.is_empty(), message!("grade-not-all-graded"));
    Ok(())
}
