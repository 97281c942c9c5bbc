//! What a comparison found and exercised, as data and as text.

use std::path::Path;
use std::{env, fmt};

use blizzard_core::Backend;
use blizzard_crosscheck::Aim;
use blizzard_crosscheck::{Largest, Plans, Texts, Totals, Witnesses};
use blizzard_gen::Profile;
use blizzard_messages::style::{BAD, GOOD};
use blizzard_messages::text::{counted, harmless};
use indicatif::HumanCount;
use serde::Serialize;

use crate::report::{Report, Status};
use crate::terminal::shell_word;

/// The most lines of a saved input that are printed as well.
const PRINTED_LINES: usize = 40;

#[derive(Serialize)]
pub(super) struct Summary {
    seed: Option<u64>,
    backends: Vec<&'static str>,
    #[serde(flatten)]
    pub(super) totals: Totals,
    pub(super) mismatches: Vec<Mismatch>,
}

#[derive(Serialize)]
pub(super) struct Mismatch {
    #[serde(flatten)]
    pub(super) origin: Origin,
    pub(super) cause: String,
    /// None where the solvers agree and only a stored answer differs.
    pub(super) shrunk: Option<Shrunk>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Origin {
    Stored { path: String },
    Generated { index: u64, shape: &'static str },
}

#[derive(Serialize)]
pub(super) struct Shrunk {
    input: String,
    size: usize,
    spells: usize,
    marbles: usize,
    out_of_time: bool,
    saved: Option<String>,
    replay: Option<String>,
}

impl Summary {
    pub(super) fn new(backends: &[Backend], seed: Option<u64>) -> Self {
        let backends = backends.iter().map(|backend| backend.name()).collect();
        Self { seed, backends, totals: Totals::default(), mismatches: Vec::new() }
    }
}

impl Mismatch {
    pub(super) fn shrunk(
        origin: Origin,
        found: blizzard_crosscheck::Mismatch,
        saved: Option<&Path>,
    ) -> Self {
        let saved = saved.map(|path| path.display().to_string());
        // Cargo names the package to what it runs. In a clone, a replay must rebuild the solver.
        let is_in_clone =
            env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let command = if is_in_clone { "cargo xtask fuzz-compare" } else { "judge compare" };
        let replay = saved.as_deref().map(|path| format!("{command} {}", shell_word(path)));
        let blizzard_crosscheck::Mismatch { case, cause, out_of_time } = found;
        let shrunk = Shrunk {
            input: case.to_string(),
            size: case.board().size(),
            spells: case.spells().len(),
            marbles: case.board().rows().flatten().filter(|&&cell| cell != 0).count(),
            out_of_time,
            saved,
            replay,
        };
        Self { origin, cause, shrunk: Some(shrunk) }
    }
}

impl Report for Summary {
    fn status(&self) -> Status {
        Status::finding_if(!self.mismatches.is_empty())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases = counted(self.totals.cases, "case");
        let seed = self.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        if self.mismatches.is_empty() {
            let backends = self.backends.join(", ");
            writeln!(f, "{GOOD}No mismatch{GOOD:#} in {cases}{seed}: {backends}.")?;
            return totals(f, &self.totals);
        }
        self.mismatches.iter().try_for_each(|mismatch| write!(f, "{mismatch}"))?;
        writeln!(f, "{BAD}Failed:{BAD:#} {} of {cases}{seed}.", self.mismatches.len())
    }
}

fn totals(f: &mut fmt::Formatter<'_>, totals: &Totals) -> fmt::Result {
    let Largest { size, spells, distance, group, answer } = totals.largest;
    let Profile { waves, deepest_chain, boards_emptied, overflows, .. } = totals.profile;
    let Witnesses { reference, list, ourselves } = totals.checked_against;
    let Texts { read_quickly, handed_on } = totals.texts;
    let plans = |Plans { held, outrun_first, outrun_later, not_regrown }| {
        [
            ("held", held),
            ("not regrown", not_regrown),
            ("outrun at first", outrun_first),
            ("outrun later", outrun_later),
        ]
    };
    let witnesses =
        [("the reference", reference), ("the linked list", list), ("only ourselves", ourselves)];
    let largest = [("N", size), ("M", spells), ("s", distance)];
    let counts = [("group", group), ("waves in a spell", deepest_chain), ("answer", answer)];
    let exercised = [
        ("spells", totals.profile.spells),
        ("waves", waves),
        ("overflows", overflows),
        ("boards emptied", boards_emptied),
        ("ragged boards", totals.unofficial_boards),
    ];
    let aims = Aim::all().iter().rev().map(|aim| aim.name());
    let aims = aims.map(|name| (name, totals.aims.get(name).copied().unwrap_or(0)));

    table(f, "Spells checked against", witnesses)?;
    table(f, "Largest", largest.into_iter().chain(counts))?;
    table(f, "Exercised", exercised)?;
    table(f, "Batches with the usual plan", plans(totals.usual_plans))?;
    table(f, "Batches with tight plans", plans(totals.tight_plans))?;
    table(
        f,
        "Texts, clean and damaged",
        [("read quickly", read_quickly), ("handed on", handed_on)],
    )?;
    if totals.aims.is_empty() {
        return Ok(());
    }
    table(f, "Cases by kind", aims)?;
    if totals.aims.len() < Aim::all().len() {
        writeln!(f, "\nThe kinds at 0 were not reached: the default run has them all.")?;
    }
    Ok(())
}

fn table<'a>(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    figures: impl IntoIterator<Item = (&'a str, u64)>,
) -> fmt::Result {
    let cell = |(name, count)| format!("{:>11} {name:<16}", HumanCount(count).to_string());
    let cells: Vec<_> = figures.into_iter().map(cell).collect();
    let columns = if cells.len() == 4 { 2 } else { 3 };
    writeln!(f, "\n{title}")?;
    cells.chunks(columns).try_for_each(|row| writeln!(f, "{}", row.concat().trim_end()))
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let case = match &self.origin {
            Origin::Stored { path } => harmless(path),
            Origin::Generated { index, .. } => {
                format!("case {index} ({})", Aim::of_case(*index).name())
            }
        };
        let cause = harmless(&self.cause);
        write!(f, "{BAD}Mismatch{BAD:#} in {case}")?;
        let Some(shrunk) = &self.shrunk else { return writeln!(f, ": {cause}.") };
        match &shrunk.saved {
            Some(saved) if shrunk.input.lines().count() > PRINTED_LINES => writeln!(
                f,
                ", which shrinks to N = {} with {} and {}, in {}.",
                shrunk.size,
                counted(shrunk.marbles, "marble"),
                counted(shrunk.spells, "spell"),
                harmless(saved),
            )?,
            _ => writeln!(f, ", which shrinks to:\n\n{}", shrunk.input)?,
        }
        writeln!(f, "There, {cause}.")?;
        if shrunk.out_of_time {
            writeln!(f, "Shrinking stopped at --shrink-time; a replay goes on from here.")?;
        }
        shrunk.replay.iter().try_for_each(|line| writeln!(f, "Replay it with: {}", harmless(line)))
    }
}

#[cfg(test)]
mod tests {
    use blizzard_gen::Shape;

    use super::*;

    fn report(size: usize, saved: Option<&str>) -> String {
        let case = Shape::Uniform.generate(size, 2, 1).unwrap();
        let found =
            blizzard_crosscheck::Mismatch { case, cause: "it fails".into(), out_of_time: size > 3 };
        let origin = Origin::Generated { index: 210, shape: "uniform" };
        let mismatch = Mismatch::shrunk(origin, found, saved.map(Path::new));
        anstream::adapter::strip_str(&mismatch.to_string()).to_string()
    }

    #[test]
    fn a_large_witness_is_printed_only_if_it_could_not_be_saved() {
        insta::assert_snapshot!(report(257, Some("a file.in")), @r"
        Mismatch in case 210 (wide), which shrinks to N = 257 with 66,048 marbles and 2 spells, in a file.in.
        There, it fails.
        Shrinking stopped at --shrink-time; a replay goes on from here.
        Replay it with: cargo xtask fuzz-compare 'a file.in'
        ");
        assert!(report(257, None).contains("shrinks to:\n\n257 2\n"));
        assert!(report(3, Some("a.in")).contains("shrinks to:\n\n3 2\n"));
    }
}
