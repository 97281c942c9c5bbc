//! Where explosions can start: at the cuts of the ice, and at the flaws of an unofficial board.

use super::chain::Hole;
use super::line::FIRST;
use super::planes::{Planes, WINDOW, below};
use crate::Spell;

/// Destroys the marbles under the ice, and adds the cuts across which four alike meet to `holes`.
///
/// Cuts are at least nine places apart, so each can be judged alone by the three on either side.
#[inline(always)]
pub(super) fn strike(planes: &mut Planes<'_>, end: usize, spell: Spell, holes: &mut Vec<Hole>) {
    let has_flaws = !holes.is_empty();
    let cut_at = |distance| last_cut(Spell { distance, ..spell });
    let (mut cut, mut turn) = (cut_at(1), cut_at(2) - cut_at(1));
    let stop = end.min(last_cut(spell) + 1);
    while cut < stop {
        let [low, high] = planes.cut(cut);
        if FOURS[usize::from(low)] & FOURS[usize::from(high)] != 0 {
            holes.push(Hole { start: cut, end: cut + 1 });
        }
        // Each turn of the spiral is eight cells longer than the one before.
        (cut, turn) = (cut + turn, turn + 8);
    }
    if has_flaws {
        holes.sort_by_key(|hole| hole.end);
    }
}

/// The farthest place that the ice of `spell` falls on.
#[inline(always)]
pub(super) fn last_cut(spell: Spell) -> usize {
    FIRST - 1 + spell.direction.cell_at(spell.distance)
}

/// For one plane's bits from three places before a cut: bit k tells that, without the cut, the four
/// from the kth on are equal. Where both planes say so, four marbles are alike.
const FOURS: [u8; 256] = {
    let mut table = [0; 256];
    let mut bits = 0;
    while bits < table.len() {
        let closed = (bits & 0b111) + (bits >> 4 << 3);
        let like_next = !(closed ^ closed >> 1);
        table[bits] = (like_next & like_next >> 1 & like_next >> 2 & 0b111) as u8;
        bits += 1;
    }
    table
};

/// An empty hole in each gap and each long group of a line as given. An official one has none.
pub(super) fn flaws(planes: &Planes<'_>, end: usize) -> Vec<Hole> {
    // A window also shows the two places before those that it tests, and the two after.
    const TESTED: usize = WINDOW - 4;
    let mut holes = Vec::new();
    for from in (FIRST..end).step_by(TESTED) {
        let window = planes.window(from - 2);
        let [low, high] = window.colours;
        let like_next = !((low ^ low >> 1) | (high ^ high >> 1)) & (low | high);
        // The second of four alike. A hole after it stays inside the group, whatever the ice takes.
        let seconds = like_next << 1 & like_next & like_next >> 1;
        let leading = |places: u64| (places & !(places << 1)) >> 2 & below(TESTED);
        let mut found = leading(seconds) | leading(!window.present);
        while found != 0 {
            let after = from + found.trailing_zeros() as usize + 1;
            holes.push(Hole { start: after, end: after });
            found &= found - 1;
        }
    }
    holes
}
