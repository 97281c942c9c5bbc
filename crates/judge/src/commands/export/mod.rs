//! `judge export`: the whole problem, laid out as an online judge imports it.

mod destination;
mod earlier;
mod names;
mod summary;
mod test_set;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use blizzard_export::{Delivery, Files, Format, Problem, SHORT_NAME};
use blizzard_gen::suite::{self, Test};
use blizzard_runner::Limits;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use self::destination::Destination;
use self::earlier::{Losses, Package, Settings};
use self::summary::Summary;
use self::test_set::TestSet;
use crate::report::Status;
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  judge export --format domjudge --out blizzard.zip
  judge export --format dmoj --out blizzard --subtasks --count 300 --add-tests mine/
  judge export --format plain --out tests --public
  judge export --out blizzard --force --time-limit 2    change the limit, and keep all else";

/// Write the problem and a private suite of tests in a form that an online judge imports
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The judge's format; with --force, that of the earlier export unless you name another
    #[arg(long, value_parser = format_parser(), required_unless_present = "force")]
    format: Option<&'static Format>,
    /// Where to write: an archive if it ends in .zip, otherwise a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    tests: test_set::Args,
    /// Give partial credit by subtasks, as `judge grade` does (icpc-legacy, dmoj and hydro)
    #[arg(long)]
    subtasks: bool,
    /// The time limit for every language; `judge audit --solutions` shows what yours need [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// Update an earlier export at PATH. Its tests, its settings and your edits stay, or it is refused
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let destination = Destination::new(&args.out, args.force)?;
    let (mut package, mut settings, tests) = match &destination.earlier {
        Some(earlier) => args.update(earlier, &destination)?,
        None => args.create(&destination)?,
    };
    if args.time_limit.is_some() && !settings.format.holds_time_limit() {
        terminal::warning("this format holds only tests; give --time-limit to whatever runs them");
    } else if let (Some(limit), Some(_)) = (args.time_limit, &destination.earlier) {
        let changed = settings.format.set_time_limit(&mut package.files, limit);
        changed.with_context(|| format!("cannot update {}", args.out.display()))?;
        settings.time_limit = limit;
        let silent = package.files.statements_without_time_limit();
        for edited in silent.filter(|&path| package.edits.contains_key(path)) {
            terminal::warning(format_args!(
                "found no time limit to change in your edited {edited}"
            ));
        }
    }
    settings.format.repair(&mut package.files);

    let mut kept = destination.write(&package, settings.format)?;
    kept.extend(package.edits.into_keys());
    kept.sort();
    let problem = settings.problem(tests.all.clone());
    settings.format.ceilings_passed(&problem).into_iter().for_each(terminal::warning);
    terminal::print(Summary { destination: &destination, settings, problem, tests, kept })?;
    Ok(Status::Clean)
}

impl Args {
    fn create(&self, destination: &Destination) -> anyhow::Result<(Package, Settings, TestSet)> {
        let format = self.format.with_context(|| {
            format!("{} holds no export to update; choose a --format", self.out.display())
        })?;
        let time_limit = self.time_limit.unwrap_or(Limits::default().cpu_time);
        let settings = Settings { format, time_limit, has_subtasks: self.subtasks };
        // What the user can get wrong comes first, since a private suite takes a while.
        settings.files(suite::builtin(), destination)?;
        let tests = self.tests.choose(&[])?;
        let files = settings.files(tests.all.clone(), destination)?;
        warn_of_delivery(format.delivery, destination);
        Ok((Package::new(files), settings, tests))
    }

    /// The earlier export with all that the flags ask for but the time limit.
    fn update(
        &self,
        earlier: &Package,
        destination: &Destination,
    ) -> anyhow::Result<(Package, Settings, TestSet)> {
        let usual = Limits::default().cpu_time;
        let (old, (old_tests, added)) = (earlier.settings(usual), earlier.tests(&self.out)?);
        let format = self.format.unwrap_or(old.format);
        let new = Settings { format, has_subtasks: old.has_subtasks || self.subtasks, ..old };
        if format.name == old.format.name
            && new.has_subtasks == old.has_subtasks
            && self.tests.are_unasked()
        {
            return Ok((earlier.clone(), old, TestSet::kept(old_tests)));
        }

        let mut losses = Losses::of_settings(earlier, old, new, usual);
        losses.check_none(&self.out)?;
        new.files(suite::builtin(), destination)?;
        let tests = self.tests.choose(&old_tests)?;
        let mut package = Package::new(new.files(tests.all.clone(), destination)?);
        if tests.is_kept() {
            package.edition = earlier.edition;
        }
        losses.add_tests(&old_tests, &tests.all, earlier.edition);
        if format.name != old.format.name {
            losses.add_left_behind(&added, &tests.all);
        }
        losses.add_edits(&package.take_edits(earlier, &old.files(old_tests, destination)?));
        losses.check_none(&self.out)?;
        warn_of_delivery(format.delivery, destination);
        Ok((package, new, tests))
    }
}

impl Settings {
    fn problem(self, tests: Vec<Test>) -> Problem {
        let problem = Problem::new(tests, self.time_limit, Limits::default().memory >> 20);
        if self.has_subtasks { problem.with_subtasks() } else { problem }
    }

    /// The package as it goes into the destination.
    fn files(self, tests: Vec<Test>, to: &Destination) -> anyhow::Result<Files> {
        let files = self.format.files(&self.problem(tests))?;
        Ok(match self.format.delivery {
            Delivery::NamedFolder if to.is_archive() => files
                .below(&Some(to.name()).filter(|it| is_icpc_name(it)).unwrap_or(SHORT_NAME.into())),
            _ => files,
        })
    }
}

/// Judges count in milliseconds, and QingdaoU takes a minute at most.
fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = crate::flags::seconds(text).ok();
    limit
        .filter(|limit| *limit <= Duration::from_secs(60) && limit.subsec_nanos() % 1_000_000 == 0)
        .ok_or("expected seconds from 0.001 to 60 with at most three decimals, such as 2 or 1.5")
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    let names = Format::ALL.iter().map(|it| PossibleValue::new(it.name).help(it.about));
    PossibleValuesParser::new(names).map(|name| Format::named(&name).expect("the name is listed"))
}

fn is_icpc_name(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

/// Warns if the judge would not take the package as it was asked for.
fn warn_of_delivery(delivery: Delivery, to: &Destination) {
    match delivery {
        Delivery::Archive if !to.is_archive() => {
            terminal::warning("this judge imports an archive; end --out in .zip to get one");
        }
        Delivery::NamedFolder if !is_icpc_name(&to.name()) => terminal::warning(format_args!(
            "an ICPC package's name may hold only a-z and 0-9; rename `{}` to `{SHORT_NAME}`",
            to.name()
        )),
        _ => {}
    }
}
