//! A case played one spell at a time.

use std::{fmt, slice};

use super::state::State;
use super::{Backend, Tally};
use crate::{Board, Case, Spell};

/// A case in play, whose board can be seen after any spell. [`Backend::play`] starts one.
///
/// ```
/// use blizzard_core::{Backend, Case};
///
/// let case: Case = "3 1\n0 0 0\n3 0 3\n3 1 2\n2 1\n".parse()?;
/// let mut game = Backend::auto().play(&case);
/// assert_eq!(game.board().marbles(), [3, 3, 1, 2, 3]);
/// while game.cast_next().is_some() {}
/// assert_eq!(game.board().marbles(), [2, 3, 1, 2, 1, 3]);
/// # Ok::<(), blizzard_core::ParseError>(())
/// ```
pub struct Game<'a> {
    backend: Backend,
    state: State,
    size: usize,
    spells: slice::Iter<'a, Spell>,
}

impl<'a> Game<'a> {
    pub(super) fn new(backend: Backend, case: &'a Case) -> Self {
        let board = case.board();
        let state = backend.start(board);
        Self { backend, state, size: board.size(), spells: case.spells().iter() }
    }

    /// Casts the next spell and returns it, or returns `None` when all have been cast.
    pub fn cast_next(&mut self) -> Option<Spell> {
        let spell = *self.spells.next()?;
        self.backend.cast_in_full(&mut self.state, &[spell]);
        Some(spell)
    }

    /// The board as the spells so far have left it.
    pub fn board(&self) -> Board {
        Board::from_line(self.size, &self.marbles()).expect("the line fits its own board")
    }

    /// The [marbles](Board::marbles) of that board, at a cost that does not grow with its empty cells.
    pub fn marbles(&self) -> Vec<u8> {
        self.state.cells()
    }

    /// What has exploded so far.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("backend", &self.backend.name())
            .field("spells_left", &self.spells.len())
            .field("tally", &self.tally())
            .finish_non_exhaustive()
    }
}
