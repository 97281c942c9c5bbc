//! What can stand beside the right game.

use crate::{Mistake, MistakenGame, Phase};

/// A wrong game to hold against the right one: what a check finds, and a picture draws.
#[derive(Clone, Debug)]
pub enum WrongGame {
    /// The right game stands alone.
    None,
    /// A known mistake.
    Mistake(&'static Mistake),
    /// A model without a name that answers as the learner's program does, before its first spell.
    Model(MistakenGame),
    /// The first wrong board that the learner's program was seen to hold.
    Program(OwnBoard),
}

/// A program's board at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnBoard {
    /// Counted from 1. The board as read belongs to spell 1.
    pub spell: usize,
    /// What the program has just finished.
    pub after: Phase,
    /// The cells from 1 on, with 0 for a gap. A wrong program may hold any number.
    pub line: Vec<i64>,
}

impl From<Option<&'static Mistake>> for WrongGame {
    fn from(mistake: Option<&'static Mistake>) -> Self {
        mistake.map_or(Self::None, Self::Mistake)
    }
}
