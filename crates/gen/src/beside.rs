//! What can stand beside the right game.

use crate::{Mistake, MistakenGame};

/// A wrong game to hold against the right one: what a check finds, and a picture draws.
#[derive(Clone, Debug)]
pub enum Beside {
    /// The right game stands alone.
    Nothing,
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
    pub after: Stage,
    /// The cells from 1 on, with 0 for a gap. A wrong program may hold any number.
    pub line: Vec<i64>,
}

/// A part of the game after which a program comes to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Reading the input.
    Read,
    /// The ice, with or without its slide.
    Ice,
    /// Every wave and slide of a spell.
    Explode,
    /// The regrouping.
    Regroup,
}

impl From<Option<&'static Mistake>> for Beside {
    fn from(mistake: Option<&'static Mistake>) -> Self {
        mistake.map_or(Self::Nothing, Self::Mistake)
    }
}
