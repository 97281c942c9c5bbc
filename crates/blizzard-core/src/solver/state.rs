//! The state of a game, and the steps of a spell in order.

use std::mem;

use super::holes::{self, Hole, Holes};
use super::kernel::Kernel;
use super::line::{EMPTY, FIRST, Line};
use super::regroup::regroup;
use super::{Tally, chain, ice, ragged};
use crate::{Board, Spell};

/// A game between two spells. It allocates nothing per spell.
pub(super) struct State {
    line: Line,
    /// Where regrouping writes the next line.
    spare: Line,
    capacity: usize,
    /// True only before the first spell, on a board with a gap or a long group.
    is_ragged: bool,
    ring: Box<[Hole]>,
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
        let (line, capacity) = (Line::of_board(board), board.capacity());
        Self {
            is_ragged: ragged::is_ragged(&line),
            line,
            spare: Line::with_capacity(capacity),
            capacity,
            ring: holes::ring(board.radius()),
            tally: Tally::default(),
        }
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
        let (mut line, mut spare) = (&mut self.line, &mut self.spare);
        for (&spell, &wanted) in spells.iter().zip(wanted) {
            let holes = if mem::take(&mut self.is_ragged) {
                ragged::strike(line, spell, &mut self.ring, &mut self.tally)
            } else {
                ice::strike(line, spell, &mut self.ring)
            };
            chain::explode(
                &mut line.bytes,
                &mut Holes::new(&mut self.ring, holes),
                &mut self.tally,
            );
            if !line.whole && !stayed_within(line, spell) {
                return Err(Shortfall);
            }
            regroup(kernel, line, spare, wanted, self.capacity);
            (line, spare) = (spare, line);
        }
        if spells.len() % 2 == 1 {
            mem::swap(line, spare);
        }
        Ok(())
    }

    /// The line must be whole.
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { marbles: self.line.marbles().to_vec(), tally: self.tally }
    }

    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.line.set(&checkpoint.marbles);
        self.tally = checkpoint.tally;
    }

    /// Drops the pairs that regrouping computed past the `wanted` marbles.
    pub(super) fn forget_beyond(&mut self, wanted: usize) {
        let end = FIRST + wanted / 2 * 2;
        if end < self.line.end {
            self.line.end_at(end, false);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.line.whole
    }

    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn cells(&self) -> Vec<u8> {
        self.line.cells()
    }
}

/// Whether `spell`, just cast on a part of the line, would have done the same to all of it.
///
/// It would if its ice fell inside the part and the part's last marble is still in its place. A group
/// that meets another across a hole is destroyed or moved, so the one that may go on has met none.
#[inline(always)]
fn stayed_within(line: &Line, spell: Spell) -> bool {
    ice::last_cut(spell) < line.end && line.bytes[line.end - 1] != EMPTY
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
            state.line.whole = false;
            assert_eq!(state.cast(Portable, &[ice_on_cell_10], &[0]).is_ok(), length >= 11);
        }
    }
}
