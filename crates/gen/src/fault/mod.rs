//! Ways to be wrong, each a small deviation in one simulator.

mod catalogue;
mod mistake;
mod phase;
mod rules;
mod simulator;
mod theory;

use std::fmt;

pub use catalogue::all;
pub use mistake::{Boundary, Misreading, Mistake};
pub use phase::Phase;
pub(crate) use rules::Rules;
pub(crate) use simulator::{Blast, Simulator};
pub use theory::{MistakenGame, Theory};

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

/// One entry of the catalogue: a solution that is wrong in one way.
#[derive(Clone, Copy, Debug)]
pub struct BugModel {
    /// In kebab case.
    pub name: &'static str,
    /// What it is for.
    pub kind: Kind,
    pub(crate) rules: Rules,
}

/// What a model is for, and what a learner is told of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A [`Mistake`].
    Mistake {
        /// In how many of the real programs studied it or a form of it was seen.
        programs: u8,
    },
    /// The mistake of this name in another form. A program that has it is close to the mistake.
    FormOf(&'static str),
    /// A [`Boundary`], mishandled.
    Boundary,
    /// A misreading of the statement.
    Misreading(Misreading),
    /// It competes in a diagnosis, so that an unrelated bug is not given the nearest name.
    Unnamed,
}

impl BugModel {
    /// Whether a learner is told of it.
    pub fn is_named(&self) -> bool {
        !matches!(self.kind, Kind::Boundary | Kind::Unnamed)
    }

    /// The name of the mistake or misreading that it is a form of, or else its own.
    pub fn family(&self) -> &'static str {
        match self.kind {
            Kind::FormOf(mistake) => mistake,
            Kind::Misreading(misreading) => misreading.id,
            _ => self.name,
        }
    }
}

/// The model with this name, which must exist.
pub fn named(name: &str) -> &'static BugModel {
    let found = all().iter().find(|model| model.name == name);
    found.unwrap_or_else(|| panic!("no model is named {name}"))
}

#[cfg(test)]
mod tests {
    use blizzard_core::{Board, Case, Direction, Spell};

    use super::*;
    use crate::Mix;
    use crate::draft::CaseDraft;

    #[test]
    fn without_a_fault_the_simulator_follows_the_reference() {
        for index in 0..300 {
            let case = Mix::Engines.case(1, index);
            let answer = blizzard_reference::answer(&case);
            assert_eq!(Rules::RIGHT.run(&case), Outcome::Score(answer), "{case}");
        }
    }

    /// The public models have theirs in `tests/mistakes.rs`.
    #[test]
    fn each_form_seen_in_a_real_program_gives_its_known_wrong_answer() {
        let emptied = "5; 122212211211221112; 3,2 1,1 3,1 2,1 1,1 4,1 4,1 2,2";
        for (name, case, right, wrong) in [
            ("emptying-wave-undone", emptied, 24, Outcome::Score(28)),
            ("last-group-copied", "5; 211331122111232; 3,1 2,1 1,2", 5, Outcome::Score(0)),
            ("last-triple-split", "5; 12121222; 3,1 1,1 1,1 2,2", 5, Outcome::Score(0)),
            ("last-group-in-company-hangs", "5; 1222121112211122212; 4,2", 20, Outcome::Crash),
        ] {
            let case = CaseDraft::parse(case).unwrap().case().unwrap();
            assert_eq!(blizzard_reference::answer(&case), right, "{name}");
            assert_eq!(named(name).rules.run(&case), wrong, "{name}");
        }
    }

    #[test]
    fn every_wrong_table_and_spiral_is_modelled() {
        let count = |id| all().iter().filter(|model| model.family() == id).count();
        assert_eq!((count("ice-directions"), count("spiral-direction")), (23, 7));
    }

    /// Left, up, right, down is the right spiral upside down.
    #[test]
    fn a_clockwise_spiral_plays_the_game_of_the_flipped_board() {
        for case in (0..200).map(|index| Mix::Small.case(1, index)) {
            let rows: Vec<_> = case.board().rows().collect();
            let flipped = rows.into_iter().rev().flatten().copied().collect();
            let flip = |&spell: &Spell| match spell.direction {
                Direction::Up => Spell { direction: Direction::Down, ..spell },
                Direction::Down => Spell { direction: Direction::Up, ..spell },
                _ => spell,
            };
            let board = Board::from_rows(case.board().size(), flipped).unwrap();
            let flipped = Case::new(board, case.spells().iter().map(flip).collect()).unwrap();
            let answer = Outcome::Score(blizzard_reference::answer(&flipped));
            assert_eq!(named("spiral-direction-3142").rules.run(&case), answer);
        }
    }

    #[test]
    fn an_outcome_reads_as_the_answer_or_a_crash() {
        assert_eq!(format!("{:>3} {:>6}", Outcome::Score(12), Outcome::Crash), " 12  crash");
    }

    #[test]
    fn names_are_unique() {
        let names: std::collections::HashSet<_> = all().iter().map(|fault| fault.name).collect();
        assert_eq!(names.len(), all().len());
    }
}
