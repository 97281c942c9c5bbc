//! Partial credit: the subtasks, their points, and what a program earns.
//!
//! Limits on N and M cannot tell a missed corner from a missing rule: the smallest board has every
//! corner, and a game of one spell needs no regrouping. So a subtask guarantees that some corners
//! never come up in the *game*, while its tests still need every rule.
//!
//! Subtask 1 keeps every corner out, and 2 and 3 each let one kind in. In subtask 4 the end of the
//! line is always pushed off the board, which forgives a program that regroups that end wrongly.

use blizzard_core::Case;
use blizzard_messages::{Message, message};

use crate::fault::Rules;
use crate::situation::Trace;
use crate::suite::Test;
use Guarantee::*;

/// The inputs whose games keep some guarantees. Passing every test among them earns its points.
///
/// Each overlap of two subtasks is an earlier one, so a judge can keep a test in its
/// [first](Self::first_for) subtask alone, and make the others [depend](Self::narrower) on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtask {
    /// From 1.
    pub number: usize,
    /// Out of 100.
    pub points: u8,
    /// The id of the message that states the guarantees.
    words: &'static str,
    guarantees: &'static [Guarantee],
}

/// Something that is so in every spell. The exported input validator checks each one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Guarantee {
    SmallBoard,
    NeverShrinks,
    TwoRemain,
    TopRowEmpty,
    OneAtATime,
    EndsStay,
    AlwaysOverflows,
}

impl Subtask {
    /// From the plainest games to the whole problem.
    pub const ALL: [Self; 5] =
        [Self::PLAIN, Self::SHRINKING, Self::ANY_EXPLOSIONS, Self::OVERFLOWING, Self::WHOLE];

    pub(crate) const PLAIN: Self = Self {
        number: 1,
        points: 30,
        words: "subtask-plain",
        guarantees: &[SmallBoard, TwoRemain, TopRowEmpty, NeverShrinks, OneAtATime, EndsStay],
    };
    pub(crate) const SHRINKING: Self = Self {
        number: 2,
        points: 15,
        words: "subtask-shrinking",
        guarantees: &[SmallBoard, TwoRemain, TopRowEmpty, OneAtATime, EndsStay],
    };
    pub(crate) const ANY_EXPLOSIONS: Self = Self {
        number: 3,
        points: 15,
        words: "subtask-any-explosions",
        guarantees: &[SmallBoard, TwoRemain, TopRowEmpty, NeverShrinks],
    };
    pub(crate) const OVERFLOWING: Self = Self {
        number: 4,
        points: 20,
        words: "subtask-overflowing",
        guarantees: &[SmallBoard, OneAtATime, AlwaysOverflows],
    };
    pub(crate) const WHOLE: Self =
        Self { number: 5, points: 20, words: "subtask-whole", guarantees: &[] };

    /// The first subtask that admits `case`.
    pub fn first_for(case: &Case) -> Self {
        Self::ALL.into_iter().find(|subtask| subtask.admits(case)).unwrap_or(Self::WHOLE)
    }

    /// Whether the game of `case` keeps its guarantees.
    pub fn admits(self, case: &Case) -> bool {
        self.guarantees.is_empty() || Trace::all_spells(case, |spell| self.allows(spell))
    }

    pub(crate) fn allows(self, spell: &Trace) -> bool {
        self.guarantees.iter().all(|guarantee| guarantee.holds(spell))
    }

    /// The other subtasks whose inputs all belong to this one too.
    pub fn narrower(self) -> impl Iterator<Item = Self> {
        let keeps_ours = move |it: Self| self.guarantees.iter().all(|g| it.guarantees.contains(g));
        Self::ALL.into_iter().filter(move |&other| other != self && keeps_ours(other))
    }

    /// What it guarantees, in the words of the statement.
    pub fn guarantee(self) -> Message {
        message!(self.words)
    }

    /// What it guarantees, as arguments for the exported input validator.
    pub fn validator_flags(self) -> impl Iterator<Item = &'static str> {
        self.guarantees.iter().map(|guarantee| guarantee.flag())
    }

    /// Tells which of `tests` a program must pass to earn its points.
    ///
    /// If those that it admits do not [need every rule](Self::needs_every_rule), they prove too
    /// little, and every test is needed.
    pub fn needs(self, tests: &[Test]) -> impl Fn(&Test) -> bool + use<> {
        let is_telling = self.needs_every_rule(tests.iter().map(Test::case));
        move |test| !is_telling || self.admits(test.case())
    }

    /// Whether the `cases` that it admits fail a program without regrouping, and one without
    /// chains. They then fail one without ice too, which always prints 0.
    pub fn needs_every_rule<'a>(self, cases: impl IntoIterator<Item = &'a Case>) -> bool {
        let mut passing = vec![
            Rules { regroup: |_| {}, ..Rules::RIGHT },
            Rules { spares: |game, _| game.waves > 0, ..Rules::RIGHT },
        ];
        cases.into_iter().filter(|case| self.admits(case)).any(|case| {
            passing.retain(|rules| !rules.is_caught_by(case));
            passing.is_empty()
        })
    }
}

impl Guarantee {
    fn holds(self, spell: &Trace) -> bool {
        match self {
            SmallBoard => spell.size() <= 9,
            NeverShrinks => spell.game.line.len() >= spell.start.len(),
            TwoRemain => spell.settled() >= 2,
            TopRowEmpty => spell.start.len().max(spell.made) + spell.size() <= spell.game.capacity,
            OneAtATime => spell.game.blasts.len() == spell.game.waves,
            EndsStay => !spell.any_blast(|blast| blast.before == 0 || blast.after == 0),
            AlwaysOverflows => spell.lost() > 0,
        }
    }

    fn flag(self) -> &'static str {
        match self {
            SmallBoard => "--small-board",
            NeverShrinks => "--never-shrinks",
            TwoRemain => "--two-remain",
            TopRowEmpty => "--top-row-empty",
            OneAtATime => "--one-at-a-time",
            EndsStay => "--ends-stay",
            AlwaysOverflows => "--always-overflows",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Misreading, fault, suite};

    #[test]
    fn a_misreading_or_a_missing_rule_earns_nothing() {
        let tests = suite::builtin();
        let misreadings =
            fault::all().iter().filter(|model| Misreading::all().any(|it| it.id == model.family()));
        let missing = [
            ("no regrouping", Rules { regroup: |_| {}, ..Rules::RIGHT }),
            ("no ice", Rules { ice: |_, _| {}, ..Rules::RIGHT }),
        ];
        for (name, rules) in misreadings.map(|model| (model.name, model.rules)).chain(missing) {
            for subtask in Subtask::ALL {
                let mut cases = tests.iter().map(Test::case).filter(|case| subtask.admits(case));
                assert!(cases.any(|case| rules.is_caught_by(case)), "{name} earns {subtask:?}");
            }
        }
    }
}
