//! The line of marbles, a byte for each.
//!
//! A byte's top bit says that it is a marble, which is the bit that vector instructions test. The next
//! says that it is not [`EMPTY`], and the lowest two are its colour.

use super::kernel::{OVERRUN, STEP};
use crate::Board;

pub(super) const EMPTY: u8 = 0;
pub(super) const WALL: u8 = 0b0100_0000;
/// With a colour added, a marble. Alone, a gap in a board as it was given.
pub(super) const MARBLE: u8 = 0b1100_0000;

/// The place of cell 1. The wall before it lets a word be read backwards from there.
pub(super) const FIRST: usize = 16;

/// The marbles from the shark outwards, between two walls. A *place* is an index into `bytes`.
pub(super) struct Line<'a> {
    pub(super) bytes: &'a mut [u8],
    pub(super) end: End,
}

/// Where a line stops.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// The place after the last marble.
    pub(super) place: usize,
    /// False when the game's line may go on from there, but was not computed.
    pub(super) whole: bool,
}

impl<'a> Line<'a> {
    /// How many bytes a line of up to `capacity` marbles needs. Those before [`FIRST`] must be
    /// [`WALL`], and the others may hold anything.
    #[inline(always)]
    pub(super) fn room(capacity: usize) -> usize {
        FIRST + capacity + OVERRUN
    }

    /// The first `length` marbles in `bytes`. It puts up the far wall, thick enough to fill regrouping's
    /// last step.
    #[inline(always)]
    pub(super) fn walled(bytes: &'a mut [u8], length: usize, whole: bool) -> Self {
        let place = FIRST + length;
        *bytes.at_mut(place) = [WALL; STEP];
        Self { bytes, end: End { place, whole } }
    }

    /// All of it, however little the spells reach: a long group explodes wherever it lies.
    #[inline(always)]
    pub(super) fn of_board(bytes: &'a mut [u8], board: &Board) -> Self {
        let length = board.unroll_into(&mut bytes[FIRST..]);
        for step in &mut bytes[FIRST..].as_chunks_mut::<STEP>().0[..length.div_ceil(STEP)] {
            step.iter_mut().for_each(|cell| *cell |= MARBLE);
        }
        Self::walled(bytes, length, true)
    }

    pub(super) fn of_marbles(bytes: &'a mut [u8], marbles: &[u8]) -> Self {
        bytes[FIRST..][..marbles.len()].copy_from_slice(marbles);
        Self::walled(bytes, marbles.len(), true)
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
