//! One place from those of several failures.
//!
//! On the smallest failing input a loop goes round once and different boards look alike, so that is
//! where the matcher is most easily misled. A bug shows in the same code on a fuller board; a
//! coincidence does not.

use super::{Code, Phase, Place, Symptom, Unplaced};

/// It takes so many other failures, and none against, to add to what was seen.
const TO_ADD: usize = 2;
/// And so many to speak where nothing was seen, or against it.
const TO_REPLACE: usize = 3;

impl Place {
    /// What was `seen` on the counterexample, less what `others` outvote, and with what they agree on.
    pub(crate) fn voted(seen: Result<Self, Unplaced>, others: &[Self]) -> Result<Self, Unplaced> {
        let phases = || others.iter().map(|other| other.phase);
        let seen = seen.and_then(|place| {
            // One slide serves two phases, and a gap that it leaves may show only in the second.
            let is_same_fault = |other: &Self| {
                other.code.line.is_some() && other.code == place.code
                    || (place.phase, other.phase) == (Some(Phase::Ice), Some(Phase::Explode))
            };
            let votes =
                others.iter().map(|it| if is_same_fault(it) { place.phase } else { it.phase });
            if is_outvoted(place.phase, votes) { Err(Unplaced::Unclear) } else { Ok(place) }
        });
        let mut place = seen.or_else(|why| {
            let phase =
                unanimous(phases(), TO_REPLACE).filter(|&it| it != Phase::Score).ok_or(why)?;
            let symptom = Symptom::Elsewhere(phases().flatten().count());
            Ok(Self { spell: None, phase: Some(phase), code: Code::default(), symptom })
        })?;

        if let (None, Symptom::Board { cells, .. }) = (place.phase, &mut place.symptom) {
            let is_in_spell = |phase: &Phase| (Phase::Ice..=Phase::Regroup).contains(phase);
            place.phase = unanimous(phases(), TO_ADD).filter(is_in_spell);
            // They are the cells after the whole spell.
            cells.take_if(|_| matches!(place.phase, Some(Phase::Ice | Phase::Explode)));
        }
        let in_phase = others.iter().filter(|other| other.phase == place.phase);
        place.code = place.code.voted(&Vec::from_iter(in_phase.map(|other| &other.code)));
        Ok(place)
    }
}

impl Code {
    fn voted(mut self, others: &[&Self]) -> Self {
        let functions = || others.iter().map(|other| other.function.clone());
        let lines = Vec::from_iter(others.iter().filter_map(|other| other.line));
        if is_outvoted(self.function.clone(), functions()) {
            self = Self::default();
        } else if self.line.is_some_and(|line| !lines.is_empty() && !lines.contains(&line)) {
            // One bug may show at several lines of its function, so a single voice is enough.
            self.line = None;
        }
        let with_lines = others.iter().map(|&other| other.line.and(Some(other)));
        match unanimous(with_lines, TO_ADD) {
            Some(agreed) if self.line.is_none() => agreed.clone(),
            _ => Self { function: self.function.or(unanimous(functions(), TO_ADD)), ..self },
        }
    }
}

/// Whether `ours` and the `votes` for it are no more than those against.
fn is_outvoted<T: PartialEq>(ours: Option<T>, votes: impl Iterator<Item = Option<T>>) -> bool {
    let Some(ours) = ours else { return false };
    let (ayes, noes): (Vec<T>, Vec<T>) = votes.flatten().partition(|vote| *vote == ours);
    ayes.len() < noes.len()
}

/// The vote of all who cast one, if they are a `quorum`.
fn unanimous<T: PartialEq>(votes: impl Iterator<Item = Option<T>>, quorum: usize) -> Option<T> {
    let mut votes: Vec<T> = votes.flatten().collect();
    let vote = votes.pop()?;
    (votes.len() + 1 >= quorum && votes.iter().all(|other| *other == vote)).then_some(vote)
}

#[cfg(test)]
mod tests {
    use super::Phase::*;
    use super::*;

    fn at(phase: Phase, function: &str, line: usize) -> Place {
        let function = Some(function.to_owned()).filter(|name| !name.is_empty());
        let code = Code { function, line: Some(line).filter(|&line| line > 0), last_line: 0 };
        let symptom = Symptom::Board { variable: None, cells: None };
        Place { spell: Some(1), phase: Some(phase), code, symptom }
    }

    #[test]
    fn a_field_stands_while_it_has_the_majority() {
        let (ours, burst) = (at(Explode, "pop", 3), at(Explode, "burst", 9));
        for (others, expected) in [
            (vec![], Ok(ours.clone())),
            (vec![at(Explode, "", 0)], Ok(ours.clone())),
            (vec![burst.clone(), ours.clone()], Ok(ours.clone())),
            (vec![at(Ice, "pop", 3)], Ok(ours.clone())),
            (vec![at(Explode, "pop", 5)], Ok(at(Explode, "pop", 0))),
            (vec![burst], Ok(at(Explode, "", 0))),
            (vec![at(Ice, "slide", 20)], Err(Unplaced::Unclear)),
        ] {
            assert_eq!(Place::voted(Ok(ours.clone()), &others), expected, "{others:?}");
        }
    }

    #[test]
    fn what_is_missing_comes_only_from_several_that_agree() {
        let (bare, pop) = (at(Explode, "", 0), at(Explode, "pop", 3));
        let voted = |others: &[Place]| Place::voted(Ok(bare.clone()), others).unwrap();
        assert_eq!(voted(&[pop.clone(), bare.clone(), pop.clone()]), pop);
        assert_eq!(voted(&[pop.clone(), at(Explode, "pop", 5)]), at(Explode, "pop", 0));
        assert_eq!(voted(&[pop.clone(), bare.clone()]), bare);
        assert_eq!(voted(&[pop.clone(), pop, at(Explode, "burst", 9)]), bare);
    }

    #[test]
    fn three_that_agree_give_a_place_but_no_spell() {
        let others = vec![at(Regroup, "change", 7); 3];
        let expected = Place { spell: None, symptom: Symptom::Elsewhere(3), ..others[0].clone() };
        assert_eq!(Place::voted(Ok(at(Read, "", 0)), &others), Ok(expected.clone()));
        assert_eq!(Place::voted(Err(Unplaced::NoBoard), &others), Ok(expected));
        assert_eq!(Place::voted(Err(Unplaced::NoBoard), &others[..2]), Err(Unplaced::NoBoard));
    }
}
