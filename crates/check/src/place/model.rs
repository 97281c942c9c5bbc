//! The place at which a modelled bug goes wrong, to hold against a program's.

use blizzard_core::Case;
use blizzard_gen::{Outcome, Theory};

use super::game::right_boards;
use super::line::{Course, Line};
use super::{Code, Phase, Place, Symptom};

impl Place {
    /// Where a program with the bugs of `theory` goes wrong on `case`, if it fails it.
    pub(crate) fn of_theory(theory: &Theory, case: &Case) -> Option<Self> {
        let at = |spell, phase, symptom| Self { spell, phase, code: Code::default(), symptom };
        match theory.run(case)? {
            Outcome::Crash => return Some(at(None, None, Symptom::Crash(None))),
            Outcome::Score(score) if score == blizzard_core::solve(case).score() => return None,
            Outcome::Score(_) => {}
        }
        let mut game = theory.play(case.board());
        let mut spells = case.spells().iter().zip(right_boards(case)).zip(1..);
        let wrong = spells.find_map(|((&spell, start), number)| {
            let course = Course::new(&start, spell, case.board().capacity());
            let (mut iced, mut exploded, mut end) = (None, start.clone(), start);
            game.cast_watched(spell, |phase, line, _| {
                end = Line::new(line.iter().copied());
                if phase != blizzard_reference::Phase::Regroup {
                    exploded = end.slid();
                }
                if phase == blizzard_reference::Phase::Slide {
                    iced.get_or_insert_with(|| end.clone());
                }
            });
            let (phase, board) = match iced {
                Some(iced) if iced != course.stages[Course::ICED] => (Phase::Ice, iced),
                _ if exploded != course.stages[course.exploded()] => (Phase::Explode, exploded),
                _ => (end != course.regrouped).then_some((Phase::Regroup, end))?,
            };
            let symptom = Symptom::Board { variable: None, cells: Some(board.to_vec()) };
            Some(at(Some(number), Some(phase), symptom))
        });
        Some(wrong.unwrap_or_else(Self::sum))
    }

    /// Whether both show the board after one phase of one spell, with different marbles.
    pub(crate) fn has_other_marbles_than(&self, other: &Self) -> bool {
        let marbles = |place: &Self| match &place.symptom {
            Symptom::Board { cells: Some(cells), .. } => Some(Line::new(cells.clone()).slid()),
            _ => None,
        };
        (self.spell, self.phase) == (other.spell, other.phase)
            && marbles(self).zip(marbles(other)).is_some_and(|(ours, theirs)| ours != theirs)
    }

    /// Whether both are crashes, or both are in one phase as far as is known.
    pub(crate) fn is_of_kind(&self, other: &Self) -> bool {
        match [self, other].map(|place| matches!(place.symptom, Symptom::Crash(_))) {
            [false, false] => {
                self.phase.zip(other.phase).is_none_or(|(ours, theirs)| ours == theirs)
            }
            [ours, theirs] => ours == theirs,
        }
    }

    /// Whether one bug may show at either. A marble that one program loses as it writes its board,
    /// another loses as it next reads it.
    pub(crate) fn is_near(&self, other: &Self) -> bool {
        let spell = |place: &Self| place.spell.or((place.phase == Some(Phase::Read)).then_some(0));
        let is_just_before = |one: &Self, next: &Self| {
            matches!(one.phase, Some(Phase::Read | Phase::Regroup))
                && matches!(next.phase, Some(Phase::Ice) | None)
                && spell(one).map(|spell| spell + 1) == next.spell
        };
        let phases = [self.phase, other.phase];
        let is_apart = phases.contains(&Some(Phase::Ice)) && phases.contains(&Some(Phase::Regroup));
        match spell(self).zip(spell(other)) {
            Some((ours, theirs)) => {
                ours == theirs && !is_apart
                    || is_just_before(self, other)
                    || is_just_before(other, self)
            }
            None => self.is_of_kind(other),
        }
    }
}
