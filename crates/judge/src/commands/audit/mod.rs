//! `judge audit`: how strong a set of tests is.

mod solutions;
mod text;

use std::path::{Path, PathBuf};

use blizzard_check::audit::{Audit, Examined};
use blizzard_core::Case;
use blizzard_gen::suite;
use rayon::prelude::*;

use crate::flags::{Jobs, Output};
use crate::report::Status;
use crate::test_files::{self, TestFile};
use crate::{private_suite, save, terminal};

/// Say how strong a set of tests is, and which known mistakes get past it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge audit tests/
  judge audit tests/ --out tests/                add tests for what the set lacks
  judge audit tests/ --solutions last-year.zip   see which programs get past it")]
pub(crate) struct Args {
    /// A folder or a zip of tests, such as NAME.in with NAME.ans [default: the built-in suite]
    dir: Option<PathBuf>,
    /// Write new private tests for what the set lacks into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files of the same names, in place of numbering the new ones
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    solutions: solutions::Args,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let files = args.dir.as_deref().map(test_files::find).transpose()?;
    let mut audit = Audit::of(&args.jobs.pool()?.install(|| match &files {
        Some(files) => examine(files),
        None => Ok(suite::builtin().par_iter().map(Examined::of).collect()),
    })?);
    let solutions = solutions::run(&args.solutions, files.as_deref(), &args.jobs)?;
    let write = |folder: &PathBuf| {
        // Some tools refuse a folder that mixes the two extensions.
        let first_answer =
            files.iter().flatten().find_map(|file| Some(&*file.answer.as_ref()?.location));
        let uses_out = first_answer.and_then(Path::extension).is_some_and(|end| end == "out");
        let extension = if uses_out { "out" } else { "ans" };
        // The set may be private, and a public test would give a part of it away.
        let mut public = blizzard_gen::witnesses();
        public.extend(suite::builtin().iter().map(|test| test.case().clone()));
        let mut catchers = Vec::new();
        if audit.lacks_tests() {
            let (mut tests, seed) = private_suite::draw()?;
            terminal::note(format_args!("the new tests are from the private suite of seed {seed}"));
            tests.retain(|test| !public.contains(test.case()));
            catchers = audit.catchers(&tests);
        }
        solutions.iter().for_each(|solutions| solutions.add_catchers(&mut catchers));
        for (name, _) in catchers.extract_if(.., |(_, case)| public.contains(case)) {
            terminal::warning(format_args!("{name} is not written, because its input is public"));
        }
        write_catchers(catchers, folder, extension, args.force)
    };
    // The report took long, so it is printed even if a part of the job failed.
    let written = args.out.as_ref().map_or(Ok(Vec::new()), write);
    audit.written = written.as_ref().cloned().unwrap_or_default();
    if solutions.is_none()
        && let Err(error) = written
    {
        return Err(error);
    }
    let are_all_tried = solutions.iter().flat_map(|it| &it.programs).all(|it| it.error.is_none());
    let status = args.output.emit(&solutions::Audited { audit, solutions })?;
    written?;
    anyhow::ensure!(are_all_tried, "not every program could be tried");
    Ok(status)
}

fn examine(files: &[TestFile]) -> anyhow::Result<Vec<Examined>> {
    let bar = terminal::progress(files.len() as u64);
    let read = |file: &TestFile| {
        let answer = file.answer.as_ref().map(|file| file.read()).transpose()?;
        let answer =
            answer.map(|file| (file.bytes.clone(), file.answer().map_err(|e| e.to_string())));
        Ok(Examined::file(&file.name, &file.input.read()?.bytes, answer.as_ref()))
    };
    let examined: Vec<_> = files.par_iter().map(read).inspect(|_| bar.inc(1)).collect();
    examined.into_iter().collect()
}

/// Returns the paths of the inputs.
fn write_catchers(
    catchers: Vec<(String, Case)>,
    folder: &Path,
    extension: &str,
    force: bool,
) -> anyhow::Result<Vec<String>> {
    let path = |name: String| match force {
        true => folder.join(name + ".in"),
        false => save::unused_name(&folder.join(name).to_string_lossy(), "in"),
    };
    let tests: Vec<_> = catchers.into_iter().map(|(name, case)| (path(name), case)).collect();
    for (input, _) in &tests {
        save::check_test_free(input, extension, force)?;
    }
    for (input, case) in &tests {
        save::write_test(input, extension, case, blizzard_core::solve(case).score(), force)?;
    }
    Ok(tests.iter().map(|(input, _)| input.display().to_string()).collect())
}
