//! The waves of explosions that spread from holes in the line.
//!
//! All holes advance together, a wave at a time, because timing matters where they meet:
//! `11 2222 11 3333 1` loses five 1s, and would lose four if one hole ran its course first.
//!
//! One queue gives that order. A hole's turn lifts out the group that meets across it. A long group
//! explodes, and the wider hole goes to the back of the queue; a short one is put back in one piece.
//! So behind a hole stand those to its right, for this wave, and then those to its left, for the next.

use std::hint::select_unpredictable;

use super::Tally;
use super::holes::{Hole, Holes};
use super::line::{Arrays, EMPTY, FIRST, MARBLE, WALL};
use crate::limits::EXPLODING_GROUP;

/// Runs waves until no group explodes.
///
/// `holes` must be in the line's order. Each is a cut whose group explodes, or at least four places
/// long. Without the holes, no four neighbours are alike.
#[inline(always)]
pub(super) fn explode(line: &mut [u8], holes: &mut Holes<'_>, tally: &mut Tally) {
    while let Some(hole) = holes.pop_if(|_| true) {
        let behind = u32::from_le_bytes(*line.at::<8>(hole.start() - 4).at(0));
        let ahead = u32::from_le_bytes(*line.at::<8>(hole.end() - 4).at(4));
        // Every byte but an empty one has the wall's bit.
        let is_alone = !(behind & ahead) & u32::from_le_bytes([WALL; 4]) == 0;
        let Group { colour, exploded, extent } = if is_alone {
            lift(line, hole, behind, ahead)
        } else {
            let floor = holes.last().map(Hole::end).filter(|&end| end <= hole.start());
            let group = lift_among_holes(line, hole, floor.unwrap_or(FIRST));
            let is_inside = |next: Hole| (hole.end()..group.extent.end()).contains(&next.start());
            while holes.pop_if(is_inside).is_some() {}
            group
        };
        tally.add(colour, exploded);
        holes.push_if(exploded > 0, extent);
    }
}

/// The marbles of one colour that meet across a hole, and across any others among them.
struct Group {
    colour: u8,
    /// How many they are, or 0 if they are too few to explode.
    exploded: usize,
    /// What the hole becomes if they explode.
    extent: Hole,
}

/// A hole's turn, from the four bytes `behind` it and the four `ahead`, of which none is empty.
#[inline(always)]
fn lift(line: &mut [u8], hole: Hole, behind: u32, ahead: u32) -> Group {
    // A wall becomes a marble of no colour, which matches nothing.
    let colour = (behind >> 24) as u8 | MARBLE;
    let alike = u32::from(colour) * 0x0101_0101;
    let before = (behind ^ alike).leading_zeros() as usize / 8;
    let after = (ahead ^ alike).trailing_zeros() as usize / 8;
    let size = before + after;
    let put_back = select_unpredictable(size < EXPLODING_GROUP, size, 0);
    // The extent is at least four places long, so these two words stay inside it.
    *line.at_mut::<8>(hole.end() - 4).at_mut(after) = [EMPTY; 4];
    *line.at_mut::<8>(hole.start() - 4).at_mut(4 - before) =
        (alike & ((1 << (8 * put_back)) - 1)).to_le_bytes();
    let extent = Hole::new(hole.start() - before, hole.end() + after);
    Group { colour, exploded: size - put_back, extent }
}

/// The turn of a hole that has others near it. It takes the group of the first marble after it.
///
/// A wave is simultaneous, so the group must not reach back past `floor`, where this wave has just
/// exploded another.
#[cold]
fn lift_among_holes(line: &mut [u8], hole: Hole, floor: usize) -> Group {
    let skip_forwards = |line: &[u8], end: usize| end + leading_empties(&line[end..]);
    let skip_backwards = |line: &[u8], start: usize| start - trailing_empties(&line[floor..start]);

    let (mut start, mut end) =
        (skip_backwards(line, hole.start()), skip_forwards(line, hole.end()));
    let (colour, mut size) = (line[end] | MARBLE, 0);
    while line[end] == colour {
        (line[end], size) = (EMPTY, size + 1);
        end = skip_forwards(line, end + 1);
    }
    while start > floor && line[start - 1] == colour {
        (line[start - 1], size) = (EMPTY, size + 1);
        start = skip_backwards(line, start - 1);
    }
    if size < EXPLODING_GROUP {
        line[start..][..size].fill(colour);
        size = 0;
    }
    Group { colour, exploded: size, extent: Hole::new(start, end) }
}

/// A hole can be millions of places long, so it is crossed this many at a time.
const STRIDE: usize = 32;

fn leading_empties(bytes: &[u8]) -> usize {
    let strides = bytes.as_chunks().0.iter().take_while(|&&chunk| chunk == [EMPTY; STRIDE]);
    let far = STRIDE * strides.count();
    far + bytes[far..].iter().take_while(|&&byte| byte == EMPTY).count()
}

fn trailing_empties(bytes: &[u8]) -> usize {
    let strides = bytes.as_rchunks().1.iter().rev().take_while(|&&chunk| chunk == [EMPTY; STRIDE]);
    let far = STRIDE * strides.count();
    far + bytes[..bytes.len() - far].iter().rev().take_while(|&&byte| byte == EMPTY).count()
}
