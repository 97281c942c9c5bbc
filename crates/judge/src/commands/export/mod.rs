//! `judge export`: the whole problem, laid out as an online judge imports it.

mod destination;
mod files;
mod formats;
mod problem;
mod statement;
mod submissions;
mod summary;
mod test_set;
mod validators;

use std::path::PathBuf;

use self::destination::Destination;
use self::formats::Format;
use self::problem::Problem;
use self::summary::Summary;
use crate::report::Status;
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  judge export --format plain --out tests
  judge export --format domjudge --out blizzard.zip
  judge export --format icpc --out blizzard --seed 7310592846 --add-tests mine/";

/// Write the problem and its tests in a form that an online judge imports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The judge's format
    #[arg(long)]
    format: Format,
    /// Where to write: an archive if it ends in .zip, otherwise a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// Build a private suite from this seed, in place of the public one; keep the seed secret
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Add your own tests: input files, or folders of NAME.in. They are validated first
    #[arg(long, value_name = "PATH", num_args = 1..)]
    add_tests: Vec<PathBuf>,
    /// Replace an earlier export at PATH. Your own files in it are kept
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    // What the user can get wrong comes first, since a private suite takes a while.
    let destination = Destination::new(&args.out, args.force)?;
    let own = test_set::read_own(&args.add_tests)?;

    let mut tests = test_set::suite(args.seed)?;
    let suite_size = tests.len();
    test_set::append_own(&mut tests, own);
    let problem = Problem::new(tests);
    let package = args.format.package(&problem, &destination)?;
    let user_files = destination.write(&package.files, args.format.marker_name())?;

    package.warnings.iter().for_each(terminal::warning);
    terminal::print(Summary {
        path: args.out,
        format: args.format,
        is_archive: destination.is_archive(),
        seed: args.seed,
        suite_size,
        own_tests: problem.tests.len() - suite_size,
        user_files,
    })?;
    Ok(Status::Clean)
}
