//! Holding a place against the other evidence: the program's other failures, and its diagnosis.

use std::cmp::Reverse;

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, Outcome, Theory, witnesses};

use super::search::Trial;
use super::{Counterexample, Tester};
use crate::place::{Place, Symptom, Unplaced};
use crate::{Attempt, Instrumented, Trouble, Verdict, sweep};

/// How many other failures are watched.
const SECOND_OPINIONS: usize = 5;

impl Tester<'_> {
    /// What was `seen` on `case`, put to the vote of the other failures among `trials`.
    pub(super) fn corroborate(
        &self,
        seen: Result<Place, Unplaced>,
        case: &Case,
        trials: &[Trial],
    ) -> Result<Result<Place, Unplaced>, Trouble> {
        let is_from_matcher = matches!(
            seen.as_ref().map(|place| &place.symptom),
            Ok(Symptom::Board { variable: Some(_), .. } | Symptom::Sum)
                | Err(Unplaced::Unclear | Unplaced::NoBoard)
        );
        if !is_from_matcher || !trials.iter().any(|it| it.case == *case && is_wrong_answer(it)) {
            return Ok(seen);
        }
        // A longer game may reach a second bug first.
        let is_alike = |other: &&Trial| {
            is_wrong_answer(other)
                && other.case != *case
                && other.case.spells().len() <= case.spells().len()
        };
        let mut others: Vec<_> = trials.iter().filter(is_alike).collect();
        others.sort_by_key(|other| Reverse(other.case.board().marbles().len()));
        others.truncate(SECOND_OPINIONS);
        let others = sweep::map_while(&others, || true, |other| self.place_of(other))?;
        Ok(Place::voted(seen, &Vec::from_iter(others.into_iter().flatten())))
    }

    fn place_of(&self, Trial { case, attempt }: &Trial) -> Result<Option<Place>, Trouble> {
        let is_same_run =
            |it: &Instrumented| Attempt::new(&it.run, attempt.expected).is_like(attempt);
        let watched = self.watch(case)?.filter(is_same_run);
        Ok(watched.and_then(|watched| Place::of_answer(case, &watched.trace).ok()))
    }
}

fn is_wrong_answer(trial: &Trial) -> bool {
    trial.attempt.verdict == Verdict::WrongAnswer
}

/// Whether `diagnosis` foretells the program's answer to `found` from another board than the one at
/// `place`, and answers alone are weak evidence for it. They are if it is doubtful, or if it empties
/// the board: any bug that loses the later points answers alike.
pub(super) fn belies(place: &Place, diagnosis: &Diagnosis, found: &Counterexample) -> bool {
    let Diagnosis { theory, .. } = diagnosis;
    let Some(expected) = Place::of_theory(theory, &found.case) else { return false };
    let Attempt { expected: right, .. } = found.attempt;
    let empties = matches!(found.attempt.outcome(), Some(Outcome::Score(got)) if got < right)
        && matches!(&expected.symptom, Symptom::Board { cells: Some(it), .. } if it.is_empty());
    (diagnosis.is_doubtful() || empties && theory.parts().count() == 1)
        && is_reproduced(theory, found)
        && place.has_other_marbles_than(&expected)
}

/// Whether a bug of `theory`, if it has any, goes wrong at `place`: on this case if it gives the
/// program's very outcome, or else in the phase in which it always does.
pub(super) fn is_same_bug(place: &Place, theory: &Theory, found: &Counterexample) -> bool {
    if is_reproduced(theory, found) {
        return Place::of_theory(theory, &found.case)
            .is_none_or(|expected| place.is_near(&expected));
    }
    theory.is_empty()
        || theory.parts().any(|bug| {
            let mut usual =
                witnesses().into_iter().filter_map(|case| Place::of_theory(&bug, &case));
            usual.any(|usual| usual.is_of_kind(place))
        })
}

fn is_reproduced(theory: &Theory, found: &Counterexample) -> bool {
    theory.run(&found.case).is_some_and(|outcome| Some(outcome) == found.attempt.outcome())
}
