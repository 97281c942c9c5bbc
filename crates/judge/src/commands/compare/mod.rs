//! `judge compare`: the fast solver's back ends against the reference.

mod check;
mod search;
mod summary;

use std::path::PathBuf;

use blizzard_core::{Backend, Case};
use blizzard_gen::Profile;
use rayon::prelude::*;

use crate::flags::{Budget, BudgetFlags, Jobs, Output, Seed};
use crate::input::Input;
use crate::report::Status;
use crate::save;
use crate::terminal::{self, counted};
use crate::test_files::{self, TestFile};
use check::{Disagreement, Engine, check};
use search::{Failure, Search, Shard};
use summary::{Coverage, Mismatch, Origin, Shrunk, Summary};

/// Cross-check the fast solver against the reference, on generated or stored cases
#[derive(clap::Args)]
#[command(after_help = "\
With neither --cases nor --time, 10,000 cases are checked.

Examples:
  judge compare --cases 100000 --seed 7 --shard 1/4
  judge compare tests/")]
pub(crate) struct Args {
    /// Check these inputs, or folders of NAME.in, and the answers beside them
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
        let search = Search {
            seed: args.seed.resolve(),
            shard: args.shard.unwrap_or(Shard::WHOLE),
            budget: args.budget.or(Budget::Cases(10_000)),
        };
        terminal::note(format_args!("seed {}", search.seed));
        pool.install(|| generated(&engines, search, save_here))?
    } else {
        pool.install(|| stored(&engines, &test_files::find_all(&args.paths)?))?
    };
    args.output.emit(&summary)
}

fn generated(
    engines: &[impl Engine],
    search: Search,
    save: impl FnOnce(&Case) -> Option<PathBuf>,
) -> anyhow::Result<Summary> {
    let mut summary = Summary::new(engines, Some(search.seed));
    let swept = search.run(engines)?;
    match swept.result {
        Ok(parts) => parts.into_iter().for_each(|part| summary.coverage.merge(part)),
        Err(Failure { index, shape, case, disagreement }) => {
            summary.coverage.cases = swept.cases;
            let origin = Origin::Generated { index, shape: shape.name() };
            summary.mismatches.push(shrunk(engines, origin, &case, disagreement, save));
        }
    }
    Ok(summary)
}

fn stored(engines: &[impl Engine], tests: &[TestFile]) -> anyhow::Result<Summary> {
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
            Checked::Disagreed(case, disagreement) => {
                // Replaying a saved case must not save it again.
                let save = |small: &Case| {
                    if *small == case { Some(test.input.clone()) } else { save_here(small) }
                };
                summary.mismatches.push(shrunk(engines, origin, &case, disagreement, save));
                Profile::default()
            }
        };
        summary.coverage.merge(Coverage::of_one(None, profile));
    }
    let unanswered = tests.iter().filter(|test| test.answer.is_none()).count();
    if unanswered > 0 {
        let inputs = counted(unanswered, "input");
        terminal::note(format_args!(
            "no NAME.ans or NAME.out for {inputs}: only the solvers were compared"
        ));
    }
    Ok(summary)
}

/// What the solvers made of a stored case.
enum Checked {
    Agreed { profile: Profile, wrong_answer: Option<String> },
    Disagreed(Case, Disagreement),
}

fn check_stored(engines: &[impl Engine], test: &TestFile) -> anyhow::Result<(Origin, Checked)> {
    let input = Input::read(&test.input)?;
    let (case, stored) = (input.case()?, test.stored_answer()?);
    let checked = match check(engines, &case) {
        Ok((profile, answer)) => {
            let wrong_answer = stored.filter(|&stored| stored != answer).map(|stored| {
                format!("the stored answer is {stored}, but every solver gives {answer}")
            });
            Checked::Agreed { profile, wrong_answer }
        }
        Err(disagreement) => Checked::Disagreed(case, disagreement),
    };
    Ok((Origin::Stored { path: input.name }, checked))
}

fn shrunk(
    engines: &[impl Engine],
    origin: Origin,
    case: &Case,
    mut disagreement: Disagreement,
    save: impl FnOnce(&Case) -> Option<PathBuf>,
) -> Mismatch {
    let small = blizzard_gen::shrink(case, |candidate| {
        check(engines, candidate).map_err(|smaller| disagreement = smaller).is_err()
    });
    let shrunk = Shrunk::new(&small, save(&small).as_deref());
    Mismatch { origin, cause: disagreement.to_string(), shrunk: Some(shrunk) }
}

/// The report holds the input too, so a folder that cannot be written to is only worth a warning.
fn save_here(case: &Case) -> Option<PathBuf> {
    let path = save::unused_name("mismatch", "in");
    let saved = save::write(&path, case.to_string(), false);
    saved.map(|()| path).map_err(|error| terminal::warning(format_args!("{error:#}"))).ok()
}

#[cfg(test)]
mod tests;
