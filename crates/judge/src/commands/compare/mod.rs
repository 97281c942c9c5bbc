//! `judge compare`: the fast solver's back ends against the reference.

mod summary;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure};
use blizzard_check::{Budget, Host, Progress};
use blizzard_core::{Backend, Case};
use blizzard_crosscheck::{Settings, Shard, Totals};
use blizzard_messages::text::counted;
use blizzard_runner::Language;
use rayon::prelude::*;

use crate::flags::{BudgetFlags, Jobs, Output, Seed, seconds};
use crate::progress::Bar;
use crate::report::Status;
use crate::save;
use crate::terminal::{self, shell_word};
use crate::test_files::{self, TestFile};
use summary::{Mismatch, Origin, Summary};

/// Cross-check the fast solver against the reference, on generated or stored cases
#[derive(clap::Args)]
#[command(after_help = "\
With neither --cases nor --time, 10,000 cases are checked, which is enough for every kind of case.
To check a solver of your own, use `judge stress`.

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
    /// Stop shrinking a mismatch after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let backends: Vec<_> = Backend::available().collect();
    let pool = args.jobs.pool()?;
    let summary = if args.paths.is_empty() {
        if args.shard.is_some() && !args.seed.is_given() {
            terminal::warning("shards make up one run only if each is given the same --seed");
        }
        let usual = Settings::new(args.seed.resolve());
        terminal::note(format_args!("seed {}", usual.seed));
        let settings = Settings {
            shard: args.shard.unwrap_or(usual.shard),
            budget: args.budget.or(usual.budget),
            shrink_time: args.shrink_time,
            ..usual
        };
        pool.install(|| generated(&backends, settings))?
    } else {
        args.paths.iter().try_for_each(|path| refuse_source(path))?;
        let tests = test_files::find_all(&args.paths)?;
        pool.install(|| stored(&backends, &tests, args.shrink_time))?
    };
    args.output.emit(&summary)
}

fn refuse_source(path: &Path) -> anyhow::Result<()> {
    if !path.is_dir() && Language::of(path).is_some() {
        let path = path.display().to_string();
        bail!(
            "{path} is a program, but `compare` takes inputs and checks the built-in solver on them; \
             to check this program, run: judge stress {}",
            shell_word(&path)
        );
    }
    Ok(())
}

fn generated(backends: &[Backend], mut settings: Settings) -> anyhow::Result<Summary> {
    if let Budget::Cases(cases) = &mut settings.budget {
        *cases = settings.shard.share_of(*cases);
        // Checking nothing is not a pass.
        ensure!(*cases > 0, "this shard has no cases; raise --cases or use fewer shards");
    }
    let (totals, found) = blizzard_crosscheck::generated(backends, &settings, &Bar::of_budget());
    let mut summary = Summary::new(backends, Some(settings.seed));
    summary.totals = totals;
    if let Some((index, shape, found)) = found {
        let saved = save_here(&found.case);
        let origin = Origin::Generated { index, shape: shape.name() };
        summary.mismatches.push(Mismatch::shrunk(origin, found, saved.as_deref()));
    }
    Ok(summary)
}

fn stored(backends: &[Backend], tests: &[TestFile], time: Duration) -> anyhow::Result<Summary> {
    let host = Bar::of_steps(tests.len());
    let check = |test: &TestFile| {
        let input = test.input.read()?;
        let (case, stored) = (input.case()?, test.stored_answer()?);
        let checked = blizzard_crosscheck::one(backends, &case, time, &host);
        host.report(Progress::Step);
        let checked = checked.map_err(|found| (found.case == case, found));
        anyhow::Ok((Origin::Stored { path: input.name }, stored, checked))
    };
    let checked: Vec<_> = tests.par_iter().map(check).collect();
    drop(host);

    let mut summary = Summary::new(backends, None);
    for (test, checked) in tests.iter().zip(checked) {
        match checked? {
            (origin, stored, Ok((totals, answer))) => {
                summary.totals.merge(totals);
                if let Some(stored) = stored.filter(|&stored| stored != answer) {
                    let cause =
                        format!("the stored answer is {stored}, but every solver gives {answer}");
                    summary.mismatches.push(Mismatch { origin, cause, shrunk: None });
                }
            }
            (origin, _, Err((is_unchanged, found))) => {
                summary.totals.merge(Totals { cases: 1, ..Totals::default() });
                // Replaying a saved case must not save it again.
                let saved = if is_unchanged {
                    Some(test.input.location.clone())
                } else {
                    save_here(&found.case)
                };
                summary.mismatches.push(Mismatch::shrunk(origin, found, saved.as_deref()));
            }
        }
    }
    let unanswered = tests.iter().filter(|test| test.answer.is_none()).count();
    if unanswered > 0 {
        let inputs = counted(unanswered, "input");
        terminal::note(format_args!("no answer file for {inputs}: only the solvers were compared"));
    }
    Ok(summary)
}

/// The report holds the input too, so a folder that cannot be written to is only worth a warning.
fn save_here(case: &Case) -> Option<PathBuf> {
    let path = save::unused_name("mismatch", "in");
    let saved = save::write(&path, case.to_string(), false);
    saved.map(|()| path).map_err(|error| terminal::warning(format_args!("{error:#}"))).ok()
}
