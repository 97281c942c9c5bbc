//! A game's one allocation.

use std::mem;

use super::holes::Holes;
use super::line::{FIRST, Line, WALL};
use crate::Board;

/// Cell 1 of each line starts a cache line, so that a step loads its marbles from one. Only the speed
/// depends on it.
const CACHE_LINE: usize = 64;

/// Room for the holes, for the line, and for a spare one to regroup it into.
pub(super) struct Memory {
    bytes: Box<[u8]>,
    holes_length: usize,
    line_length: usize,
    line_start: usize,
    spare_start: usize,
}

impl Memory {
    #[inline(always)]
    pub(super) fn for_board(board: &Board) -> Self {
        let holes_length = Holes::room(board.radius());
        let line_length = Line::room(board.capacity()).next_multiple_of(CACHE_LINE);
        let bytes: Box<[u8]> = vec![WALL; holes_length + CACHE_LINE + 2 * line_length].into();
        let padding = (bytes.as_ptr().addr() + holes_length + FIRST).wrapping_neg() % CACHE_LINE;
        let line_start = holes_length + padding;
        Self { bytes, holes_length, line_length, line_start, spare_start: line_start + line_length }
    }

    pub(super) fn line(&self) -> &[u8] {
        &self.bytes[self.line_start..][..self.line_length]
    }

    #[inline(always)]
    pub(super) fn line_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.line_start..][..self.line_length]
    }

    /// The rooms of the holes, the line and the spare one.
    #[inline(always)]
    pub(super) fn rooms(&mut self) -> [&mut [u8]; 3] {
        let from = |start| start..start + self.line_length;
        let rooms = [0..self.holes_length, from(self.line_start), from(self.spare_start)];
        self.bytes.get_disjoint_mut(rooms).expect("they were laid out apart")
    }

    /// Makes the spare room the line's.
    #[inline(always)]
    pub(super) fn swap(&mut self) {
        mem::swap(&mut self.line_start, &mut self.spare_start);
    }
}
