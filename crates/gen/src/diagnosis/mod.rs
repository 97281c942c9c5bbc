//! Naming the mistakes that a program behaves like, from its answers alone.
//!
//! We form the theory that best explains the answers so far, try the program on new cases that could
//! refute it, and repeat until the theory stands. Models that have no name compete too, so that an
//! unrelated fault is explained by one of them and not by the nearest mistake.

mod evidence;
mod fit;
mod probe;
#[cfg(test)]
mod tests;

use blizzard_core::Case;

use crate::{Misreading, Mistake, Outcome, Theory, witnesses};
use evidence::{Observation, nearly_all};

/// How often a theory is put to the test: once for each of its three bugs, and once to confirm.
const ROUNDS: u64 = 4;

/// A Java program takes a tenth of a second to start, and nobody should wait 20 s for a name.
const MAX_RUNS: usize = 170;

/// The mistakes that the evidence supports.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The best supported first. Empty if no known mistake matches.
    pub findings: Vec<Finding>,
    /// The misreadings of the statement that the answers show, each in a sentence.
    pub misreadings: Vec<&'static str>,
    /// The same misreadings, each as an id and values.
    pub misread: Vec<Misreading>,
    /// The findings and misreadings as they were fitted, to be played on any case.
    pub theory: Theory,
    /// How many cases the program was tried on.
    pub tried: usize,
    /// On how many of them it failed in a way that none of these accounts for.
    pub unexplained: usize,
    failures: usize,
}

impl Diagnosis {
    /// Whether it rests only on mistakes that the program has often departed from.
    pub fn is_doubtful(&self) -> bool {
        let holds = |found: &Finding| nearly_all(found.confirmed, found.predicted);
        self.misread.is_empty() && !self.findings.iter().any(holds)
    }

    /// Takes back all that it names, for evidence other than answers.
    pub fn withdraw(&mut self) {
        let Self { tried, failures, .. } = *self;
        *self = Self { tried, unexplained: failures, failures, ..Self::default() };
    }
}

/// One mistake, and the evidence for it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// Whether the program only resembles it: it has a near relation, or differs on some case.
    pub is_only_close: bool,
    /// On how many of the cases tried it changes the outcome.
    pub predicted: usize,
    /// On how many of those the program had just the outcome predicted.
    pub confirmed: usize,
}

/// Diagnoses a program that fails on `counterexample`.
///
/// `observe` tries the program on small official cases, and gives its outcomes in their order:
/// `None` for one that is neither an answer nor a crash. To stop early, it may give fewer.
pub fn diagnose<E>(
    counterexample: &Case,
    mut observe: impl FnMut(&[Case]) -> Result<Vec<Option<Outcome>>, E>,
) -> Result<Diagnosis, E> {
    let mut evidence: Vec<Observation> = Vec::new();
    let mut cases = witnesses();
    cases.retain(|witness| witness != counterexample);
    cases.insert(0, counterexample.clone());
    cases.extend(probe::ordinary(&cases));

    let mut theory = Theory::default();
    for round in 0..=ROUNDS {
        let outcomes = observe(&cases)?;
        evidence.extend(cases.into_iter().zip(outcomes).map(Observation::new));
        theory = theory.revised_for(&evidence);
        cases = probe::testing(&theory, &evidence, round);
        cases.truncate(MAX_RUNS.saturating_sub(evidence.len()));
        if cases.is_empty() {
            break;
        }
    }
    Ok(theory.supported_by(&evidence).diagnosis(&evidence))
}
