//! Choosing the cases to try a program on. Each costs a run.

use std::collections::HashSet;

use blizzard_core::Case;
use blizzard_gen::{Mix, SeededRng, Theory, is_easy_to_follow};

use super::evidence::{Evidence, decided_by, is_score_so_far};
use super::fit;
use crate::vary::varied;

/// Witnesses are odd cases. These many plain ones show whether the program is otherwise right:
/// a bug that spoils one input in eight escapes all of them only once in 25 times.
const ORDINARY: usize = 24;

/// How many outcomes each fault of a theory should decide before we judge it: twice the least
/// that supports a name, and two to miss.
const DECISIONS: usize = 14;

/// How many rivals are told from the theory in one round, at two runs each.
const MAX_RIVALS: usize = 4;

/// How many cases are searched, of each kind, for those decisions. They cost no runs, only some
/// milliseconds, and find enough for a fault that shows in one case of 200.
const PATIENCE: u64 = 3_000;

/// Small cases that are not among `known`.
pub(super) fn ordinary(known: &[Case]) -> Vec<Case> {
    let cases = (0..).map(|index| Mix::Small.case(!blizzard_gen::suite::PUBLIC_SEED, index));
    let full_enough = |case: &Case| case.board().marbles().len() * 2 > case.board().capacity();
    cases.filter(|case| full_enough(case) && !known.contains(case)).take(ORDINARY).collect()
}

/// New cases that could refute `theory`: where it predicts a failure, and where a rival disagrees.
pub(super) fn testing(theory: &Theory, evidence: &Evidence, round: u64) -> Vec<Case> {
    let mut probes = Probes { evidence, round, found: Vec::new() };
    for index in (0..theory.models.len()).filter(|&index| theory.models[index].is_named()) {
        let is_telling = |case: &Case| {
            decided_by(theory, index, case).is_some_and(|outcome| !is_score_so_far(outcome, case))
        };
        probes.ensure(DECISIONS, is_telling);
        probes.ensure(DECISIONS, |case| decided_by(theory, index, case).is_some());
    }
    for rival in fit::rivals(theory, evidence).iter().take(MAX_RIVALS) {
        probes.ensure(2, |case| rival.run(case).zip(theory.run(case)).is_some_and(|(a, b)| a != b));
    }
    probes.found
}

struct Probes<'a> {
    evidence: &'a Evidence,
    round: u64,
    found: Vec<Case>,
}

impl Probes<'_> {
    /// Looks for new cases until, with the old ones, `count` are `wanted`.
    fn ensure(&mut self, count: usize, wanted: impl Fn(&Case) -> bool) {
        let old = self.evidence.observations.iter().map(|o| &o.trial.case).chain(&self.found);
        let mut known: HashSet<_> = old.filter(|case| wanted(case)).cloned().collect();
        let missing = count.saturating_sub(known.len());

        // Unrelated cases are the better evidence, but a rare fault shows only near a known failure.
        let unrelated = (0..PATIENCE).map(|number| Mix::Small.case(self.round, number));
        let failures = self.evidence.failures().filter(|o| is_easy_to_follow(&o.trial.case));
        let related = (0..PATIENCE).zip(failures.cycle()).filter_map(|(number, o)| {
            varied(&o.trial.case, &mut SeededRng::new(self.round, number))
        });
        let new =
            unrelated.chain(related).filter(|case| wanted(case) && known.insert(case.clone()));
        self.found.extend(new.take(missing));
    }
}
