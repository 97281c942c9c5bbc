//! A whole input, and the reasons why some numbers make none.

use std::fmt;

use crate::limits::{MAX_SIZE, MAX_SPELLS, MIN_SIZE};
use crate::{Board, Spell};

/// A board and spells that stay on it.
///
/// Its text is read with [`str::parse`] or [`Case::parse_official`], and written with `Display`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    board: Board,
    spells: Vec<Spell>,
}

impl Case {
    /// The case that casts `spells` on `board`.
    #[inline]
    pub fn new(board: Board, spells: Vec<Spell>) -> Result<Self, CaseError> {
        Self::check_spell_count(spells.len())?;
        spells.iter().try_for_each(|spell| check_distance(spell.distance, board.size()))?;
        Ok(Self { board, spells })
    }

    /// Checks that a case can have this M.
    pub fn check_spell_count(count: usize) -> Result<(), CaseError> {
        if count <= MAX_SPELLS { Ok(()) } else { Err(CaseError::TooManySpells(count)) }
    }

    /// The board before the first spell.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The spells in the order of casting.
    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }
}

pub(crate) fn check_distance(distance: usize, size: usize) -> Result<(), CaseError> {
    if (1..=size / 2).contains(&distance) {
        Ok(())
    } else {
        Err(CaseError::Distance { distance, size })
    }
}

/// Why the rules give some numbers no meaning, or this library cannot hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseError {
    /// N is below [`MIN_SIZE`] or above [`MAX_SIZE`].
    SizeOutOfRange(usize),
    /// N is even.
    EvenSize(usize),
    /// M is above [`MAX_SPELLS`].
    TooManySpells(usize),
    /// A grid does not have N² cells.
    CellCount {
        /// N.
        size: usize,
        /// How many cells were given.
        found: usize,
    },
    /// A line has more than N² − 1 cells.
    LineTooLong {
        /// N.
        size: usize,
        /// How many cells were given.
        found: usize,
    },
    /// A cell holds more than 3.
    Colour(usize),
    /// The centre is not 0.
    MarbleOnShark,
    /// `d` is not 1 to 4.
    Direction(usize),
    /// `s` is 0 or reaches past the edge.
    Distance {
        /// `s`.
        distance: usize,
        /// N.
        size: usize,
    },
}

impl fmt::Display for CaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeOutOfRange(size) => {
                write!(f, "N is {size}, but must be from {MIN_SIZE} to {MAX_SIZE}")
            }
            Self::EvenSize(size) => write!(f, "N is {size}, but must be odd"),
            Self::TooManySpells(count) => {
                write!(f, "M is {count}, but must be at most {MAX_SPELLS}")
            }
            Self::CellCount { size, found } => {
                write!(f, "{found} cells do not make a {size}×{size} grid")
            }
            Self::LineTooLong { size, found } => {
                write!(f, "a line of {found} cells does not fit a {size}×{size} board")
            }
            Self::Colour(value) => {
                write!(f, "colour {value} does not exist: a cell holds 0 (empty), 1, 2 or 3")
            }
            Self::MarbleOnShark => write!(f, "a marble is on the shark: the centre must be 0"),
            Self::Direction(code) => {
                write!(f, "d is {code}, but must be 1 (up), 2 (down), 3 (left) or 4 (right)")
            }
            Self::Distance { distance, size } => {
                write!(f, "s is {distance}, but must be from 1 to {} when N is {size}", size / 2)
            }
        }
    }
}

impl std::error::Error for CaseError {}
