//! Naming the mistakes that a program behaves like, from its answers alone.
//!
//! We form the theory that best explains the answers so far, try the program on new cases that could
//! refute it, and repeat until the theory stands. Models of unrelated bugs compete too, and are never
//! reported: without them, such a bug would get the name of the nearest known mistake.

mod evidence;
mod fit;
mod notes;
mod probe;
#[cfg(test)]
mod tests;

use std::time::Duration;

use blizzard_check::grade::Plan;
use blizzard_check::sweep::map_while;
use blizzard_check::{Host, Log, Trial, Trouble, Verdict, within};
use blizzard_gen::fault::BugModel;
use blizzard_gen::{Misreading, Mistake, Theory, witnesses};
use blizzard_messages::{Message, message};

use crate::Counterexample;
use evidence::Evidence;

/// How often a theory is put to the test: once for each of its three bugs, and once to confirm.
const ROUNDS: u64 = 4;
/// A runtime that cannot be kept warm takes a tenth of a second to start.
const MAX_RUNS: usize = 170;
/// Only a program that hangs on some small cases needs this long.
const MAX_TIME: Duration = Duration::from_secs(60);

/// The mistakes that a program's answers support.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The best supported first. Empty if no known mistake matches.
    pub mistakes: Vec<NamedMistake>,
    /// The misreadings of the statement that the answers show.
    pub misreadings: Vec<Misreading>,
    /// The mistakes and misreadings as they were fitted, to be played on any case.
    pub theory: Theory,
    /// How many cases the program was tried on.
    pub tried: usize,
    /// On how many of them it failed in a way that none of these accounts for.
    pub unexplained: usize,
}

/// One mistake, and the evidence for it.
#[derive(Clone, Debug)]
pub struct NamedMistake {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Its near relation, if that fits better.
    pub form: Option<&'static BugModel>,
    /// On how many of the cases tried it changes the outcome.
    pub predicted: usize,
    /// On how many of those the program had just the outcome predicted.
    pub confirmed: usize,
    /// A failure that it explains, if it plays no part in the counterexample.
    pub own_example: Option<Trial>,
}

impl NamedMistake {
    /// What goes wrong in this program.
    pub fn description(&self) -> Message {
        self.form.map_or_else(|| self.mistake.description(), BugModel::description)
    }

    /// How to put it right. The mistake's hint need not be true of a near relation.
    pub fn hint(&self) -> Option<Message> {
        self.form.is_none().then(|| self.mistake.hint())
    }

    /// Whether the program only resembles the mistake: it has a near relation, or differs on some case.
    pub fn is_only_close(&self) -> bool {
        self.form.is_some() || self.confirmed < self.predicted
    }
}

impl Diagnosis {
    /// From runs that were made elsewhere, on small cases. The first is the counterexample.
    pub fn of(trials: Vec<Trial>) -> Self {
        let mut evidence = Evidence::default();
        evidence.extend(trials);
        evidence.diagnosis(fit::revised(Theory::default(), &evidence))
    }
}

/// `None` if the failure is of a kind that no model has.
pub(crate) fn diagnose(
    log: &Log<'_>,
    bug: &Counterexample,
    plan: &Plan,
    host: &dyn Host,
) -> Result<Option<Diagnosis>, Trouble> {
    if !matches!(bug.trial.verdict, Verdict::WrongAnswer | Verdict::RunTimeError) {
        return Ok(None);
    }
    host.announce(message!("progress-diagnosing"));
    let is_in_time = &within(host, MAX_TIME);
    let mut cases = witnesses();
    cases.retain(|witness| *witness != bug.trial.case);
    cases.extend(probe::ordinary(&cases));

    let (mut evidence, mut theory) = (Evidence::default(), Theory::default());
    evidence.extend([bug.trial.clone()]);
    for round in 0..=ROUNDS {
        cases.retain(|case| !plan.is_secret(case));
        evidence.extend(map_while(&cases, is_in_time, |case| log.quick(case))?);
        theory = fit::revised(theory, &evidence);
        cases = probe::testing(&theory, &evidence, round);
        cases.truncate(MAX_RUNS.saturating_sub(evidence.observations.len()));
        if cases.is_empty() {
            break;
        }
    }
    Ok(Some(evidence.diagnosis(theory)))
}
