//! `judge stress`: a program's smallest failing input, and the mistake behind it.

use std::ffi::OsString;
use std::fmt::{self, Formatter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use blizzard_check::stress::{self, Focus, Plan, Stress};
use blizzard_check::{Host, Progress, Verdict, input};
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
The stored cases always run. --cases counts the generated ones after them, and --time is 10 by default.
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
    let stress = stress(&args)?;
    let advice = match &args.html {
        Some(path) => say!(lang(), "place-picture-on-page", path = harmless(path.display())),
        None => say!(lang(), "place-picture-advice"),
    };
    let picture = picture::terminal(&stress, &advice);
    let path = args.program.display().to_string();
    let status = args.output.emit(&Stressed {
        path: path.clone(),
        stress: &stress,
        picture,
        saved_as: args.out.as_deref(),
    })?;
    if let Some(found) = &stress.counterexample {
        if let Some(path) = &args.out {
            keep(path, &found.case.to_string(), args.force)?;
        }
        if let Some(page) = &args.html {
            keep(page, &picture::page(&stress, &stress.notes(&path, lang())), args.force)?;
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

fn stress(args: &Args) -> anyhow::Result<Stress> {
    let usual = Plan::new(args.seed.resolve());
    let focus =
        Focus::new(args.shape, args.size, args.spells).map_err(|error| input::invalid(&error))?;
    let plan = Plan {
        budget: args.budget.or(usual.budget),
        focus,
        shrink_time: args.shrink_time,
        ..usual
    };
    if let Some(reason) = focus.unofficial() {
        terminal::note(say!(lang(), "stress-leaves-limits", reason = reason));
    }
    let runner = args.running.runner()?;
    let host = Bar::of_budget();
    host.report(Progress::Doing(message!(
        "progress-building",
        program = args.program.to_string_lossy()
    )));
    match args.running.build(&runner, &args.program)?.program {
        Ok(program) => {
            host.bar.suspend(|| {
                terminal::note(say!(lang(), "stress-seed", seed = plan.seed.to_string()));
            });
            Ok(args.jobs.pool()?.install(|| stress::run(&program, &plan, &host))?)
        }
        Err(message) => Ok(Stress::not_compiled(plan.seed, message)),
    }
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
    stress: &'a Stress,
    #[serde(skip)]
    picture: Option<String>,
    #[serde(skip)]
    saved_as: Option<&'a Path>,
}

impl Stressed<'_> {
    /// The flags that would tell more.
    fn advice(&self) -> Option<Message> {
        /// A slow program gets through fewer generated cases than this, which prove little.
        const FEW_CASES: u64 = 100;
        let stress = self.stress;
        let Some(found) = &stress.counterexample else {
            let is_thin = stress.verdict == Verdict::Accepted && stress.generated < FEW_CASES;
            return is_thin.then(|| message!("stress-advice-more-cases"));
        };
        if !found.minimal && !stress.nondeterministic {
            return Some(message!("stress-advice-shrink"));
        }
        let is_on_their_own =
            self.picture.is_some() && stress.mistakes.is_empty() && stress.located.place.is_none();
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
        Status::finding_if(self.stress.verdict != Verdict::Accepted)
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, note) in self.stress.notes(&self.path, lang()).iter().enumerate() {
            f.write_str(&note.for_terminal(terminal::wrap_width()))?;
            if index == 0 && self.stress.counterexample.is_some() {
                writeln!(f)?;
            }
        }
        self.picture.iter().try_for_each(|picture| write!(f, "\n{picture}"))?;
        let advice = self.advice().map(|advice| Note::new(Tone::Plain, advice.say(lang())));
        advice.iter().try_for_each(|note| f.write_str(&note.for_terminal(terminal::wrap_width())))
    }
}
