//! The line of marbles, a byte for each.
//!
//! A byte's top bit says that it is a marble, which is the bit that vector instructions test. The next
//! says that it is not [`EMPTY`], and the lowest two are its colour.

use super::kernel::{OVERRUN, STEP};
use crate::Board;
use crate::limits::MAX_COLOUR;

pub(super) const EMPTY: u8 = 0;
pub(super) const WALL: u8 = 0b0100_0000;
/// With a colour added, a marble. Alone, a gap in a board as it was given.
pub(super) const MARBLE: u8 = 0b1100_0000;

/// The place of cell 1. The wall before it lets a word be read backwards from there.
pub(super) const FIRST: usize = 16;

/// The marbles from the shark outwards, between two walls. A *place* is an index into `bytes`.
pub(super) struct Line {
    pub(super) bytes: Box<[u8]>,
    /// The place after the last marble.
    pub(super) end: usize,
    /// False when the game's line may go on past `end`, but was not computed.
    pub(super) whole: bool,
}

impl Line {
    /// An empty line with room for `capacity` marbles.
    #[inline(always)]
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self { bytes: vec![WALL; FIRST + capacity + OVERRUN].into(), end: FIRST, whole: true }
    }

    /// All of it, however little the spells reach: a long group explodes wherever it lies.
    #[inline(always)]
    pub(super) fn of_board(board: &Board) -> Self {
        let mut line = Self::with_capacity(board.capacity());
        let length = board.unroll_into(&mut line.bytes[FIRST..]);
        for step in &mut line.bytes[FIRST..].as_chunks_mut::<STEP>().0[..length.div_ceil(STEP)] {
            step.iter_mut().for_each(|cell| *cell |= MARBLE);
        }
        line.end_at(FIRST + length, true);
        line
    }

    /// The bytes between the walls.
    pub(super) fn marbles(&self) -> &[u8] {
        &self.bytes[FIRST..self.end]
    }

    /// The same, as the numbers on a board.
    pub(super) fn cells(&self) -> Vec<u8> {
        self.marbles().iter().map(|marble| marble & MAX_COLOUR).collect()
    }

    /// Becomes the whole line `marbles`.
    pub(super) fn set(&mut self, marbles: &[u8]) {
        self.bytes[FIRST..][..marbles.len()].copy_from_slice(marbles);
        self.end_at(FIRST + marbles.len(), true);
    }

    /// Puts up the far wall, thick enough to fill regrouping's last step.
    #[inline(always)]
    pub(super) fn end_at(&mut self, end: usize, whole: bool) {
        *self.bytes.at_mut(end) = [WALL; STEP];
        (self.end, self.whole) = (end, whole);
    }
}

/// Arrays inside a slice, at the cost of one bounds check.
pub(super) trait Arrays {
    fn at<const N: usize>(&self, start: usize) -> &[u8; N];
    fn at_mut<const N: usize>(&mut self, start: usize) -> &mut [u8; N];
}

// Every place fits in 32 bits. Saying so spares a second check, for overflow.
impl Arrays for [u8] {
    #[inline(always)]
    fn at<const N: usize>(&self, start: usize) -> &[u8; N] {
        let start = start as u32 as usize;
        self[start..start + N].as_array().expect("N bytes")
    }

    #[inline(always)]
    fn at_mut<const N: usize>(&mut self, start: usize) -> &mut [u8; N] {
        let start = start as u32 as usize;
        self[start..start + N].as_mut_array().expect("N bytes")
    }
}
