//! `judge audit --solutions`: the setter's own programs, run over the set.

mod text;

use std::path::{Path, PathBuf};

use anyhow::ensure;
use blizzard_check::Budget;
use blizzard_check::grade::{FRESH_CASES, Plan, Scoring};
use blizzard_diagnose::solutions::{Solution, Solutions};
use blizzard_gen::suite::{self, Test};
use blizzard_runner::Language;

use crate::batch::Batch;
use crate::flags::{BudgetFlags, Jobs, Seed};
use crate::handed_in::{self, FILTER, SourceFiles};
use crate::run_flags::RunFlags;
use crate::terminal;
use crate::test_files::TestFile;
use crate::tree::{self, Entry, Quota};
pub(super) use text::Audited;

const RUNNING: [&str; 9] = [
    "cases",
    "time",
    "seed",
    "time_limit",
    "no_bonus",
    "memory_limit",
    "pypy",
    "require_sandbox",
    "no_sandbox",
];

#[derive(clap::Args)]
#[group(id = "solution_flags")]
#[command(next_help_heading = "Your own programs")]
#[command(group(clap::ArgGroup::new("running").args(RUNNING).multiple(true).requires("solutions")))]
pub(super) struct Args {
    /// Run these programs, or those in these folders or zips, and stress each that passes with 1,000 cases
    #[arg(long, value_name = "PATH", num_args = 1..)]
    solutions: Vec<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    running: RunFlags,
}

/// Tries the programs, if any were given, on `files` or else on the built-in suite.
pub(super) fn run(
    args: &Args,
    files: Option<&[TestFile]>,
    jobs: &Jobs,
) -> anyhow::Result<Option<Solutions>> {
    if args.solutions.is_empty() {
        return Ok(None);
    }
    let tests = files.map_or_else(suite::builtin, |files| files.iter().filter_map(fair).collect());
    let programs = args.solutions.iter().map(|path| programs_at(path));
    let programs = programs.collect::<anyhow::Result<Vec<_>>>()?.concat();
    let runner = args.running.runner_for_strangers()?;
    let plan = Plan {
        budget: args.budget.or(Budget::Cases(FRESH_CASES)),
        // Every test that catches a program is listed.
        keep_going: true,
        ..Plan::new(Scoring::Only(tests.clone()), args.seed.resolve())
    };
    terminal::note(format_args!("seed {}", plan.seed()));

    let batch = Batch::new(programs.len());
    let try_out = |program: &Entry, name: &str| {
        let built = match program.kind {
            tree::Kind::Archived(_) => {
                args.running.build_handed_in(&runner, &SourceFiles::of_file(program)?)
            }
            _ => args.running.build(&runner, program.location.as_os_str()),
        }?;
        let (name, language) = (name.to_owned(), built.language.map(Language::name));
        anyhow::Ok(match &built.program {
            Ok(subject) => Solution::run(name, language, subject, &plan, &batch)?,
            Err(_) => Solution::not_compiled(name, language),
        })
    };
    let tried = batch.run(jobs.count(), |index| {
        let name = programs[index].location.display().to_string();
        batch.show(&name);
        let tried = try_out(&programs[index], &name);
        Ok(tried.unwrap_or_else(|error| Solution::untried(name, format!("{error:#}"))))
    })?;
    Ok(Some(Solutions::new(tried, &tests, args.running.limits(None).cpu_time)))
}

/// The audit reports a broken file. It must not make a right program look wrong as well.
fn fair(file: &TestFile) -> Option<Test> {
    let case = file.input.read().ok()?.case().ok().filter(|case| case.check_official().is_ok())?;
    Some(Test::solved(&file.name, case))
}

fn programs_at(path: &Path) -> anyhow::Result<Vec<Entry>> {
    let given = Entry::at(path);
    if !path.is_dir() && !given.is_archive() {
        return Ok(vec![given]);
    }
    let mut programs = Vec::new();
    let (archives, loose): (Vec<_>, Vec<_>) =
        tree::list(path, FILTER)?.into_iter().partition(Entry::is_archive);
    programs.extend(handed_in::programs(&loose).into_iter().cloned());
    for archive in archives {
        match Quota::default().open_archives([archive], FILTER) {
            Ok(inside) => programs.extend(handed_in::programs(&inside).into_iter().cloned()),
            Err(why) => terminal::warning(why),
        }
    }
    ensure!(!programs.is_empty(), "{} holds no programs", path.display());
    Ok(programs)
}
