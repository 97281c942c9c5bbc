//! The ice, and which of its cuts start a chain.
//!
//! Cuts are at least nine places apart, so each can be judged alone by the three marbles on either
//! side. Those are twelve bits, and one look-up in a table tells what becomes of them.

use super::holes::{Hole, Holes};
use super::line::{Arrays, EMPTY, FIRST, Line, MARBLE, WALL};
use crate::Spell;
use crate::limits::EXPLODING_GROUP;

/// Destroys the marbles under the ice, on a line that has no gap and no long group.
///
/// Adds the cuts across which four alike meet to `holes`. Any other cut is moved past the group that it
/// would split: `1 2 . 2 3` becomes `1 2 2 . 3`.
#[inline(always)]
pub(super) fn strike(line: &mut Line<'_>, spell: Spell, holes: &mut Holes<'_>) {
    let cut_at = |distance| last_cut(Spell { distance, ..spell });
    // The bytes around a cut run from three places before it to four after.
    let (mut start, mut turn) = (cut_at(1) as u32 - 3, (cut_at(2) - cut_at(1)) as u32);
    let bytes = &mut line.bytes[..line.end.place + 4];
    // The distance is known long before the line's end, so a mispredicted exit is corrected sooner.
    for _ in 0..spell.distance {
        let Some(around) = bytes.get_mut(start as usize..start as usize + 8) else { break };
        let outcome = OUTCOMES[key(*around.at(0))];
        *around.at_mut(3) = (outcome & !EXPLODES).to_le_bytes();
        holes.push_if(outcome & EXPLODES != 0, Hole::new(start as usize + 3, start as usize + 4));
        // Each turn of the spiral is eight cells longer than the one before.
        (start, turn) = (start + turn, turn + 8);
    }
}

/// The farthest place that the ice of `spell` falls on.
#[inline(always)]
pub(super) fn last_cut(spell: Spell) -> usize {
    FIRST - 1 + spell.direction.cell_at(spell.distance)
}

/// The colours `a b c` before a cut and `d e f` after it, two bits each, from the bytes `abc.def.`.
///
/// The product is the sum of four shifted copies, which never overlap. Its top reads `e b f c d a`.
#[inline(always)]
const fn key(around: [u8; 8]) -> usize {
    let colours = u64::from_le_bytes(around) & 0x0003_0303_0003_0303;
    (colours.wrapping_mul(1 << 52 | 1 << 40 | 1 << 22 | 1 << 10) >> 52) as usize
}

/// Added to the outcome of a cut that starts a chain. No byte of a line has this bit.
const EXPLODES: u32 = 1 << 5;

/// By [`key`], the four bytes from a cut on, after the ice.
static OUTCOMES: [u32; 1 << 12] = {
    let mut table = [0; 1 << 12];
    let mut colours = 0;
    while colours < table.len() {
        let (mut around, mut index) = ([EMPTY; 8], 0);
        while index < 6 {
            let colour = (colours >> (2 * index) & 3) as u8;
            around[index + index / 3] = if colour == 0 { WALL } else { MARBLE | colour };
            index += 1;
        }
        table[key(around)] = outcome(around);
        colours += 1;
    }
    table
};

const fn outcome([a, b, c, _, d, e, f, _]: [u8; 8]) -> u32 {
    let (before, after) = (count_leading(c, [c, b, a]), count_leading(c, [d, e, f]));
    let cut_in_place = u32::from_le_bytes([EMPTY, d, e, f]);
    match after {
        _ if c == WALL => cut_in_place,
        _ if before + after >= EXPLODING_GROUP => cut_in_place | EXPLODES,
        0 => cut_in_place,
        1 => u32::from_le_bytes([d, EMPTY, e, f]),
        _ => u32::from_le_bytes([d, e, EMPTY, f]),
    }
}

const fn count_leading(marble: u8, side: [u8; 3]) -> usize {
    let mut count = 0;
    while count < side.len() && side[count] == marble {
        count += 1;
    }
    count
}
