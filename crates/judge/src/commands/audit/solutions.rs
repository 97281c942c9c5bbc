//! `judge audit --solutions`: the setter's own programs, run over the set.

use std::fmt::{self, Formatter};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use blizzard_check::audit::Audit;
use blizzard_check::evidence::{Evidence, Slowest, Trial};
use blizzard_check::stress::Plan;
use blizzard_check::{Budget, Verdict};
use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_messages::style::{BAD, CAUTION, GOOD, STRONG};
use blizzard_messages::text::{counted, harmless};
use blizzard_runner::Language;

use crate::batch::Batch;
use crate::flags::{BudgetFlags, Jobs, Seed};
use crate::handed_in::{self, Copies, FILTER, portable_name};
use crate::program::RunFlags;

use crate::report::{Report, Status};
use crate::table::{self, Align::Left, Align::Right};
use crate::terminal::{self, prose};
use crate::test_files::TestFile;
use crate::tree::{self, Allowance, Entry};

#[derive(clap::Args)]
#[group(id = "solution_flags")]
#[command(next_help_heading = "Your own programs")]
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

/// An audit, and what the programs showed.
#[derive(serde::Serialize)]
pub(super) struct Audited {
    #[serde(flatten)]
    pub(super) audit: Audit,
    pub(super) solutions: Option<Evidence>,
}

/// Tries the programs, if any were given, on `files` or else on the built-in suite.
pub(super) fn run(
    args: &Args,
    files: Option<&[TestFile]>,
    jobs: &Jobs,
) -> anyhow::Result<Option<Evidence>> {
    if args.solutions.is_empty() {
        return Ok(None);
    }
    let tests = files.map_or_else(suite::builtin, |files| files.iter().filter_map(fair).collect());
    let programs = args.solutions.iter().map(|path| programs_at(path));
    let programs = programs.collect::<anyhow::Result<Vec<_>>>()?.concat();
    let (runner, copies) = (args.running.runner()?, Copies::new()?);
    let plan =
        Plan { budget: args.budget.or(Budget::Cases(1000)), ..Plan::new(args.seed.resolve()) };
    terminal::note(format_args!("seed {}", plan.seed));

    let batch = Batch::new(programs.len());
    let try_out = |program: &Entry, name: &str| {
        let mut copy = None;
        if let tree::Kind::Archived(_) = program.kind {
            let content = handed_in::read(program, &mut Allowance::default())?;
            copy = Some(copies.add(program.name(), &content)?);
        }
        let path = copy.as_ref().map_or(&program.location, |(_, path)| path);
        let built = args.running.build(&runner, path.as_os_str())?;
        let (name, language) = (name.to_owned(), built.language.map(Language::name));
        anyhow::Ok(match &built.program {
            Ok(subject) => Trial::run(name, language, subject, &tests, &plan, &batch)?,
            Err(_) => Trial::not_compiled(name, language),
        })
    };
    let trials = batch.run(jobs.count(), |index| {
        let name = programs[index].location.display().to_string();
        batch.show(&name);
        try_out(&programs[index], &name).with_context(|| format!("cannot try {name}"))
    })?;
    Ok(Some(Evidence::new(trials, &tests, args.running.limits(None).cpu_time)))
}

/// The audit reports a broken file. It must not make a right program look wrong as well.
fn fair(file: &TestFile) -> Option<Test> {
    let case = file.input.read().ok()?.case().ok().filter(|case| case.check_official().is_ok())?;
    let answer = blizzard_core::solve(&case).score();
    Some(Test::new(&file.name, "", case, answer))
}

fn programs_at(path: &Path) -> anyhow::Result<Vec<Entry>> {
    let given = Entry::at(path);
    if !path.is_dir() && !given.is_archive() {
        return Ok(vec![given]);
    }
    let mut programs = Vec::new();
    let (archives, loose): (Vec<_>, Vec<_>) =
        tree::list(path, FILTER)?.into_iter().partition(Entry::is_archive);
    programs.extend(handed_in::programs(&loose, 0).into_iter().cloned());
    for archive in archives {
        match Allowance::default().open_archives([archive], FILTER) {
            Ok(inside) => programs.extend(handed_in::programs(&inside, 0).into_iter().cloned()),
            Err(why) => terminal::warning(why),
        }
    }
    ensure!(!programs.is_empty(), "{} holds no programs", path.display());
    Ok(programs)
}

/// A name and an input for each wrong program that passes, and then the `others`. No input repeats.
pub(super) fn with_catchers(
    evidence: Option<&Evidence>,
    mut others: Vec<(String, Case)>,
) -> Vec<(String, Case)> {
    let mut tests: Vec<(String, Case)> = Vec::new();
    for trial in evidence.iter().flat_map(|it| &it.programs) {
        let found = trial.escaped.as_ref().and_then(|stress| stress.counterexample.as_ref());
        if let Some(found) = found.filter(|found| tests.iter().all(|(_, case)| *case != found.case))
        {
            let stem = Path::new(&trial.program).file_stem().unwrap_or_default().to_string_lossy();
            let name = format!("catches-program-{}-{}", tests.len() + 1, portable_name(&stem));
            tests.push((name, found.case.clone()));
        }
    }
    others.retain(|(_, other)| tests.iter().all(|(_, case)| case != other));
    [tests, others].concat()
}

impl Report for Audited {
    fn status(&self) -> Status {
        let mut programs = self.solutions.iter().flat_map(|it| &it.programs);
        if programs.any(|it| it.escaped.is_some()) { Status::Finding } else { self.audit.status() }
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.audit.write(f)?;
        self.solutions.iter().try_for_each(|evidence| write(f, evidence))
    }
}

fn write(f: &mut Formatter<'_>, evidence: &Evidence) -> fmt::Result {
    let mut rows = vec![strong(["Program", "Verdict", "Tests that catch it"])];
    rows.extend(evidence.programs.iter().map(row));
    writeln!(f)?;
    table::write(f, "", [Left; 3], &rows)?;

    if !evidence.smallest_subset.is_empty() {
        let size = if evidence.subset_is_minimal { "smallest" } else { "small" };
        let tests = counted(evidence.smallest_subset.len(), "test");
        writeln!(f, "\n{STRONG}A {size} subset that catches as many has {tests}:{STRONG:#}")?;
        writeln!(f, "{}", prose("  ", harmless(evidence.smallest_subset.join(", "))))?;
    }
    time_limit(f, evidence)?;

    let count = |is_counted: fn(&Trial) -> bool| {
        evidence.programs.iter().filter(|it| is_counted(it)).count()
    };
    let (caught, right) = (count(|it| !it.caught_by.is_empty()), count(Trial::is_right));
    let (style, word, escaped) = match count(|it| it.escaped.is_some()) {
        0 => (GOOD, "No wrong program passes:", String::new()),
        count => (BAD, "Wrong programs pass:", format!(" {count} passed and should not;")),
    };
    let all = counted(evidence.programs.len(), "program");
    writeln!(
        f,
        "\n{style}{word}{style:#} of {all},{escaped} {caught} failed a test, and {right} seemed right."
    )
}

fn row(trial: &Trial) -> [String; 3] {
    const SHOWN: usize = 3;
    let found = match (&trial.escaped, &trial.caught_by[..]) {
        (Some(stress), _) => {
            let names = stress.names().join(", ");
            let cause = if names.is_empty() { stress.verdict.code() } else { &names };
            format!("{BAD}none, but it is wrong{BAD:#} ({cause})")
        }
        (None, []) if trial.verdict == Verdict::CompileError => "it does not compile".to_owned(),
        (None, []) => String::new(),
        (None, tests) => {
            let (shown, more) = tests.split_at(tests.len().min(SHOWN));
            let more =
                if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
            harmless(shown.join(", "))
                + &more
                + if trial.only_slow { " (by time alone)" } else { "" }
        }
    };
    [harmless(&trial.program), trial.verdict.to_string(), found]
}

fn time_limit(f: &mut Formatter<'_>, evidence: &Evidence) -> fmt::Result {
    if evidence.slowest.is_empty() {
        return Ok(());
    }
    let limit = format!("Of {} s", evidence.time_limit_ms as f64 / 1000.0);
    let mut rows = vec![strong(["Language", "Slowest right program", "Time", &limit, "On"])];
    for Slowest { language, program, test, time_ms, thin_margin } in &evidence.slowest {
        let style = if *thin_margin { CAUTION } else { GOOD };
        let share = format!("{style}{}%{style:#}", time_ms * 100 / evidence.time_limit_ms);
        let language = language.unwrap_or("Other").to_owned();
        rows.push([language, harmless(program), format!("{time_ms} ms"), share, harmless(test)]);
    }
    writeln!(f)?;
    table::write(f, "", [Left, Left, Right, Right, Left], &rows)?;
    evidence.safer_limit().map_or(Ok(()), |seconds| {
        let advice = format!(
            "a right program takes more than half of the limit, and a slower judge may fail it. \
             `judge export --time-limit {seconds}` gives each twice its time."
        );
        writeln!(f, "{}", prose(&format!("{CAUTION}Thin margin:{CAUTION:#} "), advice))
    })
}

fn strong<const N: usize>(titles: [&str; N]) -> [String; N] {
    titles.map(|title| format!("{STRONG}{title}{STRONG:#}"))
}
