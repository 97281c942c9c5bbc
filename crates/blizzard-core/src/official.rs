//! The guarantees that the problem makes about its inputs.

use std::fmt;

use crate::Case;
use crate::limits::{EXPLODING_GROUP, OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};

/// How a meaningful case breaks the problem's guarantees, and so is not fair as a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unofficial {
    /// N is above [`OFFICIAL_MAX_SIZE`].
    Size(usize),
    /// M is 0 or above [`OFFICIAL_MAX_SPELLS`].
    SpellCount(usize),
    /// An empty cell comes before a marble.
    Gap {
        /// The number of the first such cell.
        cell: usize,
    },
    /// A group is long enough to explode before any spell.
    LongGroup {
        /// The number of the group's first cell.
        cell: usize,
        /// How many marbles it has.
        length: usize,
    },
}

impl Case {
    /// Checks the official limits: N ≤ 49, 1 ≤ M ≤ 100, no gap and no group of four.
    pub fn check_official(&self) -> Result<(), Unofficial> {
        if self.board().size() > OFFICIAL_MAX_SIZE {
            return Err(Unofficial::Size(self.board().size()));
        }
        if !(1..=OFFICIAL_MAX_SPELLS).contains(&self.spells().len()) {
            return Err(Unofficial::SpellCount(self.spells().len()));
        }
        let mut cell = 1;
        for group in self.board().marbles().chunk_by(|a, b| a == b) {
            if group[0] == 0 {
                return Err(Unofficial::Gap { cell });
            }
            if group.len() >= EXPLODING_GROUP {
                return Err(Unofficial::LongGroup { cell, length: group.len() });
            }
            cell += group.len();
        }
        Ok(())
    }
}

impl fmt::Display for Unofficial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(size) => {
                write!(f, "N is {size}, but officially at most {OFFICIAL_MAX_SIZE}")
            }
            Self::SpellCount(count) => {
                write!(f, "M is {count}, but officially from 1 to {OFFICIAL_MAX_SPELLS}")
            }
            Self::Gap { cell } => write!(
                f,
                "cell {cell} is empty and marbles follow it, but officially there are no gaps"
            ),
            Self::LongGroup { cell, length } => write!(
                f,
                "a group of {length} starts at cell {cell}, but officially no group has more than 3"
            ),
        }
    }
}

impl std::error::Error for Unofficial {}
