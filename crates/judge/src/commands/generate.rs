//! `judge gen`: inputs of a named shape.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};
use blizzard_core::{Backend, Case};
use blizzard_gen::Shape;
use blizzard_messages::text::{counted, harmless};

use crate::flags::{Seed, count, shape};
use crate::report::Status;
use crate::save;
use crate::terminal;

/// Generate inputs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge gen --shape triples -n 7 -m 3 --seed 1
  judge gen --shape deep-chain --count 10 --out tests")]
pub(crate) struct Args {
    /// The kind of case; --list describes them
    #[arg(long, value_name = "NAME", default_value = "uniform", hide_possible_values = true,
          value_parser = shape())]
    shape: Shape,
    /// The side of the board: odd, officially 3 to 49
    #[arg(short = 'n', value_name = "N", default_value_t = OFFICIAL_MAX_SIZE)]
    size: usize,
    /// The number of spells: officially 1 to 100
    #[arg(short = 'm', value_name = "M", default_value_t = OFFICIAL_MAX_SPELLS)]
    spells: usize,
    #[command(flatten)]
    seed: Seed,
    /// How many cases to write, from the seeds S, S + 1, …
    #[arg(long, value_name = "K", requires = "out", value_parser = count)]
    count: Option<u64>,
    /// Write NAME.in and NAME.ans into this folder instead of printing the input
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
    /// List the shapes
    #[arg(long, exclusive = true)]
    list: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    if args.list {
        let row = |shape: &Shape| format!("{shape:<16}{}\n", shape.description());
        terminal::print(Shape::all().iter().map(row).collect::<String>())?;
        return Ok(Status::Clean);
    }
    let seed = args.seed.resolve();
    let first = args.case(seed)?;
    terminal::note(format_args!("seed {seed}"));
    if let Err(reason) = first.check_official() {
        terminal::note(format_args!("this is not an official input: {reason}"));
    }
    match &args.out {
        Some(folder) => args.write_all(seed, folder)?,
        None => terminal::print(first)?,
    }
    Ok(Status::Clean)
}

impl Args {
    fn case(&self, seed: u64) -> anyhow::Result<Case> {
        Ok(self.shape.generate(self.size, self.spells, seed)?)
    }

    fn write_all(&self, first_seed: u64, folder: &Path) -> anyhow::Result<()> {
        let is_meant_as_file =
            folder.extension().is_some_and(|end| end == "in") && !folder.is_dir();
        ensure!(
            !is_meant_as_file,
            "--out names a folder; for one file, end with > {}",
            folder.display()
        );
        let count = self.count.unwrap_or(1);
        let stem = format!("{}-n{}-m{}-seed", self.shape, self.size, self.spells);
        let input = |seed| folder.join(format!("{stem}{seed}.in"));
        // The folder is the shorter list when the count is huge.
        let seed_of = |file: fs::DirEntry| {
            file.file_name().to_str()?.strip_prefix(&stem)?.split('.').next()?.parse::<u64>().ok()
        };
        let taken = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(seed_of);
        for seed in
            taken.filter(|seed| seed.wrapping_sub(first_seed) < count).collect::<BTreeSet<_>>()
        {
            save::check_test_free(&input(seed), "ans", self.force)?;
        }
        // Counted in spells, since one large case may take minutes.
        let spells = self.spells as u64;
        let bar = terminal::progress(count.saturating_mul(spells));
        for index in 0..count {
            let seed = first_seed.wrapping_add(index);
            let case = self.case(seed)?;
            let report = |done| bar.set_position(index * spells + done as u64);
            let answer = Backend::auto().solve_with_progress(&case, report).score();
            save::write_test(&input(seed), "ans", &case, answer, self.force)?;
            bar.set_message(counted(index + 1, "test"));
            report(self.spells);
        }
        drop(bar);
        let folder = harmless(folder.display());
        terminal::print(format_args!("Wrote {} to {folder}.\n", counted(count, "test")))
    }
}
