//! What the setter reads after an export.

use std::fmt;
use std::path::PathBuf;

use blizzard_export::{Delivery, Format, Problem};
use blizzard_gen::suite::EDITION;
use blizzard_gen::{Mistake, Subtask};
use blizzard_messages::style::{CAUTION, GOOD, STRONG};
use blizzard_messages::text::{counted, harmless};

use super::destination::UserFiles;

pub(super) struct Summary<'a> {
    pub(super) path: PathBuf,
    pub(super) format: &'a Format,
    pub(super) problem: &'a Problem,
    pub(super) is_archive: bool,
    pub(super) seed: Option<u64>,
    pub(super) suite_size: usize,
    pub(super) own_tests: usize,
    pub(super) has_subtasks: bool,
    /// That of the suite in the export that was replaced.
    pub(super) earlier_edition: Option<u32>,
    pub(super) user_files: UserFiles,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tests = counted(self.suite_size, "test");
        write!(f, "{GOOD}Exported{GOOD:#} {}: ", harmless(self.path.display()))?;
        match self.seed {
            Some(seed) => write!(f, "the private suite of seed {seed} ({tests})")?,
            None => write!(f, "the public suite ({tests})")?,
        }
        if self.own_tests > 0 {
            write!(f, " and {} of yours", counted(self.own_tests, "test"))?;
        }
        writeln!(f, ".")?;
        match self.seed {
            Some(_) => writeln!(f, "It catches all {} known mistakes.", Mistake::all().len())?,
            None => writeln!(f, "Anyone can read that suite; --seed builds a private one.")?,
        }
        if self.has_subtasks {
            let points = Subtask::ALL.map(|subtask| subtask.points.to_string()).join(" + ");
            writeln!(f, "Its subtasks are worth {points} points.")?;
        }
        if let Some(earlier) = self.earlier_edition.filter(|&earlier| earlier != EDITION) {
            writeln!(
                f,
                "{CAUTION}The tests changed:{CAUTION:#} the earlier export had edition {earlier} of \
                 the suite, and this one has edition {EDITION}.\n\
                 Even with the same seed, a program may now get another verdict."
            )?;
        }

        let UserFiles { kept, overwritten } = &self.user_files;
        if !kept.is_empty() {
            writeln!(f, "{STRONG}Kept your own:{STRONG:#} {}", listed(kept))?;
        }
        if !overwritten.is_empty() {
            writeln!(f, "{CAUTION}Replaced your edits to:{CAUTION:#} {}", listed(overwritten))?;
        }
        let unpack = self.is_archive && self.format.delivery != Delivery::Archive;
        let first = if unpack { "unpack the archive, and " } else { "" };
        writeln!(f, "{STRONG}Next:{STRONG:#} {first}{}.", self.format.next_step(self.problem))
    }
}

fn listed(paths: &[PathBuf]) -> String {
    const SHOWN: usize = 4;
    let shown: Vec<_> = paths.iter().take(SHOWN).map(|path| harmless(path.display())).collect();
    match paths.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
