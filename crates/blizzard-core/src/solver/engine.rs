//! The state of a game, and the steps of a spell in order.

use std::mem;

use super::Tally;
use super::chain::Holes;
use super::cpu::Cpu;
use super::line::Line;
use super::regroup::regroup;
use crate::{Board, Spell};

/// A game between two spells. It allocates nothing per spell.
pub(super) struct Engine {
    line: Line,
    /// Where regrouping writes the next line.
    spare: Line,
    holes: Holes,
    tally: Tally,
}

/// A spell needed marbles that an earlier one did not compute. The engine's state is then void.
#[derive(Debug)]
pub(super) struct Shortfall;

/// A state that an [`Engine`] can go back to.
pub(super) struct Checkpoint {
    line: Line,
    holes: Holes,
    tally: Tally,
}

impl Engine {
    pub(super) fn new(board: &Board) -> Self {
        let line = Line::from_cells(&board.marbles(), board.capacity());
        let holes = Holes::of_unofficial(&line);
        Self { line, spare: Line::empty(board.capacity()), holes, tally: Tally::default() }
    }

    /// Casts `spells`. After each, computes only as many marbles as its entry in `wanted` asks for.
    #[inline(always)]
    pub(super) fn cast(
        &mut self,
        cpu: impl Cpu,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        for (&spell, &wanted) in spells.iter().zip(wanted) {
            self.holes.ice(&mut self.line, spell);
            self.holes.explode(&mut self.line, &mut self.tally);
            if !self.line.sufficed_for(spell) {
                return Err(Shortfall);
            }
            regroup(cpu, &self.line, &mut self.spare, wanted);
            mem::swap(&mut self.line, &mut self.spare);
        }
        Ok(())
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { line: self.line.compact_copy(), holes: self.holes.clone(), tally: self.tally }
    }

    pub(super) fn restore(&mut self, checkpoint: Checkpoint) {
        self.line.copy_from(&checkpoint.line);
        self.holes = checkpoint.holes;
        self.tally = checkpoint.tally;
    }

    pub(super) fn is_whole(&self) -> bool {
        self.line.is_whole()
    }

    pub(super) fn capacity(&self) -> usize {
        self.line.capacity()
    }

    pub(super) fn cells(&self) -> Vec<u8> {
        self.line.cells()
    }

    pub(super) fn tally(&self) -> Tally {
        self.tally
    }
}
