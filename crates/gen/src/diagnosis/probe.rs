//! Choosing the cases to try a program on. Each costs a run, and a run of Java a tenth of a second.

use std::collections::HashSet;

use blizzard_core::Case;

use super::evidence::Observation;
use crate::draft::CaseDraft;
use crate::rng::SeededRng;
use crate::suite::PUBLIC_SEED;
use crate::{Mix, Outcome, SMALL_SIZE, Theory};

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
    let cases = (0..).map(|index| Mix::Small.case(!PUBLIC_SEED, index));
    let full_enough = |case: &Case| case.board().marbles().len() * 2 > case.board().capacity();
    cases.filter(|case| full_enough(case) && !known.contains(case)).take(ORDINARY).collect()
}

/// New cases that could refute `theory`: where it predicts a failure, and where a rival disagrees.
pub(super) fn testing(theory: &Theory, evidence: &[Observation], round: u64) -> Vec<Case> {
    let mut probes = Probes { evidence, round, found: Vec::new() };
    for index in (0..theory.models.len()).filter(|&index| theory.models[index].is_named()) {
        // Every fault that loses points gives 0 sooner or later, so that confirms little.
        let is_telling = |case: &Case| {
            theory.decided_by(index, case).is_some_and(|outcome| outcome != Outcome::Score(0))
        };
        probes.ensure(DECISIONS, is_telling);
    }
    for rival in theory.rivals(evidence).iter().take(MAX_RIVALS) {
        probes.ensure(2, |case| rival.run(case).zip(theory.run(case)).is_some_and(|(a, b)| a != b));
    }
    probes.found
}

struct Probes<'a> {
    evidence: &'a [Observation],
    round: u64,
    found: Vec<Case>,
}

impl Probes<'_> {
    /// Looks for new cases until, with the old ones, `count` are `wanted`.
    fn ensure(&mut self, count: usize, wanted: impl Fn(&Case) -> bool) {
        let old = self.evidence.iter().map(|o| &o.case).chain(&self.found);
        let mut known: HashSet<_> = old.filter(|case| wanted(case)).cloned().collect();
        let missing = count.saturating_sub(known.len());

        // Unrelated cases are the better evidence, but a rare fault shows only near a known failure.
        let unrelated = (0..PATIENCE).map(|number| Mix::Small.case(self.round, number));
        let failures =
            self.evidence.iter().filter(|o| o.is_failure() && o.case.board().size() <= SMALL_SIZE);
        let related = (0..PATIENCE)
            .zip(failures.cycle())
            .filter_map(|(number, o)| varied(&o.case, &mut SeededRng::new(self.round, number)));
        let new =
            unrelated.chain(related).filter(|case| wanted(case) && known.insert(case.clone()));
        self.found.extend(new.take(missing));
    }
}

/// `case` after a few random edits, if it is still official.
fn varied(case: &Case, rng: &mut SeededRng) -> Option<Case> {
    let mut case = CaseDraft::of(case);
    // Gentler than `CaseDraft::edit`, which would undo most of what makes a rare fault show.
    for _ in 0..rng.within(1..=4) {
        let (place, colour) = (rng.within(0..=case.line.len()), rng.pick(&[1, 2, 3]));
        match rng.within(1..=5) {
            1 => case.line.insert(place, colour),
            2 => *case.line.get_mut(place)? = colour,
            3 => case.line.iter_mut().for_each(|marble| *marble = (*marble + colour) % 3 + 1),
            4 => case.spells.push(rng.spell(case.size / 2)),
            _ => {
                let index = rng.within(0..=case.spells.len().checked_sub(1)?);
                case.spells[index] = rng.spell(case.size / 2);
            }
        }
    }
    case.official_case()
}
