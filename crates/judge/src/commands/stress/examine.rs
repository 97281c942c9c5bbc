//! What is done with a failure: repeating it, having it shrunk, and diagnosing it.

use std::time::{Duration, Instant};

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, diagnose};

use super::results::{Counterexample, Stress};
use super::search::Failure;
use super::subject::{Subject, outcome};
use crate::judging::{Attempt, Slip, Verdict};

/// A failure is repeated at most this often, and is not repeated again after this long.
const REPEATS: usize = 40;
const REPEAT_TIME: Duration = Duration::from_millis(700);

/// Only a program that hangs on some small cases needs this long.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(60);

impl Subject<'_> {
    /// Fills in what `failure` tells about the program.
    pub(super) fn examine(
        &self,
        mut failure: Failure,
        source: Option<&str>,
        shrink_time: Duration,
        stress: &mut Stress,
    ) -> anyhow::Result<()> {
        // Shrinking an unsteady program would only chase its luck.
        let mut other = self.differing_repeat(&failure)?;
        let mut minimal = false;
        if other.is_none() {
            minimal = self.shrink(&mut failure, shrink_time)?;
            // Shrinking leaves a slow program just past its limit, where noise decides.
            if failure.attempt.verdict != Verdict::TimeLimit {
                other = self.differing_repeat(&failure)?;
            }
        }
        let mut attempts = vec![failure.attempt.clone()];
        let verdict = failure.attempt.verdict;
        if other.is_none() && matches!(verdict, Verdict::WrongAnswer | Verdict::RunTimeError) {
            stress.set_diagnosis(self.diagnose(&failure.case, &mut attempts)?);
        }
        stress.verdict = verdict;
        stress.slip = Slip::find(source, &attempts);
        stress.nondeterministic = other.is_some();
        stress.counterexample = Some(Counterexample {
            input: failure.case.to_string(),
            case: failure.case,
            attempt: failure.attempt,
            minimal,
            other_run: other,
        });
        Ok(())
    }

    /// Another run on the same input that comes to something else, if we see one.
    fn differing_repeat(&self, failure: &Failure) -> anyhow::Result<Option<Attempt>> {
        self.bar.set_message("repeating the failure");
        let deadline = Instant::now() + REPEAT_TIME;
        let repeats = self.until(deadline, &vec![failure.case.clone(); REPEATS], Self::attempt)?;
        Ok(repeats.into_iter().find(|repeat| !repeat.is_like(&failure.attempt)))
    }

    fn diagnose(&self, case: &Case, attempts: &mut Vec<Attempt>) -> anyhow::Result<Diagnosis> {
        self.bar.set_message("comparing with the known mistakes");
        let deadline = Instant::now() + DIAGNOSIS_TIME;
        diagnose(case, |cases| {
            let new = self.until(deadline, cases, Self::recall)?;
            let outcomes = new.iter().map(outcome).collect();
            attempts.extend(new);
            Ok(outcomes)
        })
    }
}
