//! What is done with a failure: repeating it, having it shrunk, and diagnosing it.

use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, diagnose};
use blizzard_messages::message;

use super::search::Failure;
use super::{Counterexample, Plan, Stress, Tester};
use crate::host::within;
use crate::{Attempt, Slip, Trouble, Verdict, sweep};

/// A failure is repeated at most this often, and is not repeated again after this long.
const REPEATS: usize = 40;
const REPEAT_TIME: Duration = Duration::from_millis(700);

/// Only a program that hangs on some small cases needs this long.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(60);

impl Tester<'_> {
    /// Fills in what `failure` tells about the program.
    pub(super) fn examine(
        &self,
        mut failure: Failure,
        plan: &Plan,
        stress: &mut Stress,
    ) -> Result<(), Trouble> {
        // Shrinking an unsteady program would only chase its luck.
        let mut other = self.differing_repeat(&failure)?;
        let mut minimal = false;
        if other.is_none() {
            minimal = self.shrink(&mut failure, plan.shrink_time)?;
            // Shrinking leaves a slow program just past its limit, where noise decides.
            if failure.attempt.verdict != Verdict::TimeLimit {
                other = self.differing_repeat(&failure)?;
            }
        }
        let mut attempts = vec![failure.attempt.clone()];
        let verdict = failure.attempt.verdict;
        if other.is_none() && matches!(verdict, Verdict::WrongAnswer | Verdict::RunTimeError) {
            let diagnosis = self.diagnose(&failure.case, &mut attempts)?;
            stress.mistakes = diagnosis.findings.iter().map(|found| found.mistake.name()).collect();
            stress.diagnosis = Some(diagnosis);
        }
        stress.verdict = verdict;
        stress.slip = Slip::find(self.subject.source(), &attempts);
        stress.nondeterministic = other.is_some();
        stress.counterexample = Some(Counterexample {
            case: failure.case,
            attempt: failure.attempt,
            minimal,
            other_run: other,
        });
        Ok(())
    }

    /// Another run on the same input that comes to something else, if we see one.
    fn differing_repeat(&self, failure: &Failure) -> Result<Option<Attempt>, Trouble> {
        self.announce(message!("progress-repeating"));
        let is_in_time = within(self.host, REPEAT_TIME);
        let repeats =
            sweep::map_while(&[(); REPEATS], is_in_time, |()| self.attempt(&failure.case))?;
        Ok(repeats.into_iter().find(|repeat| !repeat.is_like(&failure.attempt)))
    }

    fn diagnose(&self, case: &Case, attempts: &mut Vec<Attempt>) -> Result<Diagnosis, Trouble> {
        self.announce(message!("progress-diagnosing"));
        let is_in_time = &within(self.host, DIAGNOSIS_TIME);
        diagnose(case, |cases| {
            let new = sweep::map_while(cases, is_in_time, |case| self.recall(case))?;
            let outcomes = new.iter().map(Attempt::outcome).collect();
            attempts.extend(new);
            Ok(outcomes)
        })
    }
}
