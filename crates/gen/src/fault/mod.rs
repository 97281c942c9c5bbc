//! Ways to be wrong, each a small deviation in one simulator.
//!
//! A [`Mistake`] has a name and can be explained to a learner. A [`Boundary`] is an edge that a test
//! set must bring to the answer. A variant is any other [`Fault`].

mod boundaries;
mod mistakes;
mod simulator;
mod variants;

use std::fmt;

use blizzard_core::Spell;
use blizzard_reference::Phase;

pub use boundaries::Boundary;
pub use mistakes::Mistake;
pub(crate) use simulator::{Rules, Simulator};

/// What a model makes of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It prints this answer.
    Score(u64),
    /// It prints none.
    Crash,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Crash => f.pad("crash"),
        }
    }
}

/// A game as a program with a [`Mistake`] plays it, a spell at a time.
#[derive(Clone, Debug)]
pub struct MistakenGame {
    rules: Rules,
    game: Simulator,
}

impl MistakenGame {
    /// Casts `spell`, and shows `watch` each phase that ends, the line and the score so far.
    ///
    /// The line runs from cell 1, with 0 for a hole, and may be longer than the board. Once the program
    /// has crashed, nothing more is shown.
    pub fn cast_watched(&mut self, spell: Spell, mut watch: impl FnMut(Phase, &[u8], u64)) {
        if !self.game.crashed {
            self.game.cast(&self.rules, spell, |phase, game| watch(phase, &game.line, game.score));
        }
    }
}

/// A mistake, a boundary or a variant.
#[derive(Clone, Copy)]
pub(crate) struct Fault {
    pub(crate) name: &'static str,
    pub(crate) rules: &'static Rules,
    pub(crate) meaning: Meaning,
}

/// What a learner is told of a fault.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meaning {
    /// It is this mistake, or a form of it.
    Mistake(&'static Mistake),
    Misreading(&'static str),
    Nothing,
}

/// Every fault, the mistakes first.
pub(crate) fn all() -> impl Iterator<Item = Fault> {
    let mistakes = Mistake::all().iter().map(|mistake| Fault {
        name: mistake.name(),
        rules: &mistake.rules,
        meaning: Meaning::Mistake(mistake),
    });
    let boundaries = Boundary::all().iter().map(|boundary| Fault {
        name: boundary.name(),
        rules: &boundary.mishandled,
        meaning: Meaning::Nothing,
    });
    mistakes.chain(boundaries).chain(variants::all())
}

/// The fault that a recipe names.
pub(crate) fn named(name: &str) -> &'static Rules {
    let found = all().find(|fault| fault.name == name);
    found.unwrap_or_else(|| panic!("no fault is named {name}")).rules
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mix;

    #[test]
    fn without_a_fault_the_simulator_follows_the_reference() {
        for index in 0..300 {
            let case = Mix::Engines.case(1, index);
            let answer = blizzard_reference::answer(&case);
            assert_eq!(Rules::RIGHT.run(&case), Outcome::Score(answer), "{case}");
        }
    }

    #[test]
    fn an_outcome_reads_as_the_answer_or_a_crash() {
        assert_eq!(format!("{:>3} {:>6}", Outcome::Score(12), Outcome::Crash), " 12  crash");
    }

    #[test]
    fn names_are_unique() {
        let names: std::collections::HashSet<_> = all().map(|fault| fault.name).collect();
        assert_eq!(names.len(), all().count());
    }
}
