//! Comparing: the fast solver's back ends against the reference.

mod check;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::str::FromStr;

use blizzard_core::Case;
use blizzard_gen::{Mix, Profile, Shape};
use serde::Serialize;

use crate::sweep::Sweep;
use crate::{Budget, Host};
pub use check::{Counts, Solver};
use check::{Disagreement, check};

/// What the cases of a comparison exercised.
#[derive(Default, Serialize)]
pub struct Coverage {
    /// How many there were.
    pub cases: u64,
    /// How many of each shape.
    pub shapes: BTreeMap<&'static str, u64>,
    /// What happened in them.
    #[serde(flatten, with = "ProfileFields")]
    pub profile: Profile,
}

#[derive(Serialize)]
#[serde(remote = "Profile")]
struct ProfileFields {
    spells: u64,
    waves: u64,
    deepest_chain: u64,
    boards_emptied: u64,
    overflows: u64,
}

impl Coverage {
    /// Counts one more case.
    pub fn add(&mut self, shape: Option<Shape>, profile: Profile) {
        self.merge(Self {
            cases: 1,
            shapes: shape.map(|s| (s.name(), 1)).into_iter().collect(),
            profile,
        });
    }

    fn merge(&mut self, other: Self) {
        self.cases += other.cases;
        self.profile = self.profile + other.profile;
        for (shape, cases) in other.shapes {
            *self.shapes.entry(shape).or_default() += cases;
        }
    }
}

/// A smallest case on which the solvers disagree.
pub struct Mismatch {
    /// The case.
    pub case: Case,
    /// How they disagree on it.
    pub cause: String,
}

/// Checks generated cases up to the first mismatch, which comes with its case's number and shape.
pub fn generated(
    solvers: &[impl Solver],
    seed: u64,
    shard: Shard,
    budget: Budget,
    host: &dyn Host,
) -> (Coverage, Option<(u64, Shape, Mismatch)>) {
    let swept = Sweep { budget, at_least: 1, host }.run(|turn, coverage: &mut Coverage| {
        let index = shard.case_at(turn);
        let (shape, case) = Mix::Engines.shape_and_case(seed, index);
        let checked = check(solvers, &case).map(|(profile, _)| coverage.add(Some(shape), profile));
        checked.err().map(|disagreement| (index, shape, case, disagreement))
    });
    let mut coverage = Coverage::default();
    match swept.result {
        Ok(parts) => parts.into_iter().for_each(|part| coverage.merge(part)),
        Err((index, shape, case, disagreement)) => {
            coverage.cases = swept.cases;
            return (coverage, Some((index, shape, shrunk(solvers, &case, disagreement))));
        }
    }
    (coverage, None)
}

/// Checks one case, and gives what it exercised and its answer.
pub fn one(solvers: &[impl Solver], case: &Case) -> Result<(Profile, u64), Mismatch> {
    check(solvers, case).map_err(|disagreement| shrunk(solvers, case, disagreement))
}

fn shrunk(solvers: &[impl Solver], case: &Case, mut disagreement: Disagreement) -> Mismatch {
    let case = blizzard_gen::shrink(case, |candidate| {
        check(solvers, candidate).map_err(|smaller| disagreement = smaller).is_err()
    });
    Mismatch { case, cause: disagreement.to_string() }
}

/// Every `parts`-th case of a run, starting with case `first`.
#[derive(Clone, Copy)]
pub struct Shard {
    first: u64,
    parts: u64,
}

impl Shard {
    /// All of a run.
    pub const WHOLE: Self = Self { first: 0, parts: 1 };

    /// How many of a run's `cases` are this shard's.
    pub fn share_of(self, cases: u64) -> u64 {
        cases.saturating_sub(self.first).div_ceil(self.parts)
    }

    fn case_at(self, turn: u64) -> u64 {
        turn.wrapping_mul(self.parts).wrapping_add(self.first)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(part, parts)| (part.parse::<u64>(), parts.parse())) {
            Some((Ok(part), Ok(parts))) if (1..=parts).contains(&part) => {
                Ok(Self { first: part - 1, parts })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}
