//! `judge grade`: verdicts for programs, over a set of tests.

mod class;
mod render;
mod results;

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::ensure;
use blizzard_check::grade::{self, Grade};
use blizzard_check::{Host, Progress};
use blizzard_gen::suite::{self, Test};
use blizzard_messages::{message, say};
use blizzard_runner::Runner;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::flags::{Jobs, Output};
use crate::program::{Built, RunFlags, program_help};
use crate::progress::Bar;
use crate::report::Status;
use crate::terminal::{self, lang};
use crate::test_files;
use results::{Graded, Grades};

const AFTER_HELP: &str = "\
Examples:
  judge grade my.cpp                      a verdict for each built-in test
  judge grade 'ruby my.rb' --tests data   any command, on your own tests
  judge grade --class week3.zip --csv marks.csv --feedback pages";

/// Run programs over the tests, and give each a verdict
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(required_unless_present = "class", value_name = "PROGRAM", help = program_help())]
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
    #[command(flatten)]
    class: class::Args,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let tests = args.tests.as_deref().map_or_else(|| Ok(suite::builtin()), test_files::read)?;
    let (args, tests) = (&args, &tests);
    match &args.class.class {
        Some(class) => {
            class::run(class, &Grader { args, tests, runner: args.running.runner_for_strangers()? })
        }
        None => Grader { args, tests, runner: args.running.runner()? }.grade_programs(),
    }
}

struct Grader<'a> {
    args: &'a Args,
    tests: &'a [Test],
    runner: Runner,
}

impl<'a> Grader<'a> {
    fn grade_programs(&self) -> anyhow::Result<Status> {
        let (args, test_count) = (self.args, self.tests.len());
        let host = Bar::of_steps(args.programs.len() * test_count);
        let grade = |name: &OsString| {
            let (built, grade) = self.grade(name, &name.to_string_lossy(), &host, &host.bar)?;
            host.bar.inc((test_count - grade.tests.len()) as u64);
            anyhow::Ok(Graded::new(name, built, grade))
        };
        let graded: Vec<_> = args
            .jobs
            .pool()?
            .install(|| args.programs.par_iter().with_max_len(1).map(grade).collect());
        drop(host);

        let mut programs = Vec::new();
        for (name, graded) in args.programs.iter().zip(graded) {
            programs.push(match graded {
                Ok(graded) => graded,
                Err(error) if args.programs.len() == 1 && !args.output.json => return Err(error),
                Err(error) => Graded::ungraded(name, error),
            });
        }
        let grades = Grades { programs, test_count, verbose: args.verbose };
        let status = args.output.emit(&grades)?;
        let errors = grades.programs.iter().filter_map(|program| program.error.as_ref());
        fail_if_any(errors.map(terminal::explain)).map(|()| status)
    }

    /// Builds and grades `program`, which messages call `name`.
    fn grade(
        &self,
        program: &OsStr,
        name: &str,
        host: &dyn Host,
        bar: &ProgressBar,
    ) -> anyhow::Result<(Built, Grade<'a>)> {
        host.report(Progress::Doing(message!("progress-building", program = name)));
        let built = self.args.running.build(&self.runner, program)?;
        let Ok(process) = &built.program else { return Ok((built, Grade::not_compiled())) };
        let secrets = self.args.tests.iter().chain(&self.args.class.class);
        for path in secrets.filter(|path| process.program.is_granted(path)) {
            let warning =
                say!(lang(), "grade-can-read", program = name, path = path.to_string_lossy());
            bar.suspend(|| terminal::warning(warning));
        }
        let grade = grade::run(process, self.tests, self.args.keep_going, host)?;
        Ok((built, grade))
    }
}

/// Prints each of the machine's `troubles` once, after the results that it did not prevent.
fn fail_if_any(troubles: impl Iterator<Item = String>) -> anyhow::Result<()> {
    let troubles: BTreeSet<_> = troubles.collect();
    troubles.iter().for_each(terminal::error);
    ensure!(troubles.is_empty(), message!("grade-not-all-graded"));
    Ok(())
}
