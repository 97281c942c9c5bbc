//! Looking for the first case that a program fails.

use blizzard_core::Case;
use blizzard_gen::{is_easy_to_follow, suite, witnesses};

use super::{Focus, Plan, Tester};
use crate::sweep::Sweep;
use crate::{Attempt, Budget, Trouble};

pub(super) struct Search {
    /// How many cases were tried, up to and including a failure.
    pub(super) runs: u64,
    pub(super) generated: u64,
    pub(super) failure: Option<Trial>,
}

/// A case, and what the program made of it.
pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) attempt: Attempt,
}

impl Tester<'_> {
    /// Tries the stored cases, and then generated ones, until one fails in a way that `counts`.
    pub(super) fn search(
        &self,
        plan: &Plan,
        counts: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Search, Trouble> {
        let stored = stored_cases();
        let stored_count = stored.len() as u64;
        let budget = match plan.budget {
            Budget::Cases(generated) => Budget::Cases(stored_count.saturating_add(generated)),
            time @ Budget::Time(_) => time,
        };
        let check = |number: u64, (): &mut ()| {
            let (attempt, case) = match number.checked_sub(stored_count) {
                None => (self.recall(&stored[number as usize]), stored[number as usize].clone()),
                Some(index) => {
                    let case = plan.focus.case(plan.seed, index);
                    (self.attempt(&case), case)
                }
            };
            let failure =
                attempt.map(|attempt| attempt.failed().then_some(Trial { case, attempt }));
            failure.map(|failure| failure.filter(&counts)).transpose()
        };
        // What was asked for is tried, however long the stored cases take.
        let at_least = stored_count + u64::from(plan.focus != Focus::default());
        let swept = Sweep { budget, at_least, host: self.host }.run(check);
        Ok(Search {
            runs: swept.cases,
            generated: swept.cases.saturating_sub(stored_count),
            failure: swept.result.err().transpose()?,
        })
    }
}

/// The witnesses and the suite, small to large.
pub(super) fn stored_cases() -> Vec<Case> {
    let mut stored = witnesses();
    stored.extend(suite::builtin().iter().map(|test| test.case().clone()));
    // Long games come last: in one, a line with no cap is slow before it is wrong.
    stored.sort_by_key(|case| (!is_easy_to_follow(case), case.board().size(), case.spells().len()));
    stored
}
