//! `judge stress`: a program's smallest failing input, and the mistake behind it.

use std::ffi::OsString;
use std::fmt::{self, Formatter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use blizzard_check::grade::{Focus, Plan, Scoring};
use blizzard_check::{Budget, Host, Verdict, input};
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::Shape;
use blizzard_messages::text::harmless;
use blizzard_messages::{Message, Note, Tone, message, say};
use blizzard_runner::Language;
use serde::Serialize;

use crate::flags::{BudgetFlags, Jobs, Output, Seed, seconds, shape};
use crate::program::{RunFlags, program_help};
use crate::progress::Bar;
use crate::report::{Report, Status};
use crate::terminal::{lang, shell_word};
use crate::{picture, save, terminal};

const AFTER_HELP: &str = "\
The stored cases always run. Then come 1,000 generated ones, unless you pass --cases or --time.
--shape, -n and -m apply to the generated ones.

Examples:
  judge stress my.cpp
  judge stress Main.java --time 60 --out failing.in --html failing.html
  judge stress fast.cpp --shape deep-chain -n 301 -m 1000";

/// Find a program's smallest failing input, and name its mistake
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    #[arg(value_name = "PROGRAM", help = program_help())]
    program: OsString,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    seed: Seed,
    /// Generate only this kind of case; `judge gen --list` describes them
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = shape())]
    shape: Option<Shape>,
    /// Generate only boards with this side: odd, officially 3 to 49
    #[arg(short = 'n', value_name = "N")]
    size: Option<usize>,
    /// Generate only games of this many spells: officially 1 to 100
    #[arg(short = 'm', value_name = "M")]
    spells: Option<usize>,
    /// Stop shrinking a failure after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
    /// Save the failing input
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save a page that plays the failing input
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    running: RunFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    check_destinations(&args)?;
    let findings = examine(&args)?;
    let advice = match &args.html {
        Some(path) => say!(lang(), "place-picture-on-page", path = harmless(path.display())),
        None => say!(lang(), "place-picture-advice"),
    };
    let picture = picture::terminal(&findings, &advice);
    let path = args.program.display().to_string();
    let status = args.output.emit(&Stressed {
        path: path.clone(),
        findings: &findings,
        picture,
        saved_as: args.out.as_deref(),
    })?;
    if let Some(found) = &findings.counterexample {
        if let Some(path) = &args.out {
            keep(path, &found.trial.case.to_string(), args.force)?;
        }
        if let Some(page) = &args.html {
            keep(page, &picture::page(&findings, &findings.notes(&path, lang())), args.force)?;
        }
    }
    Ok(status)
}

fn check_destinations(args: &Args) -> anyhow::Result<()> {
    let [out, html] = [&args.out, &args.html].map(|path| std::path::absolute(path.as_ref()?).ok());
    ensure!(out.is_none() || out != html, message!("stress-same-file"));
    for path in args.out.iter().chain(&args.html) {
        ensure!(path.as_os_str() != "-", message!("stress-not-stdout"));
        save::check_distinct(path, args.program.as_ref(), "the program")?;
        // A command in quotes may name it.
        let is_source = path.exists() && Language::of(path).is_some();
        ensure!(!is_source, message!("stress-is-source", path = path.to_string_lossy()));
        save::check_free(path, args.force)?;
    }
    Ok(())
}

fn examine(args: &Args) -> anyhow::Result<Findings> {
    let focus =
        Focus::new(args.shape, args.size, args.spells).map_err(|error| input::invalid(&error))?;
    let budget = args.budget.or(Budget::Cases(focus.usual_count()));
    let plan = Plan { budget, focus, ..Plan::new(Scoring::Off, args.seed.resolve()) };
    if let Some(reason) = focus.unofficial() {
        terminal::note(say!(lang(), "stress-leaves-limits", reason = reason));
    }
    let runner = args.running.runner()?;
    let host = Bar::of_budget();
    host.announce(message!("progress-building", program = args.program.to_string_lossy()));
    let program = match args.running.build(&runner, &args.program)?.program {
        Ok(program) => program,
        Err(message) => return Ok(Findings::not_compiled(plan.seed(), message)),
    };
    host.bar
        .suspend(|| terminal::note(say!(lang(), "stress-seed", seed = plan.seed().to_string())));
    args.jobs.pool()?.install(|| {
        let mut pipeline = Pipeline::start(&program, &plan, &host)?;
        pipeline.shrink_time = args.shrink_time;
        pipeline.run_to(Stage::Place)?;
        Ok(pipeline.into_findings())
    })
}

fn keep(path: &Path, content: &str, force: bool) -> anyhow::Result<()> {
    save::write(path, content, force)?;
    terminal::note(say!(lang(), "stress-wrote", path = path.to_string_lossy()));
    Ok(())
}

#[derive(Serialize)]
struct Stressed<'a> {
    path: String,
    #[serde(flatten)]
    findings: &'a Findings,
    #[serde(skip)]
    picture: Option<String>,
    #[serde(skip)]
    saved_as: Option<&'a Path>,
}

impl Stressed<'_> {
    /// The flags that would tell more.
    fn advice(&self) -> Option<Message> {
        let found = self.findings.counterexample.as_ref()?;
        if !found.minimal && found.other_run.is_none() && !found.is_slow() {
            return Some(message!("stress-advice-shrink"));
        }
        let is_on_their_own = self.picture.is_some()
            && self.findings.names().is_empty()
            && self.findings.best_place().is_none();
        is_on_their_own.then(|| match self.saved_as {
            Some(path) => {
                message!("stress-advice-bare", path = shell_word(&path.to_string_lossy()))
            }
            None => message!("stress-advice-save"),
        })
    }
}

impl Report for Stressed<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.findings.verdict() != Verdict::Accepted)
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, note) in self.findings.notes(&self.path, lang()).iter().enumerate() {
            f.write_str(&note.for_terminal(terminal::wrap_width()))?;
            if index == 0 && self.findings.counterexample.is_some() {
                writeln!(f)?;
            }
        }
        self.picture.iter().try_for_each(|picture| write!(f, "\n{picture}"))?;
        let advice = self.advice().map(|advice| Note::new(Tone::Plain, advice.say(lang())));
        advice.iter().try_for_each(|note| f.write_str(&note.for_terminal(terminal::wrap_width())))
    }
}
