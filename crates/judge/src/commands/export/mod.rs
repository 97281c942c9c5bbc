//! `judge export`: the whole problem, laid out as an online judge imports it.

mod destination;
mod summary;
mod test_set;

use std::path::PathBuf;
use std::time::Duration;

use blizzard_export::{Delivery, Files, Format, Problem, SHORT_NAME};
use blizzard_gen::suite::{self, Test};
use blizzard_runner::Limits;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use self::destination::Destination;
use self::summary::Summary;
use crate::report::Status;
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  judge export --format plain --out tests
  judge export --format domjudge --out blizzard.zip
  judge export --format dmoj --out blizzard --subtasks --time-limit 2
  judge export --format icpc --out blizzard --seed 7310592846 --add-tests mine/";

/// Write the problem and its tests in a form that an online judge imports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The judge's format
    #[arg(long, value_parser = format_parser())]
    format: &'static Format,
    /// Where to write: an archive if it ends in .zip, otherwise a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Build a private suite from this seed, in place of the public one; keep the seed secret
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Add your own tests: input files, or folders or zips of them. They are validated first
    #[arg(long, value_name = "PATH", num_args = 1..)]
    add_tests: Vec<PathBuf>,
    /// Give partial credit by subtasks, as `judge grade` does (icpc-legacy, dmoj and hydro)
    #[arg(long)]
    subtasks: bool,
    /// The time limit for every language; `judge audit --solutions` shows what yours need [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Replace an earlier export at PATH. Your own files in it are kept
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    // What the user can get wrong comes first, since a private suite takes a while.
    let destination = Destination::new(&args.out, args.force)?;
    let own = test_set::read_own(&args.add_tests)?;
    if args.seed.is_some() {
        args.format.files(&args.problem(suite::builtin()))?;
        test_set::warn_of_public(&own);
    }

    let mut tests = test_set::suite(args.seed)?;
    let suite_size = tests.len();
    test_set::append_own(&mut tests, own);
    let own_tests = tests.len() - suite_size;
    let problem = args.problem(tests);
    let files = delivered(args.format.files(&problem)?, args.format.delivery, &destination);
    terminal::print(Summary {
        earlier_edition: destination.edition(),
        user_files: destination.write(&files, args.format)?,
        path: args.out,
        format: args.format,
        problem: &problem,
        is_archive: destination.is_archive(),
        seed: args.seed,
        suite_size,
        own_tests,
        has_subtasks: args.subtasks,
    })?;
    Ok(Status::Clean)
}

impl Args {
    fn problem(&self, tests: Vec<Test>) -> Problem {
        let usual = Limits::default();
        let time_limit = self.time_limit.unwrap_or(usual.cpu_time);
        let problem = Problem::new(tests, time_limit, usual.memory >> 20);
        if self.subtasks { problem.with_subtasks() } else { problem }
    }
}

/// Judges count in milliseconds, and QingdaoU takes a minute at most.
fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = crate::flags::seconds(text).ok();
    limit
        .filter(|limit| *limit <= Duration::from_secs(60) && limit.subsec_nanos() % 1_000_000 == 0)
        .ok_or("expected seconds from 0.001 to 60 with at most three decimals, such as 2 or 1.5")
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    let names = Format::ALL.iter().map(|it| PossibleValue::new(it.name).help(it.about));
    PossibleValuesParser::new(names).map(|name| Format::named(&name).expect("the name is listed"))
}

/// `files` as they go into the destination, with a warning if the judge would not take that.
fn delivered(files: Files, delivery: Delivery, to: &Destination) -> Files {
    if delivery == Delivery::Archive && !to.is_archive() {
        terminal::warning("this judge imports an archive; end --out in .zip to get one");
    }
    if delivery != Delivery::NamedFolder {
        return files;
    }
    let mut name = to.name();
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        terminal::warning(format_args!(
            "an ICPC package's name may hold only a-z and 0-9; rename `{name}` to `{SHORT_NAME}`"
        ));
        name = SHORT_NAME.to_owned();
    }
    if to.is_archive() { files.below(&name) } else { files }
}
