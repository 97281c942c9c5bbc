//! Looking for the first case that a program fails.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use blizzard_core::Case;
use blizzard_gen::{Mix, suite, witnesses};

use super::subject::Subject;
use crate::flags::Budget;
use crate::judging::Attempt;
use crate::terminal::counted;

pub(super) const BAR_LENGTH: u64 = 1000;

/// The bounds of a case that a person can follow.
const SMALL_SIZE: usize = 7;
const FEW_SPELLS: usize = 12;

pub(super) struct Search {
    /// How many cases were tried, up to and including a failure.
    pub(super) runs: u64,
    pub(super) failure: Option<Failure>,
}

pub(super) struct Failure {
    pub(super) case: Case,
    pub(super) attempt: Attempt,
}

impl Subject<'_> {
    /// Tries the stored cases, small to large, and then generated ones. Cases start in order and
    /// all that start are finished, so the failure that is found does not depend on the jobs.
    pub(super) fn search(&self, seed: u64, budget: Budget) -> anyhow::Result<Search> {
        let mut stored = witnesses();
        stored.extend(suite::builtin().iter().map(|test| test.case().clone()));
        // Long games come last: in one, a line with no cap is slow before it is wrong.
        stored.sort_by_key(|case| {
            let (size, spells) = (case.board().size(), case.spells().len());
            (size > SMALL_SIZE || spells > FEW_SPELLS, size, spells)
        });
        let stored_count = stored.len() as u64;
        let case = |index: u64| match index.checked_sub(stored_count) {
            None => stored[index as usize].clone(),
            Some(index) => Mix::Official.case(seed, index).1,
        };

        let started = Instant::now();
        let next = AtomicU64::new(0);
        let end = AtomicU64::new(match budget {
            Budget::Cases(cases) => stored_count.saturating_add(cases),
            Budget::Time(_) => u64::MAX,
        });
        let spent = |index: u64| match budget {
            Budget::Cases(cases) => index as f64 / (stored_count as f64 + cases as f64),
            Budget::Time(time) => started.elapsed().div_duration_f64(time),
        };
        let job = |_: rayon::BroadcastContext<'_>| loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= stored_count && spent(index) >= 1.0 {
                end.fetch_min(index, Relaxed);
            }
            if index >= end.load(Relaxed) {
                return None;
            }
            self.bar.set_position((spent(index) * BAR_LENGTH as f64) as u64);
            self.bar.set_message(format!("{} tried", counted(index, "case")));
            let case = case(index);
            let attempt =
                if index < stored_count { self.recall(&case) } else { self.attempt(&case) };
            if !attempt.as_ref().is_ok_and(|attempt| !attempt.failed()) {
                end.fetch_min(index, Relaxed);
                return Some((index, attempt.map(|attempt| Failure { case, attempt })));
            }
        };
        let failures = self.pool.broadcast(job).into_iter().flatten();
        Ok(match failures.min_by_key(|&(index, _)| index) {
            Some((index, failure)) => Search { runs: index + 1, failure: Some(failure?) },
            None => Search { runs: end.into_inner(), failure: None },
        })
    }
}
