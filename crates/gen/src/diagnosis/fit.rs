//! A few faults taken together, and how well they explain what a program did.

use std::cmp::Reverse;

use blizzard_core::Case;

use super::{Diagnosis, Finding};
use crate::fault::{self, BugModel, Kind, Rules};
use crate::{Mistake, Outcome, Theory};

/// Enough models together fit anything, and each one more multiplies the search.
const MAX_FAULTS: usize = 3;

/// Fewer agreements than this could be chance, since small cases share a few answers.
const MIN_CONFIRMED: usize = 6;

/// "Nearly always", in percent. A real program differs from its model somewhere, so of the 14
/// outcomes that a probe has a model decide, two may miss.
const NEARLY_ALWAYS: usize = 85;

/// A theory that explains under a fifth of the failures is not built on: with at most three models,
/// the best one of a true theory explains a third, less what the others spoil.
const HOPELESS_SHARE: usize = 5;

/// What the program made of a case.
pub(super) struct Observation {
    pub(super) case: Case,
    right: Outcome,
    seen: Option<Outcome>,
}

impl Observation {
    pub(super) fn new((case, seen): (Case, Option<Outcome>)) -> Self {
        Self { right: Rules::RIGHT.run(&case), case, seen }
    }

    pub(super) fn is_failure(&self) -> bool {
        self.seen != Some(self.right)
    }
}

impl Theory {
    /// The better of this theory, improved, and one that is formed afresh: either way of climbing
    /// can end short of the top.
    pub(super) fn revised_for(self, evidence: &[Observation]) -> Self {
        let is_fresh = self.models.is_empty();
        let (improved, merit) = self.climb(evidence);
        if is_fresh || merit == evidence.iter().map(weight).sum() {
            return improved;
        }
        let (fresh, fresh_merit) = Self::default().climb(evidence);
        if fresh_merit >= merit { fresh } else { improved }
    }

    /// Adds or swaps the fault that explains most, while any explains more, and gives the merit
    /// reached. Mistakes come first and win ties.
    fn climb(self, evidence: &[Observation]) -> (Self, usize) {
        let blameless = Self::default().merit(evidence);
        let (mut best_merit, mut best) = (self.merit(evidence), self);
        let perfect = evidence.iter().map(weight).sum();
        while best_merit < perfect {
            let before = best_merit;
            let mut candidates = best.with_one_swapped();
            if best.models.len() < MAX_FAULTS {
                candidates.extend(best.with_one_more());
            }
            for theory in candidates {
                let merit = theory.merit(evidence);
                if merit > best_merit {
                    (best, best_merit) = (theory, merit);
                }
            }
            // A theory that has begun this badly is not worth the time that adding to it takes.
            let is_hopeless =
                best_merit.saturating_sub(blameless) * HOPELESS_SHARE < perfect - blameless;
            if best_merit == before || is_hopeless {
                break;
            }
        }
        (best, best_merit)
    }

    /// The theories that differ in one fault, and explain `evidence` just as well.
    pub(super) fn rivals(&self, evidence: &[Observation]) -> Vec<Self> {
        let merit = self.merit(evidence);
        let mut rivals = self.with_one_swapped();
        rivals.retain(|rival| rival.merit(evidence) == merit);
        rivals
    }

    /// This theory without the faults for which there is too little evidence.
    pub(super) fn supported_by(mut self, evidence: &[Observation]) -> Self {
        while let Some(weak) = (0..self.models.len()).rfind(|&i| !self.supports(i, evidence)) {
            self.models.remove(weak);
        }
        self
    }

    pub(super) fn diagnosis(&self, evidence: &[Observation]) -> Diagnosis {
        let (mut findings, mut misread) = (Vec::new(), Vec::new());
        for (index, fault) in self.models.iter().enumerate() {
            if let Kind::Misreading(misreading) = fault.kind {
                misread.push(misreading);
            } else if let Some(mistake) = Mistake::named(fault.family()) {
                let (predicted, confirmed) = self.record(index, evidence);
                let is_only_close = fault.name != mistake.name() || confirmed < predicted;
                findings.push(Finding { mistake, is_only_close, predicted, confirmed });
            }
        }
        findings.sort_by_key(|finding| Reverse(finding.confirmed));
        let unexplained = self.named().surprises(evidence).0;
        let misreadings = misread.iter().map(|misreading| misreading.sentence).collect();
        Diagnosis {
            findings,
            misreadings,
            misread,
            theory: self.named(),
            tried: evidence.len(),
            unexplained,
        }
    }

    /// The outcome predicted for `case`, if fault `index` is what makes it so.
    pub(super) fn decided_by(&self, index: usize, case: &Case) -> Option<Outcome> {
        let outcome = self.run(case)?;
        let differs = self.without(index).run(case)? != outcome;
        (differs && outcome != Rules::RIGHT.run(case)).then_some(outcome)
    }

    /// Either the fault's predictions hold nearly always and the program is mostly right otherwise,
    /// or they hold often and it is nearly always right otherwise. A program that prints 0 or crashes
    /// whatever it is given confirms many predictions, but meets neither.
    fn supports(&self, index: usize, evidence: &[Observation]) -> bool {
        let (predicted, confirmed) = self.record(index, evidence);
        let (surprises, expected_right) = self.named().surprises(evidence);
        let nearly_all = |part: usize, whole: usize| part * 100 >= whole * NEARLY_ALWAYS;
        let reliable = nearly_all(confirmed, predicted)
            && nearly_all(expected_right - surprises, expected_right);
        // More often right than wrong, and each surprise is outweighed by a finding's worth of evidence.
        let local = confirmed * 2 >= predicted && surprises * MIN_CONFIRMED <= confirmed;
        // A misreading has no near relations to stand for.
        let is_misreading = matches!(self.models[index].kind, Kind::Misreading(_));
        confirmed >= MIN_CONFIRMED && (reliable || local && !is_misreading)
    }

    /// How many outcomes fault `index` decides, and how many of those the program had.
    fn record(&self, index: usize, evidence: &[Observation]) -> (usize, usize) {
        count(
            evidence.iter().filter_map(|o| Some(o.seen == Some(self.decided_by(index, &o.case)?))),
        )
    }

    /// How often the program failed where this theory gives it no reason to, and out of how many.
    fn surprises(&self, evidence: &[Observation]) -> (usize, usize) {
        let expected_right =
            evidence.iter().filter(|o| self.run(&o.case).is_none_or(|p| p == o.right));
        let (all, failed) = count(expected_right.map(Observation::is_failure));
        (failed, all)
    }

    fn merit(&self, evidence: &[Observation]) -> usize {
        let explained = |o: &&Observation| o.seen.is_some() && self.run(&o.case) == o.seen;
        evidence.iter().filter(explained).map(weight).sum()
    }

    /// Never with two forms of one mistake.
    fn with_one_more(&self) -> Vec<Self> {
        fault::all()
            .iter()
            .filter(|new| !self.models.iter().any(|known| known.family() == new.family()))
            .map(|new| Self { models: [&self.models[..], &[new]].concat() })
            .collect()
    }

    /// Beside a second fault, another first one may fit better than the one that fitted best alone.
    fn with_one_swapped(&self) -> Vec<Self> {
        let swaps = |index: usize| {
            let swaps = self.without(index).with_one_more().into_iter();
            swaps.filter(move |swap| {
                swap.models.last().map(|f| f.name) != Some(self.models[index].name)
            })
        };
        (0..self.models.len()).flat_map(swaps).collect()
    }

    /// The unnamed faults may outbid a mistake, but must not excuse one: enough of them fit anything.
    fn named(&self) -> Self {
        let is_named = |model: &&BugModel| !matches!(model.kind, Kind::Boundary | Kind::Unnamed);
        Self { models: self.models.iter().copied().filter(is_named).collect() }
    }

    fn without(&self, index: usize) -> Self {
        let mut rest = self.clone();
        rest.models.remove(index);
        rest
    }
}

/// To foretell a wrong answer says more than to foretell a right one.
fn weight(observation: &Observation) -> usize {
    if observation.is_failure() { 2 } else { 1 }
}

/// How many there are, and how many are true.
fn count(facts: impl Iterator<Item = bool>) -> (usize, usize) {
    facts.fold((0, 0), |(all, true_ones), fact| (all + 1, true_ones + usize::from(fact)))
}
