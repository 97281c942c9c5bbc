//! The state of a game, and the steps of a spell in order.

use std::mem;

use super::holes::Holes;
use super::kernel::Kernel;
use super::line::{EMPTY, End, FIRST, Line};
use super::memory::Memory;
use super::regroup::regroup;
use super::{Tally, chain, ice, ragged};
use crate::limits::MAX_COLOUR;
use crate::{Board, Spell};

/// A game between two spells.
pub(super) struct State {
    memory: Memory,
    end: End,
    capacity: usize,
    /// True only before the first spell, on a board with a gap or a long group.
    is_ragged: bool,
    pub(super) tally: Tally,
}

/// A spell needed marbles that an earlier one did not compute. The state is then void.
#[derive(Debug)]
pub(super) struct Shortfall;

/// What a [`State`] can go back to, once it has cast a spell. Its size is that of the line, not of the board.
pub(super) struct Checkpoint {
    marbles: Vec<u8>,
    tally: Tally,
}

impl State {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let mut memory = Memory::for_board(board);
        let line = Line::of_board(memory.line_mut(), board);
        let (end, is_ragged) = (line.end, ragged::is_ragged(&line));
        Self { memory, end, capacity: board.capacity(), is_ragged, tally: Tally::default() }
    }

    /// Casts `spells`. After each, computes only as many marbles as its entry in `wanted` asks for.
    ///
    /// All the usual work below this is inlined, so that each back end gets its own build of it.
    #[inline(always)]
    pub(super) fn cast(
        &mut self,
        kernel: impl Kernel,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        let [ring, bytes, mut spare] = self.memory.rooms();
        let mut line = Line { bytes, end: self.end };
        for (&spell, &wanted) in spells.iter().zip(&wanted[..spells.len()]) {
            if mem::take(&mut self.is_ragged) {
                line = ragged::strike_and_explode(line, spell, &mut self.tally);
            } else {
                let mut holes = Holes::new(ring);
                ice::strike(&mut line, spell, &mut holes);
                chain::explode(line.bytes, &mut holes, &mut self.tally);
            }
            if !line.end.whole && !stayed_within(&line, spell) {
                return Err(Shortfall);
            }
            (line, spare) = (regroup(kernel, &line, spare, wanted, self.capacity), line.bytes);
        }
        self.end = line.end;
        // Each spell has moved the line to the other room.
        if spells.len() % 2 == 1 {
            self.memory.swap();
        }
        Ok(())
    }

    /// The line must be whole.
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { marbles: self.marbles().to_vec(), tally: self.tally }
    }

    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.end = Line::of_marbles(self.memory.line_mut(), &checkpoint.marbles).end;
        self.tally = checkpoint.tally;
    }

    /// Drops the pairs that regrouping computed past the `wanted` marbles.
    pub(super) fn forget_beyond(&mut self, wanted: usize) {
        let length = wanted / 2 * 2;
        if length < self.marbles().len() {
            self.end = Line::walled(self.memory.line_mut(), length, false).end;
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.end.whole
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The line, as the numbers on a board.
    pub(super) fn cells(&self) -> Vec<u8> {
        self.marbles().iter().map(|marble| marble & MAX_COLOUR).collect()
    }

    fn marbles(&self) -> &[u8] {
        &self.memory.line()[FIRST..self.end.place]
    }
}

/// Whether `spell`, just cast on a part of the line, would have done the same to all of it.
///
/// It would if its ice fell inside the part and the part's last marble is still in its place. A group
/// that meets another across a hole is destroyed or moved, so the one that may go on has met none.
#[inline(always)]
fn stayed_within(line: &Line<'_>, spell: Spell) -> bool {
    let end = line.end.place;
    ice::last_cut(spell) < end && line.bytes[end - 1] != EMPTY
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;
    use crate::solver::kernel::Portable;

    #[test]
    fn a_part_must_have_a_marble_past_the_ice() {
        let ice_on_cell_10 = Spell::new(Direction::Left, 2);
        for length in 0..20 {
            let board = Board::from_line(5, &[1, 2, 3].repeat(7)[..length]).unwrap();
            let mut state = State::new(&board);
            state.end.whole = false;
            assert_eq!(state.cast(Portable, &[ice_on_cell_10], &[0]).is_ok(), length >= 11);
        }
    }
}
