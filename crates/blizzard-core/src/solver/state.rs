//! The state of a game, and the steps of a spell in order.

use std::mem;

use super::Tally;
use super::chain::{self, Hole};
use super::cpu::Cpu;
use super::ice;
use super::line::{FIRST, Line};
use super::planes::{Planes, WINDOW, below};
use super::regroup::regroup;
use crate::limits::EXPLODING_GROUP;
use crate::{Board, Spell};

/// A game between two spells. It allocates nothing per spell.
pub(super) struct State {
    line: Line,
    /// Where regrouping writes the next line.
    spare: Line,
    capacity: usize,
    /// Empty, but for the flaws of an unofficial board before its first spell.
    holes: Vec<Hole>,
    pub(super) tally: Tally,
}

/// A spell needed marbles that an earlier one did not compute. The state is then void.
#[derive(Debug)]
pub(super) struct Shortfall;

/// What a [`State`] can go back to, once it has cast a spell. Its size is that of the line, not of the board.
pub(super) struct Checkpoint {
    line: Line,
    tally: Tally,
}

impl State {
    pub(super) fn new(board: &Board) -> Self {
        let capacity = board.capacity();
        let mut line = Line::from_cells(&board.marbles(), capacity);
        let end = line.end;
        let holes = ice::flaws(&line.planes(), end);
        let spare = Line::with_capacity(capacity);
        Self { line, spare, capacity, holes, tally: Tally::default() }
    }

    /// Casts `spells`. After each, computes only as many marbles as its entry in `wanted` asks for.
    ///
    /// Everything below this is inlined, so that each back end gets its own build of it.
    #[inline(always)]
    pub(super) fn cast(
        &mut self,
        cpu: impl Cpu,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        let (mut line, mut spare) = (&mut self.line, &mut self.spare);
        for (&spell, &wanted) in spells.iter().zip(wanted) {
            let Line { end, whole, .. } = *line;
            let mut planes = line.planes();
            ice::strike(&mut planes, end, spell, &mut self.holes);
            chain::explode(&mut planes, &mut self.holes, &mut self.tally);
            if !(whole | stayed_within(&planes, end, spell)) {
                return Err(Shortfall);
            }
            regroup(cpu, line, spare, wanted, self.capacity);
            (line, spare) = (spare, line);
        }
        if spells.len() % 2 == 1 {
            mem::swap(line, spare);
        }
        Ok(())
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let mut line = Line::with_capacity(self.line.end - FIRST);
        line.copy_from(&self.line);
        Checkpoint { line, tally: self.tally }
    }

    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.line.copy_from(&checkpoint.line);
        self.tally = checkpoint.tally;
    }

    /// Drops the pairs that regrouping computed past the `wanted` marbles.
    pub(super) fn forget_beyond(&mut self, wanted: usize) {
        let end = FIRST + wanted / 2 * 2;
        if end < self.line.end {
            self.line.planes().end_at(end);
            (self.line.end, self.line.whole) = (end, false);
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

/// Whether `spell`, just cast on the places before `end`, would have done the same to a longer line.
///
/// It would if its ice and its chains spared the last four marbles: after a regrouping these are
/// never all alike, so no group that it looked at can go on past them.
#[inline(always)]
fn stayed_within(planes: &Planes<'_>, end: usize, spell: Spell) -> bool {
    (ice::last_cut(spell) < end) & (planes.window(end - EXPLODING_GROUP).present == below(WINDOW))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;
    use crate::solver::cpu::Portable;

    #[test]
    fn a_part_must_have_four_marbles_past_the_ice() {
        let ice_on_cell_10 = Spell::new(Direction::Left, 2);
        for length in 0..20 {
            let board = Board::from_line(5, &[1, 2, 3].repeat(7)[..length]).unwrap();
            let mut state = State::new(&board);
            state.line.whole = false;
            assert_eq!(state.cast(Portable, &[ice_on_cell_10], &[0]).is_ok(), length >= 14);
        }
    }
}
