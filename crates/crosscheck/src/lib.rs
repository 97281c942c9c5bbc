//! The cross-check: the fast solver against witnesses that share none of its code, and against itself.
//!
//! Each case goes through three checks: of the path that computes every marble, of the path that gives
//! only the answer, and of the quick reader. All three depend on the case alone, so a saved one replays.

#![forbid(unsafe_code)]

mod aim;
mod answer_path;
mod full_path;
mod list;
mod panics;
mod quick_reader;
mod shrink;
mod solver;
#[cfg(test)]
mod tests;
mod totals;

use std::str::FromStr;
use std::sync::Mutex;
use std::time::Duration;

use blizzard_check::sweep::Sweep;
use blizzard_check::{Budget, Host, within};
use blizzard_core::Case;
use blizzard_gen::Shape;

pub use aim::Aim;
pub use solver::{Counts, Solver};
pub use totals::{Largest, Plans, Texts, Totals, Witnesses};

/// Which generated cases to check.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The seed of the run.
    pub seed: u64,
    /// Which part of the run.
    pub shard: Shard,
    /// How much of that part.
    pub budget: Budget,
    /// How long a mismatch may be shrunk for.
    pub shrink_time: Duration,
}

impl Settings {
    /// The default run, which has every [kind](Aim) of case.
    pub fn new(seed: u64) -> Self {
        let (budget, shrink_time) = (Budget::Cases(10_000), Duration::from_secs(30));
        Self { seed, shard: Shard::WHOLE, budget, shrink_time }
    }
}

/// A case on which the solver goes wrong.
#[derive(Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The smallest that was found.
    pub case: Case,
    /// What goes wrong on it.
    pub cause: String,
    /// Whether the time for shrinking ran out.
    pub out_of_time: bool,
}

/// Checks generated cases up to the first mismatch, which comes with its case's number and shape.
pub fn generated(
    solvers: &[impl Solver],
    settings: &Settings,
    host: &dyn Host,
) -> (Totals, Option<(u64, Shape, Mismatch)>) {
    // One large case at a time, so that memory does not grow with the threads.
    let large = Mutex::new(());
    let sweep = Sweep { budget: settings.budget, at_least: 1, host };
    let swept = sweep.run(|turn, part: &mut Totals| {
        let index = settings.shard.case_at(turn);
        let aim = Aim::of_case(index);
        let _alone = aim.is_large().then(|| large.lock());
        let (shape, case) = aim.draw(settings.seed, index);
        let checked = check(solvers, &case, Effort::Quick).map(|(totals, _)| {
            let (shapes, aims) = ([(shape.name(), 1)].into(), [(aim.name(), 1)].into());
            part.merge(Totals { shapes, aims, ..totals });
        });
        checked.err().map(|cause| (index, shape, case, cause))
    });
    let mut total = Totals::default();
    match swept.result {
        Ok(parts) => parts.into_iter().for_each(|part| total.merge(part)),
        Err((index, shape, case, cause)) => {
            total.cases = swept.cases;
            let mismatch = shrunk(solvers, &case, cause, Effort::Quick, settings.shrink_time, host);
            return (total, Some((index, shape, mismatch)));
        }
    }
    (total, None)
}

/// Checks one case, and gives what it exercised and its answer. The witnesses follow it a hundred times
/// as far as they would a generated one.
pub fn one(
    solvers: &[impl Solver],
    case: &Case,
    shrink_time: Duration,
    host: &dyn Host,
) -> Result<(Totals, u64), Mismatch> {
    check(solvers, case, Effort::Thorough)
        .map_err(|cause| shrunk(solvers, case, cause, Effort::Thorough, shrink_time, host))
}

/// How far the witnesses follow a game that is not official.
#[derive(Clone, Copy)]
enum Effort {
    Quick,
    Thorough,
}

impl Effort {
    fn scale(self) -> u64 {
        match self {
            Self::Quick => 1,
            Self::Thorough => 100,
        }
    }
}

fn check(solvers: &[impl Solver], case: &Case, effort: Effort) -> Result<(Totals, u64), String> {
    panics::catch_quietly(|| {
        let mut totals = Totals::of_case(case);
        let record = full_path::check(solvers, case, effort, &mut totals)?;
        let answer = answer_path::check(solvers, case, &record, &mut totals)?;
        quick_reader::check(&solvers[0], case, &mut totals)?;
        Ok((totals, answer))
    })?
}

fn shrunk(
    solvers: &[impl Solver],
    case: &Case,
    mut cause: String,
    effort: Effort,
    time: Duration,
    host: &dyn Host,
) -> Mismatch {
    let goes_on = within(host, time);
    let case = shrink::shrink(case, &goes_on, |smaller| {
        check(solvers, smaller, effort).map_err(|its_cause| cause = its_cause).is_err()
    });
    Mismatch { case, cause, out_of_time: !goes_on() }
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
