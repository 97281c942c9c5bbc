//! Checking a run of generated cases on every thread.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use anyhow::ensure;
use blizzard_core::Case;
use blizzard_gen::{Mix, Shape};

use super::check::{Disagreement, Engine, check};
use super::summary::Coverage;
use crate::flags::Budget;
use crate::terminal::{self, counted};

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) seed: u64,
    pub(super) shard: Shard,
    pub(super) budget: Budget,
}

/// The first case of a run on which the solvers disagree.
pub(super) struct Failure {
    pub(super) index: u64,
    /// How many of the shard's cases there are up to and including this one.
    pub(super) checked: u64,
    pub(super) shape: Shape,
    pub(super) case: Case,
    pub(super) disagreement: Disagreement,
}

impl Search {
    /// Cases are handed out in order and always finished, so the earliest failure is found whatever the
    /// number of threads, and nothing is kept of a case but its counts.
    pub(super) fn run(self, engines: &[impl Engine]) -> anyhow::Result<Result<Coverage, Failure>> {
        let start = Instant::now();
        let (handed_out, failed) = (AtomicU64::new(0), AtomicBool::new(false));
        let (length, position): (_, &(dyn Fn(u64) -> u64 + Sync)) = match self.budget {
            Budget::Cases(cases) => (self.shard.share_of(cases), &|turn| turn),
            // The first case is always checked: checking nothing is not a pass.
            Budget::Time(time) => (time.as_millis() as u64, &|turn| {
                if turn == 0 { 0 } else { start.elapsed().as_millis() as u64 }
            }),
        };
        ensure!(length > 0, "this shard has no cases; raise --cases or use fewer shards");

        let bar = terminal::progress(length);
        let results = rayon::broadcast(|_| {
            let mut coverage = Coverage::default();
            while !failed.load(Relaxed) {
                let turn = handed_out.fetch_add(1, Relaxed);
                if position(turn) >= length {
                    break;
                }
                if turn % 64 == 0 {
                    bar.set_position(position(turn));
                    bar.set_message(counted(turn, "case"));
                }
                let index = self.shard.case_at(turn);
                let (shape, case) = Mix::Engines.case(self.seed, index);
                match check(engines, &case) {
                    Ok((profile, _)) => coverage.merge(Coverage::of_one(Some(shape), profile)),
                    Err(disagreement) => {
                        failed.store(true, Relaxed);
                        return (
                            coverage,
                            Some(Failure { index, checked: turn + 1, shape, case, disagreement }),
                        );
                    }
                }
            }
            (coverage, None)
        });

        let (parts, failures): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        let mut coverage = Coverage::default();
        parts.into_iter().for_each(|part| coverage.merge(part));
        Ok(failures
            .into_iter()
            .flatten()
            .min_by_key(|failure| failure.index)
            .map_or(Ok(coverage), Err))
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
