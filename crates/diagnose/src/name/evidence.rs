//! What a program did, and when that is enough to name a bug.

use std::cmp::Reverse;

use blizzard_check::Trial;
use blizzard_core::{Backend, Case};
use blizzard_gen::fault::Kind;
use blizzard_gen::{Mistake, Outcome, Theory};

use super::{Diagnosis, NamedMistake};

/// Fewer agreements than this could be chance, since small cases share a few answers.
const MIN_CONFIRMED: usize = 6;

/// "Nearly always", in percent. A real program differs from its model somewhere, so of the 14
/// outcomes that a probe has a model decide, two may miss.
const NEARLY_ALWAYS: usize = 85;

/// An outcome that a program gives for one in this many of its other failures, as many do a
/// crash, is its habit, and to foretell it proves nothing.
const HABIT: usize = 8;

/// The program's runs so far. The first is on the counterexample.
#[derive(Default)]
pub(super) struct Evidence {
    pub(super) observations: Vec<Observation>,
}

pub(super) struct Observation {
    pub(super) trial: Trial,
    /// `None` for a run that gave neither an answer nor a crash.
    pub(super) seen: Option<Outcome>,
}

/// How one model of a theory has fared on the cases whose outcome it decides.
#[derive(Default)]
pub(super) struct TrackRecord {
    predicted: usize,
    /// The program had just the outcome predicted.
    confirmed: usize,
    /// Those confirmations that are no habit of the program's, and no [score so far](is_score_so_far).
    telling: usize,
    /// The program gave the right answer. Any third outcome may be another bug's doing.
    refuted: usize,
}

impl TrackRecord {
    pub(super) fn is_promising(&self) -> bool {
        self.confirmed >= 2 && nearly_all(self.confirmed, self.confirmed + self.refuted)
    }

    /// More often right than wrong.
    fn holds_often(&self) -> bool {
        self.confirmed >= MIN_CONFIRMED && self.confirmed * 2 >= self.predicted
    }
}

impl Evidence {
    pub(super) fn extend(&mut self, trials: impl IntoIterator<Item = Trial>) {
        let observed = trials.into_iter().map(|trial| Observation { seen: trial.outcome(), trial });
        self.observations.extend(observed);
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.observations.iter().filter(|o| o.trial.failed())
    }

    /// As much of `theory` as is supported.
    pub(super) fn diagnosis(&self, theory: Theory) -> Diagnosis {
        let theory = self.supported(theory);
        let (mut mistakes, mut misreadings) = (Vec::new(), Vec::new());
        for (index, model) in theory.models.iter().enumerate() {
            if let Kind::Misreading(misreading) = model.kind {
                misreadings.push(misreading);
            } else if let Some(mistake) = Mistake::named(model.family()) {
                let TrackRecord { predicted, confirmed, .. } = self.record(&theory, index);
                let form = Some(*model).filter(|model| model.name != mistake.name());
                let own_example = self.own_example(&theory, index).cloned();
                mistakes.push(NamedMistake { mistake, form, predicted, confirmed, own_example });
            }
        }
        mistakes.sort_by_key(|named| Reverse(named.confirmed));
        let (theory, tried) = (named(&theory), self.observations.len());
        Diagnosis { mistakes, misreadings, unexplained: self.surprises(&theory).0, theory, tried }
    }

    /// The smallest failure that model `index` explains, if the counterexample is none of its doing.
    fn own_example(&self, theory: &Theory, index: usize) -> Option<&Trial> {
        let (alone, shown) = (Theory { models: vec![theory.models[index]] }, &self.observations[0]);
        let can_fail_it =
            alone.run(&shown.trial.case) != Some(Outcome::Score(shown.trial.expected));
        let is_explained = |o: &&Observation| {
            o.seen.is_some() && decided_by(theory, index, &o.trial.case) == o.seen
        };
        let examples = self.failures().filter(is_explained).map(|o| &o.trial);
        examples.min_by_key(|trial| trial.case.to_string().len()).filter(|_| !can_fail_it)
    }

    /// `theory` without the models for which there is too little evidence. The weakest goes first,
    /// since it spoils the others' predictions.
    fn supported(&self, mut theory: Theory) -> Theory {
        loop {
            let weak = (0..theory.models.len()).filter(|&index| !self.supports(&theory, index));
            let share = |record: TrackRecord| record.confirmed * 100 / record.predicted.max(1);
            match weak.rev().min_by_key(|&index| share(self.record(&theory, index))) {
                Some(weakest) => theory = theory.without(weakest),
                None => return theory,
            }
        }
    }

    /// There are three ways to be believed. A program that prints 0 or crashes whatever it is given
    /// confirms many predictions, but meets none of them.
    fn supports(&self, theory: &Theory, index: usize) -> bool {
        let record = self.record(theory, index);
        let TrackRecord { predicted, confirmed, telling, .. } = record;
        let (surprises, expected_right) = self.surprises(&named(theory));
        let is_the_bug = nearly_all(confirmed, predicted)
            && nearly_all(expected_right - surprises, expected_right);
        // Each surprise is outweighed by a name's worth of evidence. A misreading has no near
        // relations to stand for.
        let is_near_the_bug = surprises * MIN_CONFIRMED <= confirmed
            && !matches!(theory.models[index].kind, Kind::Misreading(_));
        // Whatever else is wrong, the program fails wherever the model does, and in its very way.
        let is_beside_a_bug = record.is_promising() && telling > MIN_CONFIRMED;
        record.holds_often() && (is_the_bug || is_near_the_bug || is_beside_a_bug)
    }

    pub(super) fn record(&self, theory: &Theory, index: usize) -> TrackRecord {
        let decided =
            self.observations.iter().map(|o| (o, decided_by(theory, index, &o.trial.case)));
        let (decided, others): (Vec<_>, Vec<_>) = decided.partition(|(_, it)| it.is_some());
        let others: Vec<_> = others.iter().filter(|(o, _)| o.trial.failed()).collect();
        let mut record = TrackRecord::default();
        for (observation, outcome) in decided {
            let is_confirmed = observation.seen == outcome;
            let alike = others.iter().filter(|(o, _)| o.seen == outcome).count();
            let is_telling = alike * HABIT <= others.len()
                && outcome.is_some_and(|it| !is_score_so_far(it, &observation.trial.case));
            record.predicted += 1;
            record.confirmed += usize::from(is_confirmed);
            record.telling += usize::from(is_confirmed && is_telling);
            record.refuted += usize::from(!observation.trial.failed());
        }
        record
    }

    /// How often the program failed where `theory` gives it no reason to, and out of how many.
    fn surprises(&self, theory: &Theory) -> (usize, usize) {
        let trials = self.observations.iter().map(|o| &o.trial);
        let expected_right = trials
            .filter(|it| theory.run(&it.case).is_none_or(|p| p == Outcome::Score(it.expected)));
        expected_right
            .fold((0, 0), |(failed, all), it| (failed + usize::from(it.failed()), all + 1))
    }
}

/// The outcome that `theory` predicts for `case`, if its model `index` is what makes it so.
pub(super) fn decided_by(theory: &Theory, index: usize, case: &Case) -> Option<Outcome> {
    let outcome = theory.run(case)?;
    let differs = theory.without(index).run(case)? != outcome;
    (differs && outcome != Outcome::Score(blizzard_core::solve(case).score())).then_some(outcome)
}

/// Whether `outcome` is the right score before some spell of `case`, such as 0. Any bug that stops the
/// scoring gives one of those, so it says little of which bug it was.
pub(super) fn is_score_so_far(outcome: Outcome, case: &Case) -> bool {
    let mut game = Backend::auto().play(case);
    let later = std::iter::from_fn(|| game.cast_next().map(|_| game.tally().score()));
    [0].into_iter().chain(later).any(|score| outcome == Outcome::Score(score))
}

/// An unnamed model may fit better than a mistake, but must not excuse one: enough of them fit anything.
fn named(theory: &Theory) -> Theory {
    Theory { models: theory.models.iter().copied().filter(|model| model.is_named()).collect() }
}

fn nearly_all(part: usize, whole: usize) -> bool {
    part * 100 >= whole * NEARLY_ALWAYS
}
