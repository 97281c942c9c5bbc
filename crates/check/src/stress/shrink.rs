//! Shrinking a failure in few runs, since one of Java takes a tenth of a second.
//!
//! The shrinker asks one question at a time, and most answers are no. So it first tries only what a
//! model that fails alike would fail. That usually reaches the end, and all that is left is to
//! confirm that no smaller neighbour fails, which can be done in parallel.

use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::{Mistake, shrink};
use blizzard_messages::message;

use super::Tester;
use super::search::Trial;
use crate::host::within;
use crate::{Trouble, sweep};

/// A case with more neighbours than this is too far from minimal to be worth trying them all.
const MAX_NEIGHBOURS: usize = 400;

impl Tester<'_> {
    /// Shrinks `failure`, keeping its verdict, and tells whether there was time to finish.
    pub(super) fn shrink(&self, failure: &mut Trial, time: Duration) -> Result<bool, Trouble> {
        let is_in_time = &within(self.host, time);
        let fails_alike =
            |model: &&Mistake| Some(model.run(&failure.case)) == failure.attempt.outcome();
        let models: Vec<_> = Mistake::all().iter().filter(fails_alike).collect();
        if !models.is_empty() {
            self.descend(failure, is_in_time, |case| models.iter().any(|m| m.is_caught_by(case)))?;
            let neighbours = neighbours(&failure.case);
            if neighbours.len() <= MAX_NEIGHBOURS {
                sweep::map_while(&neighbours, is_in_time, |case| self.recall(case))?;
            }
        }
        self.descend(failure, is_in_time, |_| true)
    }

    fn descend(
        &self,
        failure: &mut Trial,
        is_in_time: impl Fn() -> bool,
        is_promising: impl Fn(&Case) -> bool,
    ) -> Result<bool, Trouble> {
        let mut finished = Ok(true);
        failure.case = shrink(&failure.case, |case| {
            if !matches!(finished, Ok(true)) || !is_promising(case) {
                return false;
            }
            let (size, spells) = (case.board().size(), case.spells().len());
            self.announce(message!("progress-shrinking", size = size, spells = spells));
            match is_in_time().then(|| self.recall(case)) {
                Some(Ok(attempt)) if attempt.verdict == failure.attempt.verdict => {
                    failure.attempt = attempt;
                    return true;
                }
                Some(Ok(_)) => {}
                Some(Err(error)) => finished = Err(error),
                None => finished = Ok(false),
            }
            false
        });
        finished
    }
}

/// What the shrinker would try if nothing smaller than `case` failed.
fn neighbours(case: &Case) -> Vec<Case> {
    let mut asked = Vec::new();
    shrink(case, |neighbour| {
        asked.push(neighbour.clone());
        false
    });
    asked
}
