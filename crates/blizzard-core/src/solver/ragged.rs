//! The first spell on a board that has a gap or a long group. No official board does.
//!
//! The ice, the slide and the first wave are done the plain way. What they leave is a line with
//! holes like any other.

use super::holes::{Hole, Holes};
use super::kernel::STEP;
use super::line::{Arrays, EMPTY, FIRST, Line, MARBLE, WALL};
use super::{Tally, chain};
use crate::Spell;
use crate::limits::EXPLODING_GROUP;

/// Whether `line` has a gap or a long group. There is no branch within a step, so it can use vectors.
#[inline(always)]
pub(super) fn is_ragged(line: &Line<'_>) -> bool {
    for start in (FIRST..line.end.place).step_by(STEP) {
        let (bytes, mut found) = (line.bytes.at::<{ STEP + 3 }>(start), false);
        for i in 0..STEP {
            let is_like = |offset: usize| bytes[i + offset] == bytes[i];
            let starts_four = is_like(1) & is_like(2) & is_like(3) & (bytes[i] != WALL);
            found |= starts_four | (bytes[i] == MARBLE);
        }
        if found {
            return true;
        }
    }
    false
}

/// Casts `spell` up to its regrouping.
#[cold]
pub(super) fn strike_and_explode<'a>(line: Line<'a>, spell: Spell, tally: &mut Tally) -> Line<'a> {
    let mut marbles = line.bytes[FIRST..line.end.place].to_vec();
    for cell in spell.cells().take_while(|&cell| FIRST + cell <= line.end.place) {
        marbles[cell - 1] = MARBLE;
    }
    marbles.retain(|&marble| marble != MARBLE);

    let mut ring = vec![0; Holes::room(marbles.len() / EXPLODING_GROUP)];
    let (mut holes, mut start) = (Holes::new(&mut ring), FIRST);
    for group in marbles.chunk_by_mut(|a, b| a == b) {
        let end = start + group.len();
        if group.len() >= EXPLODING_GROUP {
            tally.add(group[0], group.len());
            group.fill(EMPTY);
            holes.push_if(true, Hole::new(start, end));
        }
        start = end;
    }
    let line = Line::of_marbles(line.bytes, &marbles);
    chain::explode(line.bytes, &mut holes, tally);
    line
}
