//! What a comparison found and exercised, as data and as text.

use std::path::Path;
use std::{env, fmt};

use blizzard_check::compare::Coverage;
use blizzard_core::{Backend, Case};
use blizzard_gen::Profile;
use blizzard_messages::style::{BAD, GOOD};
use blizzard_messages::text::{counted, harmless};
use indicatif::HumanCount;
use serde::Serialize;

use crate::report::{Report, Status};
use crate::terminal::shell_word;

#[derive(Serialize)]
pub(super) struct Summary {
    seed: Option<u64>,
    backends: Vec<&'static str>,
    #[serde(flatten)]
    pub(super) coverage: Coverage,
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
    pub(super) input: String,
    saved: Option<String>,
    replay: Option<String>,
}

impl Summary {
    pub(super) fn new(engines: &[Backend], seed: Option<u64>) -> Self {
        let backends = engines.iter().map(|engine| engine.name()).collect();
        Self { seed, backends, coverage: Coverage::default(), mismatches: Vec::new() }
    }
}

impl Shrunk {
    pub(super) fn new(case: &Case, saved: Option<&Path>) -> Self {
        let saved = saved.map(|path| path.display().to_string());
        // Cargo names the package to what it runs. In a clone, a replay must rebuild the solver.
        let is_in_clone =
            env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let command = if is_in_clone { "cargo xtask fuzz-compare" } else { "judge compare" };
        let replay = saved.as_deref().map(|path| format!("{command} {}", shell_word(path)));
        Self { input: case.to_string(), saved, replay }
    }
}

impl Report for Summary {
    fn status(&self) -> Status {
        Status::finding_if(!self.mismatches.is_empty())
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cases = counted(self.coverage.cases, "case");
        let seed = self.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        if self.mismatches.is_empty() {
            let backends = self.backends.join(" and ");
            writeln!(
                f,
                "{GOOD}No mismatch{GOOD:#} in {cases}{seed}: {backends} against the reference."
            )?;
            return coverage(f, &self.coverage);
        }
        self.mismatches.iter().try_for_each(|mismatch| write!(f, "{mismatch}"))?;
        writeln!(f, "{BAD}Failed:{BAD:#} {} of {cases}{seed}.", self.mismatches.len())
    }
}

fn coverage(f: &mut fmt::Formatter<'_>, coverage: &Coverage) -> fmt::Result {
    let table = |f: &mut fmt::Formatter<'_>, title: &str, rows: Vec<(&str, u64)>| {
        writeln!(f, "\n{title}")?;
        rows.chunks(3).try_for_each(|row| {
            let cell = |&(name, count)| format!("{:>11} {name:<14}", HumanCount(count).to_string());
            writeln!(f, "{}", row.iter().map(cell).collect::<String>().trim_end())
        })
    };
    let Profile { spells, waves, deepest_chain, boards_emptied, overflows, .. } = coverage.profile;
    let exercised = vec![
        ("spells", spells),
        ("waves", waves),
        ("deepest chain", deepest_chain),
        ("boards emptied", boards_emptied),
        ("overflows", overflows),
    ];
    table(f, "Exercised", exercised)?;
    if !coverage.shapes.is_empty() {
        table(
            f,
            "Cases by shape",
            coverage.shapes.iter().map(|(&name, &cases)| (name, cases)).collect(),
        )?;
    }
    Ok(())
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let case = match &self.origin {
            Origin::Stored { path } => harmless(path),
            Origin::Generated { index, shape } => format!("case {index} ({shape})"),
        };
        let cause = harmless(&self.cause);
        let Some(Shrunk { input, replay, .. }) = &self.shrunk else {
            return writeln!(f, "{BAD}Mismatch{BAD:#} in {case}: {cause}.");
        };
        writeln!(
            f,
            "{BAD}Mismatch{BAD:#} in {case}, which shrinks to:\n\n{input}\nThere, {cause}."
        )?;
        replay.iter().try_for_each(|replay| writeln!(f, "Replay it with: {}", harmless(replay)))
    }
}
