//! What the setter reads after an export.

use std::fmt;

use blizzard_export::{Delivery, Problem};
use blizzard_gen::Subtask;
use blizzard_messages::style::{CAUTION, GOOD, STRONG};
use blizzard_messages::text::{counted, harmless};

use super::destination::Destination;
use super::earlier::Settings;
use super::test_set::{Origin, TestSet};
use crate::handed_in::listed;

pub(super) struct Summary<'a> {
    pub(super) destination: &'a Destination,
    pub(super) settings: Settings,
    pub(super) problem: Problem,
    pub(super) tests: TestSet,
    /// The files that the user added or edited.
    pub(super) kept: Vec<String>,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tests(f)?;
        let Settings { format, time_limit, has_subtasks } = self.settings;
        if format.holds_time_limit() {
            writeln!(
                f,
                "The time limit is {} s in every language.",
                time_limit.as_millis() as f64 / 1000.0
            )?;
        }
        match &self.destination.earlier {
            _ if !has_subtasks => {}
            Some(earlier) if format.has_subtasks_in(&earlier.files) => {
                writeln!(f, "Its subtasks are as they were.")?;
            }
            _ => {
                let points = Subtask::ALL.map(|subtask| subtask.points.to_string()).join(" + ");
                writeln!(f, "Its subtasks are worth {points} points.")?;
            }
        }
        if !self.kept.is_empty() {
            writeln!(f, "{STRONG}Kept your files and edits:{STRONG:#} {}", listed(&self.kept))?;
        }
        let unpack = self.destination.is_archive() && format.delivery != Delivery::Archive;
        let first = if unpack { "unpack the archive, and " } else { "" };
        writeln!(f, "{STRONG}Next:{STRONG:#} {first}{}.", format.next_step(&self.problem))
    }
}

impl Summary<'_> {
    fn write_tests(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (origin, own) = (self.tests.origin, self.tests.own_count());
        let ours = self.tests.all.len() - own;
        let tests = counted(ours, "test");
        write!(f, "{GOOD}Exported{GOOD:#} {}: ", harmless(self.destination.path.display()))?;
        match origin {
            Origin::Public => write!(f, "the public suite ({tests})")?,
            Origin::Private { .. } => write!(f, "a private suite ({tests})")?,
            Origin::Kept { added: 0 } => write!(f, "the suite that it had ({tests})")?,
            Origin::Kept { added } => {
                write!(f, "the suite that it had, with {added} more ({tests})")?;
            }
        }
        if own > 0 {
            write!(f, " and {} of yours", counted(own, "test"))?;
        }
        writeln!(f, ".")?;
        if let Origin::Private { seed } = origin {
            writeln!(
                f,
                "Its seed is {seed}, which is stored nowhere. Keep it secret: --seed builds the suite again."
            )?;
        }
        if let Origin::Kept { added: 1.. } = origin {
            writeln!(f, "No seed builds the new tests again, so keep this export.")?;
        }
        match self.tests.public_count() {
            _ if origin == Origin::Public => {
                writeln!(f, "Anyone can read that suite; without --public you get a private one.")
            }
            0 => Ok(()),
            count => writeln!(
                f,
                "{CAUTION}Not private:{CAUTION:#} anyone can read {count} of its tests in the public suite.\n\
                 For a private suite, export to a new path without --public."
            ),
        }
    }
}
