//! From a failure to a small input that shows it.
//!
//! The shrinker asks one question at a time, and most answers are no. So it first tries only what a
//! model that fails alike would fail. That usually reaches the end, and all that is left is to
//! confirm that no smaller neighbour fails, which can be done in parallel.

use std::time::Duration;

use blizzard_check::grade::{Plan, search};
use blizzard_check::sweep::map_while;
use blizzard_check::{Budget, Host, Log, Trial, Trouble, Verdict, Workaround, is_heavy, within};
use blizzard_core::Case;
use blizzard_gen::{Mistake, SeededRng, is_easy_to_follow, shrink};
use blizzard_messages::message;

use crate::vary::varied;

/// How many cases are tried for a failure that is better to start from, or to show.
const SECOND_LOOK: u64 = 150;
/// A case with more neighbours than this is too far from minimal to be worth trying them all.
const MAX_NEIGHBOURS: usize = 400;
/// How often a failure is run again, if that is quick.
const REPEATS: usize = 24;

/// An input that the program fails, and that is none of a teacher's secret tests.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The run that shows the bug. Any slip in front of it is worked around.
    pub trial: Trial,
    /// The run with its slips, if those were worked around.
    pub with_slips: Option<Trial>,
    /// Whether shrinking ran to its end.
    pub minimal: bool,
    /// A run on the same input that came to something else.
    pub other_run: Option<Trial>,
    pub(crate) quick_runs_mislead: bool,
}

impl Counterexample {
    /// A failure as it was found.
    pub fn of(trial: Trial) -> Self {
        Self { trial, with_slips: None, minimal: false, other_run: None, quick_runs_mislead: false }
    }

    /// The failing run that a judge would see, unless the slips happen to give the right answer.
    pub(crate) fn as_judged(&self) -> &Trial {
        self.with_slips.as_ref().filter(|trial| trial.failed()).unwrap_or(&self.trial)
    }

    /// Whether the program only ran out of time on a large input.
    pub fn is_slow(&self) -> bool {
        is_slow(&self.trial)
    }
}

/// `None` if the program fails nothing but secret tests.
pub(crate) fn counterexample(
    log: &Log<'_>,
    failure: &Trial,
    plan: &Plan,
    time: Duration,
    host: &dyn Host,
) -> Result<Option<Counterexample>, Trouble> {
    let start = best_start(log, failure, plan, host)?;
    let is_in_time = &within(host, time);
    let shrink_in = |log| Shrinker { log, plan, host, is_in_time }.examine(start.clone());
    let mut found = shrink_in(log)?;
    host.announce(message!("progress-confirming"));
    let judged = log.judge(&found.trial.case)?;
    let exact = log.without_quick_runs();
    if found.other_run.is_none() && judged.is_like(&found.trial) {
        found.trial = judged;
    } else {
        found = Counterexample { quick_runs_mislead: true, ..shrink_in(&exact)? };
    }
    if *log.workaround() != Workaround::default() {
        found.with_slips = Some(log.with(Workaround::default()).judge(&found.trial.case)?);
    }
    let case = &found.trial.case;
    // A large test that has hardly been shrunk would still give itself away.
    let is_near_secret = plan.is_secret(&start.case)
        && !is_easy_to_follow(case)
        && 2 * bulk(case) > bulk(&start.case);
    Ok((!plan.is_secret(case) && !is_near_secret).then_some(found))
}

fn bulk(case: &Case) -> usize {
    case.board().marbles().len() + case.spells().len()
}

/// `failure`, unless it is large and a small one is soon found.
fn best_start(
    log: &Log<'_>,
    failure: &Trial,
    plan: &Plan,
    host: &dyn Host,
) -> Result<Trial, Trouble> {
    if is_easy_to_follow(&failure.case) {
        return Ok(failure.clone());
    }
    // Slowness is not shrunk, so a secret test needs a public one in its place.
    let needs_stand_in = is_slow(failure) && plan.is_secret(&failure.case);
    let is_wanted = |case: &Case| needs_stand_in || is_easy_to_follow(case);
    let found = search(log, plan, Budget::Cases(SECOND_LOOK), is_wanted, host)?.failure;
    Ok(found.map_or_else(|| failure.clone(), |found| found.trial))
}

/// Shrinking such a failure would only creep towards the time limit, a whole limit at each step.
fn is_slow(trial: &Trial) -> bool {
    trial.verdict == Verdict::TimeLimit && is_heavy(&trial.case)
}

struct Shrinker<'a> {
    log: &'a Log<'a>,
    plan: &'a Plan,
    host: &'a dyn Host,
    is_in_time: &'a (dyn Fn() -> bool + Sync),
}

impl Shrinker<'_> {
    fn examine(&self, mut trial: Trial) -> Result<Counterexample, Trouble> {
        // Shrinking an unsteady program would only chase its luck.
        let (mut other_run, mut minimal) = (self.differing_repeat(&trial)?, false);
        if other_run.is_none() && !is_slow(&trial) {
            minimal = self.shrink(&mut trial)?;
            if self.plan.is_secret(&trial.case) && self.step_aside(&mut trial)? {
                minimal = self.shrink(&mut trial)?;
            }
            other_run = self.differing_repeat(&trial)?;
        }
        Ok(Counterexample { minimal, other_run, ..Counterexample::of(trial) })
    }

    /// Another run on the same input that comes to something else, if we see one.
    fn differing_repeat(&self, trial: &Trial) -> Result<Option<Trial>, Trouble> {
        if trial.verdict == Verdict::TimeLimit {
            return Ok(None);
        }
        self.host.announce(message!("progress-repeating"));
        let count = if is_heavy(&trial.case) { 2 } else { REPEATS };
        let repeats = map_while(&vec![(); count], || true, |()| self.log.repeat(&trial.case))?;
        Ok(repeats.into_iter().find(|repeat| !repeat.is_like(trial)))
    }

    /// Moves from a secret test that cannot be shrunk to a failure near it, if there is one.
    fn step_aside(&self, trial: &mut Trial) -> Result<bool, Trouble> {
        let near = (0..4 * SECOND_LOOK)
            .filter_map(|index| varied(&trial.case, &mut SeededRng::new(self.plan.seed(), index)));
        for case in near.filter(|case| !self.plan.is_secret(case)).collect::<Vec<_>>() {
            let other = self.log.quick(&case)?;
            if other.verdict == trial.verdict {
                *trial = other;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Shrinks `failure`, keeping its verdict, and tells whether there was time to finish.
    fn shrink(&self, failure: &mut Trial) -> Result<bool, Trouble> {
        let fails_alike = |model: &&Mistake| Some(model.run(&failure.case)) == failure.outcome();
        let models: Vec<_> = Mistake::all().iter().filter(fails_alike).collect();
        if !models.is_empty() {
            self.descend(failure, |case| models.iter().any(|m| m.is_caught_by(case)))?;
            let neighbours = neighbours(&failure.case);
            if neighbours.len() <= MAX_NEIGHBOURS {
                map_while(&neighbours, self.is_in_time, |case| self.log.quick(case))?;
            }
        }
        self.descend(failure, |_| true)
    }

    fn descend(
        &self,
        failure: &mut Trial,
        is_promising: impl Fn(&Case) -> bool,
    ) -> Result<bool, Trouble> {
        let mut finished = Ok(true);
        shrink(&failure.case.clone(), |case| {
            if !matches!(finished, Ok(true)) || !is_promising(case) || self.plan.is_secret(case) {
                return false;
            }
            let (size, spells) = (case.board().size(), case.spells().len());
            self.host.announce(message!("progress-shrinking", size = size, spells = spells));
            match (self.is_in_time)().then(|| self.log.quick(case)) {
                Some(Ok(trial)) if trial.verdict == failure.verdict => {
                    *failure = trial;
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
