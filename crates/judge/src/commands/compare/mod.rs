//! `judge compare`: the fast solver's back ends against the reference.

mod summary;

use std::path::PathBuf;

use anyhow::ensure;
use blizzard_check::Budget;
use blizzard_check::compare::{self, Shard};
use blizzard_core::{Backend, Case};
use blizzard_gen::Profile;
use blizzard_messages::text::counted;
use rayon::prelude::*;

use crate::flags::{BudgetFlags, Jobs, Output, Seed};
use crate::progress::Bar;
use crate::report::Status;
use crate::save;
use crate::terminal;
use crate::test_files::{self, TestFile};
use summary::{Mismatch, Origin, Shrunk, Summary};

/// Cross-check the fast solver against the reference, on generated or stored cases
#[derive(clap::Args)]
#[command(after_help = "\
With neither --cases nor --time, 10,000 cases are checked.

Examples:
  judge compare --cases 100000 --seed 7 --shard 1/4
  judge compare tests/")]
pub(crate) struct Args {
    /// Check these inputs, or folders or zips of them, and the answers beside them
    #[arg(value_name = "PATH", conflicts_with_all = ["cases", "time", "seed", "shard"])]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    seed: Seed,
    /// Check only part I of N; with one seed, the N parts together are the whole run
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let engines: Vec<_> = Backend::available().collect();
    let pool = args.jobs.pool()?;
    let summary = if args.paths.is_empty() {
        if args.shard.is_some() && !args.seed.is_given() {
            terminal::warning("shards make up one run only if each is given the same --seed");
        }
        let seed = args.seed.resolve();
        terminal::note(format_args!("seed {seed}"));
        let (shard, budget) =
            (args.shard.unwrap_or(Shard::WHOLE), args.budget.or(Budget::Cases(10_000)));
        pool.install(|| generated(&engines, seed, shard, budget))?
    } else {
        pool.install(|| stored(&engines, &test_files::find_all(&args.paths)?))?
    };
    args.output.emit(&summary)
}

fn generated(
    engines: &[Backend],
    seed: u64,
    shard: Shard,
    mut budget: Budget,
) -> anyhow::Result<Summary> {
    if let Budget::Cases(cases) = &mut budget {
        *cases = shard.share_of(*cases);
        // Checking nothing is not a pass.
        ensure!(*cases > 0, "this shard has no cases; raise --cases or use fewer shards");
    }
    let (coverage, found) = compare::generated(engines, seed, shard, budget, &Bar::of_budget());
    let mut summary = Summary::new(engines, Some(seed));
    summary.coverage = coverage;
    if let Some((index, shape, found)) = found {
        let (origin, saved) =
            (Origin::Generated { index, shape: shape.name() }, save_here(&found.case));
        summary.mismatches.push(shrunk(origin, found, saved));
    }
    Ok(summary)
}

fn stored(engines: &[Backend], tests: &[TestFile]) -> anyhow::Result<Summary> {
    let bar = terminal::progress(tests.len() as u64);
    let checked = tests.par_iter().map(|test| check_stored(engines, test));
    let checked: Vec<_> = checked.inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let mut summary = Summary::new(engines, None);
    for (test, checked) in tests.iter().zip(checked) {
        let (origin, checked) = checked?;
        let profile = match checked {
            Checked::Agreed { profile, wrong_answer } => {
                let mismatch = |cause| Mismatch { origin, cause, shrunk: None };
                summary.mismatches.extend(wrong_answer.map(mismatch));
                profile
            }
            Checked::Disagreed(case, found) => {
                // Replaying a saved case must not save it again.
                let saved = if found.case == case {
                    Some(test.input.location.clone())
                } else {
                    save_here(&found.case)
                };
                summary.mismatches.push(shrunk(origin, found, saved));
                Profile::default()
            }
        };
        summary.coverage.add(None, profile);
    }
    let unanswered = tests.iter().filter(|test| test.answer.is_none()).count();
    if unanswered > 0 {
        let inputs = counted(unanswered, "input");
        terminal::note(format_args!("no answer file for {inputs}: only the solvers were compared"));
    }
    Ok(summary)
}

/// What the solvers made of a stored case.
enum Checked {
    Agreed { profile: Profile, wrong_answer: Option<String> },
    Disagreed(Case, compare::Mismatch),
}

fn check_stored(engines: &[Backend], test: &TestFile) -> anyhow::Result<(Origin, Checked)> {
    let input = test.input.read()?;
    let (case, stored) = (input.case()?, test.stored_answer()?);
    let checked = match compare::one(engines, &case) {
        Ok((profile, answer)) => {
            let wrong_answer = stored.filter(|&stored| stored != answer).map(|stored| {
                format!("the stored answer is {stored}, but every solver gives {answer}")
            });
            Checked::Agreed { profile, wrong_answer }
        }
        Err(found) => Checked::Disagreed(case, found),
    };
    Ok((Origin::Stored { path: input.name }, checked))
}

fn shrunk(origin: Origin, found: compare::Mismatch, saved: Option<PathBuf>) -> Mismatch {
    Mismatch {
        origin,
        cause: found.cause,
        shrunk: Some(Shrunk::new(&found.case, saved.as_deref())),
    }
}

/// The report holds the input too, so a folder that cannot be written to is only worth a warning.
fn save_here(case: &Case) -> Option<PathBuf> {
    let path = save::unused_name("mismatch", "in");
    let saved = save::write(&path, case.to_string(), false);
    saved.map(|()| path).map_err(|error| terminal::warning(format_args!("{error:#}"))).ok()
}
