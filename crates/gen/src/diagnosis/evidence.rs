//! What a program did, and when that is enough to name a bug.

use std::cmp::Reverse;

use blizzard_core::Case;

use super::{Diagnosis, Finding};
use crate::fault::{Kind, Rules};
use crate::{Mistake, Outcome, Theory};

/// Fewer agreements than this could be chance, since small cases share a few answers.
const MIN_CONFIRMED: usize = 6;

/// "Nearly always", in percent. A real program differs from its model somewhere, so of the 14
/// outcomes that a probe has a model decide, two may miss.
const NEARLY_ALWAYS: usize = 85;

/// An outcome that a program gives for one in this many of its other failures, as many do a
/// crash, is its habit, and to foretell it proves nothing.
const HABIT: usize = 8;

/// What the program made of a case.
pub(super) struct Observation {
    pub(super) case: Case,
    right: Outcome,
    pub(super) seen: Option<Outcome>,
}

impl Observation {
    pub(super) fn new((case, seen): (Case, Option<Outcome>)) -> Self {
        Self { right: Rules::RIGHT.run(&case), case, seen }
    }

    pub(super) fn is_failure(&self) -> bool {
        self.seen != Some(self.right)
    }
}

/// How one model of a theory has fared on the cases whose outcome it decides.
#[derive(Default)]
pub(super) struct Record {
    predicted: usize,
    /// The program had just the outcome predicted.
    confirmed: usize,
    /// Those confirmations that are no habit of the program's, and not 0, which any bug that loses
    /// points gives sooner or later.
    telling: usize,
    /// The program gave the right answer. Any third outcome may be another bug's doing.
    refuted: usize,
}

impl Record {
    pub(super) fn is_promising(&self) -> bool {
        self.confirmed >= 2 && nearly_all(self.confirmed, self.confirmed + self.refuted)
    }

    /// More often right than wrong.
    fn holds_often(&self) -> bool {
        self.confirmed >= MIN_CONFIRMED && self.confirmed * 2 >= self.predicted
    }
}

impl Theory {
    /// This theory without the models for which there is too little evidence. The weakest goes first,
    /// since it spoils the others' predictions.
    pub(super) fn supported_by(mut self, evidence: &[Observation]) -> Self {
        loop {
            let weak = (0..self.models.len()).filter(|&index| !self.supports(index, evidence));
            let share = |record: Record| record.confirmed * 100 / record.predicted.max(1);
            match weak.rev().min_by_key(|&index| share(self.record(index, evidence))) {
                Some(weakest) => self = self.without(weakest),
                None => return self,
            }
        }
    }

    pub(super) fn diagnosis(&self, evidence: &[Observation]) -> Diagnosis {
        let (mut findings, mut misread) = (Vec::new(), Vec::new());
        for (index, model) in self.models.iter().enumerate() {
            if let Kind::Misreading(misreading) = model.kind {
                misread.push(misreading);
            } else if let Some(mistake) = Mistake::named(model.family()) {
                let Record { predicted, confirmed, .. } = self.record(index, evidence);
                let is_only_close = model.name != mistake.name() || confirmed < predicted;
                findings.push(Finding { mistake, is_only_close, predicted, confirmed });
            }
        }
        findings.sort_by_key(|finding| Reverse(finding.confirmed));
        let misreadings = misread.iter().map(|misreading| misreading.sentence).collect();
        let theory = self.named();
        let unexplained = theory.surprises(evidence).0;
        let (tried, failures) =
            (evidence.len(), evidence.iter().filter(|o| o.is_failure()).count());
        Diagnosis { findings, misreadings, misread, theory, tried, unexplained, failures }
    }

    /// The outcome predicted for `case`, if model `index` is what makes it so.
    pub(super) fn decided_by(&self, index: usize, case: &Case) -> Option<Outcome> {
        let outcome = self.run(case)?;
        let differs = self.without(index).run(case)? != outcome;
        (differs && outcome != Rules::RIGHT.run(case)).then_some(outcome)
    }

    /// There are three ways to be believed. A program that prints 0 or crashes whatever it is given
    /// confirms many predictions, but meets none of them.
    fn supports(&self, index: usize, evidence: &[Observation]) -> bool {
        let record = self.record(index, evidence);
        let Record { predicted, confirmed, telling, .. } = record;
        let (surprises, expected_right) = self.named().surprises(evidence);
        let is_the_bug = nearly_all(confirmed, predicted)
            && nearly_all(expected_right - surprises, expected_right);
        // Each surprise is outweighed by a finding's worth of evidence. A misreading has no near
        // relations to stand for.
        let is_near_the_bug = surprises * MIN_CONFIRMED <= confirmed
            && !matches!(self.models[index].kind, Kind::Misreading(_));
        // Whatever else is wrong, the program fails wherever the model does, and in its very way.
        let is_beside_a_bug = record.is_promising() && telling > MIN_CONFIRMED;
        record.holds_often() && (is_the_bug || is_near_the_bug || is_beside_a_bug)
    }

    pub(super) fn record(&self, index: usize, evidence: &[Observation]) -> Record {
        let decided: Vec<_> =
            evidence.iter().map(|o| (o, self.decided_by(index, &o.case))).collect();
        let others = decided.iter().filter(|(o, outcome)| outcome.is_none() && o.is_failure());
        let others: Vec<_> = others.map(|(o, _)| o.seen).collect();
        let mut record = Record::default();
        for (observation, outcome) in decided.iter().filter(|(_, outcome)| outcome.is_some()) {
            let is_confirmed = observation.seen == *outcome;
            let alike = others.iter().filter(|&seen| seen == outcome).count();
            let is_telling = alike * HABIT <= others.len() && *outcome != Some(Outcome::Score(0));
            record.predicted += 1;
            record.confirmed += usize::from(is_confirmed);
            record.telling += usize::from(is_confirmed && is_telling);
            record.refuted += usize::from(!observation.is_failure());
        }
        record
    }

    /// How often the program failed where this theory gives it no reason to, and out of how many.
    fn surprises(&self, evidence: &[Observation]) -> (usize, usize) {
        let expected_right =
            evidence.iter().filter(|o| self.run(&o.case).is_none_or(|p| p == o.right));
        expected_right
            .fold((0, 0), |(failed, all), o| (failed + usize::from(o.is_failure()), all + 1))
    }

    /// The unnamed models may outbid a mistake, but must not excuse one: enough of them fit anything.
    fn named(&self) -> Self {
        Self { models: self.models.iter().copied().filter(|model| model.is_named()).collect() }
    }
}

pub(super) fn nearly_all(part: usize, whole: usize) -> bool {
    part * 100 >= whole * NEARLY_ALWAYS
}
