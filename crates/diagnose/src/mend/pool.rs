//! The small cases on which edits are tried.

use std::sync::{Mutex, MutexGuard, PoisonError};

use blizzard_check::grade::Plan;
use blizzard_check::sweep::map_while;
use blizzard_check::{Trouble, Workaround};
use blizzard_core::Case;
use blizzard_gen::is_easy_to_follow;

use super::batch::Batch;

/// How many generated cases join the small stored ones.
const GENERATED: u64 = 80;

pub(super) struct Pool {
    /// The counterexample, and then small to large.
    pub(super) cases: Vec<Case>,
    pub(super) workaround: Workaround,
    /// Their indices. A case that one edit has failed is likely to stop the next, so it moves to the front.
    order: Mutex<Vec<usize>>,
}

impl Pool {
    pub(super) fn new(example: &Case, plan: &Plan, workaround: Workaround) -> Self {
        let tests =
            plan.stored.iter().cloned().chain((0..GENERATED).map(|index| plan.generated(index)));
        let mut cases: Vec<_> =
            tests.map(|test| test.case().clone()).filter(is_easy_to_follow).collect();
        cases.sort_by_key(|case| (case.spells().len(), case.board().marbles().len()));
        cases.insert(0, example.clone());
        Self { order: Mutex::new((0..cases.len()).rev().collect()), cases, workaround }
    }

    pub(super) fn add(&mut self, case: Case) {
        self.order().insert(0, self.cases.len());
        self.cases.push(case);
    }

    /// Whether the edit of this `number` gets the case of this `index` right.
    pub(super) fn passes(
        &self,
        batch: &Batch<'_>,
        number: usize,
        index: usize,
    ) -> Result<bool, Trouble> {
        batch.passes(number, &self.cases[index], &self.workaround)
    }

    /// The first of `indices` that the edit fails.
    pub(super) fn first_failure(
        &self,
        batch: &Batch<'_>,
        number: usize,
        indices: impl IntoIterator<Item = usize>,
    ) -> Result<Option<usize>, Trouble> {
        let failure =
            |index| self.passes(batch, number, index).map(|passes| (!passes).then_some(index));
        indices.into_iter().find_map(|index| failure(index).transpose()).transpose()
    }

    /// The cases that the program fails with no edit.
    pub(super) fn all_failures(&self, batch: &Batch<'_>) -> Result<Vec<usize>, Trouble> {
        let passed =
            map_while(&self.cases, || true, |case| batch.passes(0, case, &self.workaround))?;
        Ok((0..passed.len()).filter(|&index| !passed[index]).collect())
    }

    /// The `wanted` cases that the edit fails, in their order. With `enough` of them it stops, and
    /// then only their count is the same from run to run.
    pub(super) fn failures(
        &self,
        batch: &Batch<'_>,
        number: usize,
        wanted: impl Fn(usize) -> bool,
        enough: usize,
    ) -> Result<Vec<usize>, Trouble> {
        let order = self.order().clone();
        let (mut untried, mut failed) =
            (order.into_iter().filter(|&index| wanted(index)), Vec::new());
        while failed.len() < enough
            && let Some(index) = self.first_failure(batch, number, &mut untried)?
        {
            self.order().sort_by_key(|&other| other != index);
            failed.push(index);
        }
        failed.sort_unstable();
        Ok(failed)
    }

    fn order(&self) -> MutexGuard<'_, Vec<usize>> {
        self.order.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
