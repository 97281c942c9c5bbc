//! What is done with a failure: repeating it, having it shrunk, and diagnosing it.

use std::time::Duration;

use blizzard_gen::{Diagnosis, diagnose};
use blizzard_messages::message;

use super::search::Trial;
use super::tester::{self, Pace};
use super::{Counterexample, Plan, Tester};
use crate::host::within;
use crate::{Attempt, Trouble, Verdict, sweep};

/// A failure is repeated at most this often, and is not repeated again after this long.
const REPEATS: usize = 40;
const REPEAT_TIME: Duration = Duration::from_millis(700);

/// Only a program that hangs on some small cases needs this long.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(60);

/// A diagnosis, if the failure allows one, and every run that it is based on.
pub(super) struct Examined {
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) trials: Vec<Trial>,
}

impl Tester<'_> {
    /// Repeats and shrinks `failure`. `None` if it was found at a quick pace, and a run as a judge
    /// makes it does not bear it out.
    pub(super) fn examine(
        &self,
        mut failure: Trial,
        plan: &Plan,
    ) -> Result<Option<Counterexample>, Trouble> {
        // Shrinking an unsteady program would only chase its luck.
        let mut other_run = self.differing_repeat(&failure)?;
        let mut minimal = false;
        if other_run.is_none() {
            minimal = self.shrink(&mut failure, plan.shrink_time)?;
            // Shrinking leaves a slow program just past its limit, where noise decides.
            if failure.attempt.verdict != Verdict::TimeLimit {
                other_run = self.differing_repeat(&failure)?;
            }
        }
        let Trial { case, mut attempt } = failure;
        if self.pace == Pace::Quick {
            self.announce(message!("progress-confirming"));
            let exact = tester::attempt(self.subject, &case, Pace::Exact)?;
            if other_run.is_some() || !exact.is_like(&attempt) {
                return Ok(None);
            }
            attempt = exact;
        }
        let official = case.check_official().is_ok();
        Ok(Some(Counterexample {
            case,
            attempt,
            minimal,
            official,
            other_run,
            past_slips: None,
            hidden_by_slips: false,
        }))
    }

    /// Another run on the same input that comes to something else, if we see one.
    fn differing_repeat(&self, failure: &Trial) -> Result<Option<Attempt>, Trouble> {
        self.announce(message!("progress-repeating"));
        let is_in_time = within(self.host, REPEAT_TIME);
        let repeats =
            sweep::map_while(&[(); REPEATS], is_in_time, |()| self.attempt(&failure.case))?;
        Ok(repeats.into_iter().find(|repeat| !repeat.is_like(&failure.attempt)))
    }

    /// Which known faults the program's answers fit.
    pub(super) fn diagnose(&self, found: &Counterexample) -> Result<Examined, Trouble> {
        let mut trials = vec![Trial { case: found.case.clone(), attempt: found.attempt.clone() }];
        let can_be_modelled =
            matches!(found.attempt.verdict, Verdict::WrongAnswer | Verdict::RunTimeError);
        if found.other_run.is_some() || !can_be_modelled {
            return Ok(Examined { diagnosis: None, trials });
        }
        self.announce(message!("progress-diagnosing"));
        let is_in_time = &within(self.host, DIAGNOSIS_TIME);
        let diagnosis = diagnose(&found.case, |cases| {
            let attempts = sweep::map_while(cases, is_in_time, |case| self.recall(case))?;
            let outcomes = attempts.iter().map(Attempt::outcome).collect();
            trials.extend(
                cases.iter().cloned().zip(attempts).map(|(case, attempt)| Trial { case, attempt }),
            );
            Ok::<_, Trouble>(outcomes)
        })?;
        Ok(Examined { diagnosis: Some(diagnosis), trials })
    }
}
