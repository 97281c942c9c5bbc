//! Checking a run of generated cases on every thread.

use std::str::FromStr;

use anyhow::ensure;
use blizzard_core::Case;
use blizzard_gen::{Mix, Shape};

use super::check::{Disagreement, Engine, check};
use super::summary::Coverage;
use crate::flags::Budget;
use crate::sweep::{self, Sweep, Swept};
use crate::terminal;

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) seed: u64,
    pub(super) shard: Shard,
    pub(super) budget: Budget,
}

/// The first case of a run on which the solvers disagree.
pub(super) struct Failure {
    pub(super) index: u64,
    pub(super) shape: Shape,
    pub(super) case: Case,
    pub(super) disagreement: Disagreement,
}

impl Search {
    pub(super) fn run(self, engines: &[impl Engine]) -> anyhow::Result<Swept<Coverage, Failure>> {
        let budget = match self.budget {
            Budget::Cases(cases) => Budget::Cases(self.shard.share_of(cases)),
            time @ Budget::Time(_) => time,
        };
        // Checking nothing is not a pass.
        let is_empty = matches!(budget, Budget::Cases(0));
        ensure!(!is_empty, "this shard has no cases; raise --cases or use fewer shards");

        let sweep = Sweep { budget, at_least: 1, bar: &terminal::progress(sweep::BAR_LENGTH) };
        Ok(sweep.run(|turn, coverage: &mut Coverage| {
            let index = self.shard.case_at(turn);
            let (shape, case) = Mix::Engines.shape_and_case(self.seed, index);
            check(engines, &case)
                .map(|(profile, _)| coverage.merge(Coverage::of_one(Some(shape), profile)))
                .err()
                .map(|disagreement| Failure { index, shape, case, disagreement })
        }))
    }
}

/// Every `parts`-th case of a run, starting with case `first`.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    first: u64,
    parts: u64,
}

impl Shard {
    pub(super) const WHOLE: Self = Self { first: 0, parts: 1 };

    fn share_of(self, cases: u64) -> u64 {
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
