//! The flags that several commands share, so that they read and act the same everywhere.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;
use blizzard_check::Budget;
use blizzard_gen::Shape;
use blizzard_messages::message;
use blizzard_messages::text::escape_with;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::report::{Report, Status};
use crate::terminal::{self, ClosedPipe};

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

impl Output {
    /// Prints `report`. Its status stands even if nobody reads it to the end.
    pub(crate) fn emit(&self, report: &impl Report) -> anyhow::Result<Status> {
        let printed = if self.json {
            terminal::print(escape_controls(&serde_json::to_string_pretty(report)?) + "\n")
        } else {
            terminal::print(std::fmt::from_fn(|f| report.write(f)))
        };
        match printed {
            Err(error) if !error.is::<ClosedPipe>() => Err(error),
            _ => Ok(report.status()),
        }
    }
}

/// JSON allows DEL and the C1 controls in strings as they are, but a terminal would act on them.
fn escape_controls(json: &str) -> String {
    escape_with(json, |c| format!("\\u{:04x}", u32::from(c)))
}

#[derive(clap::Args)]
pub(crate) struct Seed {
    /// The seed of the generated cases [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    pub(crate) fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// The given seed, or a new one that is short enough to retype and exact in any JSON reader.
    pub(crate) fn resolve(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }
}

#[derive(clap::Args)]
pub(crate) struct Jobs {
    /// How many to run at once [default: one for each core]
    #[arg(long, short, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    pub(crate) fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs.map_or_else(cores, usize::from)
    }

    pub(crate) fn pool(&self) -> anyhow::Result<rayon::ThreadPool> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count()).build();
        pool.context(message!("jobs-not-started"))
    }
}

#[derive(clap::Args)]
pub(crate) struct BudgetFlags {
    /// Stop after this many generated cases
    #[arg(long, value_name = "K", conflicts_with = "time", value_parser = count)]
    cases: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
}

impl BudgetFlags {
    pub(crate) fn or(&self, default: Budget) -> Budget {
        self.cases.map(Budget::Cases).or(self.time.map(Budget::Time)).unwrap_or(default)
    }
}

pub(crate) fn shape() -> impl TypedValueParser<Value = Shape> {
    let names = PossibleValuesParser::new(Shape::all().iter().map(|shape| shape.name()));
    names.try_map(|name| Shape::named(&name).ok_or("no such shape"))
}

/// Parses a count that is not 0.
pub(crate) fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number, 1 or more")
}

/// Parses a positive number of seconds, small enough to add to any clock.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=1e8) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds from 0.001 to 100000000, such as 2 or 0.5"),
    }
}
