//! The program under test, and the means to run it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use blizzard_core::Case;
use blizzard_gen::Outcome;
use blizzard_runner::Program;
use indicatif::ProgressBar;
use rayon::ThreadPool;

use crate::judging::{Attempt, Verdict};
use crate::sweep;

pub(super) struct Subject<'a> {
    program: &'a Program,
    pub(super) pool: ThreadPool,
    pub(super) bar: ProgressBar,
    memory: Mutex<HashMap<Case, Attempt>>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(program: &'a Program, pool: ThreadPool, bar: ProgressBar) -> Self {
        Self { program, pool, bar, memory: Mutex::default() }
    }

    pub(super) fn attempt(&self, case: &Case) -> anyhow::Result<Attempt> {
        Attempt::run(self.program, &case.to_string(), blizzard_core::solve(case).score())
    }

    /// Like [`attempt`](Self::attempt), but runs no case twice.
    pub(super) fn recall(&self, case: &Case) -> anyhow::Result<Attempt> {
        let memory = || self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memory().get(case) {
            return Ok(known.clone());
        }
        let attempt = self.attempt(case)?;
        memory().insert(case.clone(), attempt.clone());
        Ok(attempt)
    }

    /// Applies `run`, in parallel, to as many of the first `cases` as can start by `deadline`.
    pub(super) fn until(
        &self,
        deadline: Instant,
        cases: &[Case],
        run: fn(&Self, &Case) -> anyhow::Result<Attempt>,
    ) -> anyhow::Result<Vec<Attempt>> {
        let is_in_time = || Instant::now() < deadline;
        self.pool.install(|| sweep::map_while(cases, is_in_time, |case| run(self, case)))
    }
}

/// An attempt in the terms of the models.
pub(super) fn outcome(attempt: &Attempt) -> Option<Outcome> {
    match attempt.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => attempt.got.parse().ok().map(Outcome::Score),
        Verdict::RunTimeError => Some(Outcome::Crash),
        _ => None,
    }
}
