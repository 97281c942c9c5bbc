//! Ways to be wrong, each a small deviation in one simulator.

mod catalogue;
mod mistake;
mod rules;
mod simulator;
mod theory;

use std::fmt;

pub(crate) use catalogue::all;
pub use mistake::{Boundary, Misreading, Mistake};
pub(crate) use rules::Rules;
pub(crate) use simulator::Simulator;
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
pub(crate) struct BugModel {
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
    pub(crate) rules: Rules,
}

/// What a model is for, and what a learner is told of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// A [`Mistake`], and in how many of the real programs studied it or a form of it was seen.
    Mistake {
        programs: u8,
        explanation: &'static str,
        hint: &'static str,
    },
    /// The mistake of this name in another form. A program that has it is close to the mistake.
    FormOf(&'static str),
    /// A [`Boundary`], mishandled.
    Boundary,
    Misreading(Misreading),
    /// It competes in a diagnosis, so that an unrelated bug is not given the nearest name.
    Unnamed,
}

impl BugModel {
    /// The name of the mistake or misreading that it is a form of, or else its own.
    pub(crate) fn family(&self) -> &'static str {
        match self.kind {
            Kind::FormOf(mistake) => mistake,
            Kind::Misreading(misreading) => misreading.id,
            _ => self.name,
        }
    }
}

/// The model with this name.
pub(crate) fn named(name: &str) -> &'static BugModel {
    let found = all().iter().find(|model| model.name == name);
    found.unwrap_or_else(|| panic!("no model is named {name}"))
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
        let names: std::collections::HashSet<_> = all().iter().map(|fault| fault.name).collect();
        assert_eq!(names.len(), all().len());
    }
}
