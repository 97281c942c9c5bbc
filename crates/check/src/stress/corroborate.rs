//! Holding a place against the other evidence: the program's other failures, and its diagnosis.
//!
//! On the smallest failing input a loop goes round once and different boards look alike, so that is
//! where the matcher is most easily misled. A bug shows in the same code on a fuller board; a
//! coincidence does not.

use std::cmp::Reverse;

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, Theory, witnesses};

use super::search::Trial;
use super::{Counterexample, Tester};
use crate::place::{Code, Place, Symptom, Unplaced};
use crate::{Attempt, Instrumented, Trouble, Verdict, sweep};

/// How many other failures are watched.
const SECOND_OPINIONS: usize = 4;

impl Tester<'_> {
    /// `place`, which was seen on `case`, without what the other failures among `trials` deny.
    pub(super) fn corroborate(
        &self,
        place: Place,
        case: &Case,
        trials: &[Trial],
    ) -> Result<Result<Place, Unplaced>, Trouble> {
        if !matches!(place.symptom, Symptom::Board { variable: Some(_), .. } | Symptom::Sum) {
            return Ok(Ok(place));
        }
        // A longer game may reach a second bug first.
        let is_alike = |other: &&Trial| {
            other.attempt.verdict == Verdict::WrongAnswer
                && other.case != *case
                && other.case.spells().len() <= case.spells().len()
        };
        let mut others: Vec<_> = trials.iter().filter(is_alike).collect();
        others.sort_by_key(|other| Reverse(other.case.board().marbles().len()));
        others.truncate(SECOND_OPINIONS);
        let others = sweep::map_while(&others, || true, |other| self.place_of(other))?;
        Ok(agreed(place, &Vec::from_iter(others.into_iter().flatten())))
    }

    fn place_of(&self, Trial { case, attempt }: &Trial) -> Result<Option<Place>, Trouble> {
        let is_same_run =
            |it: &Instrumented| Attempt::new(&it.run, attempt.expected).is_like(attempt);
        let watched = self.watch(case)?.filter(is_same_run);
        Ok(watched.and_then(|watched| Place::of_answer(case, &watched.trace).ok()))
    }
}

/// Each field of `place` stands unless `others` have that field, and none has it alike.
fn agreed(mut place: Place, others: &[Place]) -> Result<Place, Unplaced> {
    fn is_denied<T: PartialEq>(ours: Option<T>, theirs: impl Iterator<Item = Option<T>>) -> bool {
        let theirs: Vec<_> = theirs.flatten().collect();
        ours.is_some_and(|ours| !theirs.is_empty() && !theirs.contains(&ours))
    }
    let in_phase = || others.iter().filter(|other| other.phase == place.phase).map(|it| &it.code);
    // One slide may serve two phases.
    let is_same_code = place.code.line.is_some() && others.iter().any(|it| it.code == place.code);
    if is_denied(place.phase, others.iter().map(|other| other.phase)) && !is_same_code {
        return Err(Unplaced::Unclear);
    }
    if is_denied(place.code.function.as_ref(), in_phase().map(|code| code.function.as_ref())) {
        place.code = Code::default();
    } else if is_denied(place.code.line, in_phase().map(|code| code.line)) {
        place.code.line = None;
    }
    Ok(place)
}

/// Whether `diagnosis` foretells the program's answer to `found` from another board than the one at
/// `place`, and answers alone are weak evidence for it. They are if it is doubtful, or if it empties
/// the board: any bug that loses the later points answers alike.
pub(super) fn belies(place: &Place, diagnosis: &Diagnosis, found: &Counterexample) -> bool {
    let Diagnosis { theory, .. } = diagnosis;
    let Some(expected) = Place::of_theory(theory, &found.case) else { return false };
    let empties =
        matches!(&expected.symptom, Symptom::Board { cells: Some(it), .. } if it.is_empty());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::Phase::{self, *};

    fn at(phase: Phase, function: Option<&str>, line: Option<usize>) -> Place {
        let mut code = Code::default();
        (code.function, code.line) = (function.map(str::to_owned), line);
        let symptom = Symptom::Board { variable: None, cells: None };
        Place { spell: Some(1), phase: Some(phase), code, symptom }
    }

    #[test]
    fn a_field_stands_unless_all_that_have_it_differ() {
        let ours = at(Explode, Some("pop"), Some(3));
        let elsewhere = at(Explode, Some("burst"), Some(9));
        for (others, expected) in [
            (vec![], Ok(ours.clone())),
            (vec![at(Explode, None, None)], Ok(ours.clone())),
            (vec![elsewhere.clone(), ours.clone()], Ok(ours.clone())),
            (vec![at(Ice, Some("pop"), Some(3))], Ok(ours.clone())),
            (vec![at(Explode, Some("pop"), Some(5))], Ok(at(Explode, Some("pop"), None))),
            (vec![elsewhere], Ok(at(Explode, None, None))),
            (vec![at(Ice, Some("slide"), Some(20))], Err(Unplaced::Unclear)),
        ] {
            assert_eq!(agreed(ours.clone(), &others), expected, "{others:?}");
        }
    }
}
