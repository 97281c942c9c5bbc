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
use summary::{Coverage, Mismatch, Shrunk, Summary};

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
            let name = format!("case {index} ({shape})");
            summary.mismatches.push(shrunk(engines, name, &case, disagreement, save));
        }
    }
    Ok(summary)
}

fn stored(engines: &[impl Engine], tests: &[TestFile]) -> anyhow::Result<Summary> {
    let bar = terminal::progress(tests.len() as u64);
    let results = tests.par_iter().map(|test| check_stored(engines, test));
    let results: Vec<_> = results.inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let mut summary = Summary::new(engines, None);
    for result in results {
        let (profile, mismatch) = result?;
        summary.coverage.merge(Coverage::of_one(None, profile));
        summary.mismatches.extend(mismatch);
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

fn check_stored(
    engines: &[impl Engine],
    test: &TestFile,
) -> anyhow::Result<(Profile, Option<Mismatch>)> {
    let input = Input::read(&test.input)?;
    let case = input.case()?;
    let stored = test.answer.as_deref().map(|path| Input::read(path)?.answer()).transpose()?;
    Ok(match check(engines, &case) {
        Ok((profile, answer)) => {
            let wrong = stored.filter(|&stored| stored != answer).map(|stored| Mismatch {
                case: input.name,
                cause: format!("the stored answer is {stored}, but every solver gives {answer}"),
                shrunk: None,
            });
            (profile, wrong)
        }
        Err(disagreement) => {
            // Replaying a saved case must not save it again.
            let save = |small: &Case| {
                if *small == case { Some(test.input.clone()) } else { save_here(small) }
            };
            (Profile::default(), Some(shrunk(engines, input.name, &case, disagreement, save)))
        }
    })
}

fn shrunk(
    engines: &[impl Engine],
    name: String,
    case: &Case,
    mut disagreement: Disagreement,
    save: impl FnOnce(&Case) -> Option<PathBuf>,
) -> Mismatch {
    let small = blizzard_gen::shrink(case, |candidate| {
        check(engines, candidate).map_err(|smaller| disagreement = smaller).is_err()
    });
    let shrunk = Shrunk::new(&small, save(&small).as_deref());
    Mismatch { case: name, cause: disagreement.to_string(), shrunk: Some(shrunk) }
}

/// The report holds the input too, so a folder that cannot be written to is only worth a warning.
fn save_here(case: &Case) -> Option<PathBuf> {
    let path = save::unused_name("mismatch", "in");
    let saved = save::write(&path, case.to_string(), false);
    saved.map(|()| path).map_err(|error| terminal::warning(format_args!("{error:#}"))).ok()
}

#[cfg(test)]
mod tests;
