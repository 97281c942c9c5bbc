//! Going on past a slip, to the bug that may lie behind it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::search::Trial;
use super::tester::{self, Pace};
use super::{Plan, Stress, Tester};
use crate::Trouble;
use crate::slip::{Leniency, Mended};

impl Tester<'_> {
    /// Searches again under `leniency`, without which the program has the failure `slipped`.
    pub(super) fn past_slips(
        &self,
        leniency: &Leniency,
        slipped: Trial,
        plan: &Plan,
        so_far: Stress,
    ) -> Result<Option<Stress>, Trouble> {
        let mended = Mended { subject: self.subject, leniency };
        let lenient = Tester::new(&mended, self.host, self.pace);
        // Printing is enough to take a large case past a limit, which then shows nothing either way.
        let excused = AtomicU64::new(0);
        let mut behind = lenient.search(plan, |failure| {
            let is_excused = failure.attempt.outcome().is_none()
                && failure.attempt.clues.printed_much
                && !blizzard_gen::is_easy_to_follow(&failure.case);
            excused.fetch_add(is_excused.into(), Relaxed);
            !is_excused
        })?;
        let slips = leniency.slips(self.subject.source(), behind.failure.is_none());
        let Some(bug) = behind.failure.take() else {
            let passed_past_slips = Some(behind.runs - excused.into_inner());
            let stress = Stress { slips, passed_past_slips, ..so_far };
            return Ok(self.examine(slipped, plan)?.map(|found| stress.failing(found)));
        };

        let Some(mut stress) = lenient.find_cause(bug, plan, Stress::after(&behind, plan))? else {
            return Ok(None);
        };
        // The report opens with what a judge sees, and tells of the mended run after the slips.
        if let Some(found) = &mut stress.counterexample {
            let as_judged = tester::attempt(self.subject, &found.case, Pace::Exact)?;
            found.past_slips = Some(found.attempt.clone());
            found.hidden_by_slips = !as_judged.failed();
            if as_judged.failed() {
                stress.verdict = as_judged.verdict;
                found.attempt = as_judged;
            }
        }
        Ok(Some(Stress { slips, ..stress }))
    }
}
