//! The ice, and the waves of explosions that spread from its cuts.

use super::Tally;
use super::line::{FIRST, Line, WINDOW, below};
use crate::Spell;
use crate::limits::EXPLODING_GROUP;

/// The holes across which a group may explode in the next wave, in the line's order.
#[derive(Clone)]
pub(super) struct Holes(Vec<Hole>);

/// A range of places that are all gone.
#[derive(Clone, Copy)]
struct Hole {
    start: usize,
    end: usize,
}

/// The marbles of one colour that meet across a hole.
struct Group {
    colour: u8,
    size: u32,
    /// What the hole becomes if they explode.
    extent: Hole,
}

impl Holes {
    /// The gaps of a line as given, and an empty hole inside each of its long groups.
    pub(super) fn of_unofficial(line: &Line) -> Self {
        let mut holes = Vec::new();
        // A window also shows the two places before those that it tests, and the two after.
        let tested = WINDOW - 4;
        for from in (FIRST - 2..line.end()).step_by(tested) {
            let window = line.window(from);
            let [low, high] = window.colours;
            let like_next = !(low ^ low >> 1 | high ^ high >> 1) & (low | high);
            // The second marble of each four alike: the ice cannot take both it and the first.
            let in_four = like_next << 1 & like_next & like_next >> 1;
            let firsts = |places: u64| (places & !(places << 1)) >> 2 & below(tested);
            let mut found = firsts(in_four) | firsts(!window.present);
            while found != 0 {
                let after = from + 3 + found.trailing_zeros() as usize;
                holes.push(Hole { start: after, end: after });
                found &= found - 1;
            }
        }
        Self(holes)
    }

    /// Destroys the marbles under the ice, and keeps the cuts across which four alike meet.
    #[inline(always)]
    pub(super) fn ice(&mut self, line: &mut Line, spell: Spell) {
        let unofficial = !self.0.is_empty();
        for cell in spell.cells() {
            let cut = FIRST - 1 + cell;
            if cut >= line.end() {
                break;
            }
            let [low, high] = line.window(cut - 3).colours;
            line.destroy(cut, 1);
            if FOURS[usize::from(low as u8)] & FOURS[usize::from(high as u8)] != 0 {
                self.0.push(Hole { start: cut, end: cut + 1 });
            }
        }
        if unofficial {
            self.0.sort_by_key(|hole| hole.end);
        }
    }

    /// Runs waves until no group explodes.
    #[inline(always)]
    pub(super) fn explode(&mut self, line: &mut Line, tally: &mut Tally) {
        while !self.0.is_empty() {
            self.wave(line, tally);
        }
    }

    /// Explodes the long groups that lie across holes, and keeps the holes that grew.
    #[inline(always)]
    fn wave(&mut self, line: &mut Line, tally: &mut Tally) {
        // A wave is simultaneous: no group may reach back past one that this wave has dealt with.
        let mut settled = FIRST;
        let mut kept = 0;
        for index in 0..self.0.len() {
            let hole = self.0[index];
            if hole.end <= settled {
                continue;
            }
            let Some(Group { colour, size, extent }) = Group::across(hole, line, settled) else {
                break;
            };
            settled = extent.end;
            if size as usize >= EXPLODING_GROUP {
                tally.add(colour, size);
                destroy(line, extent.start, hole.start);
                destroy(line, hole.end, extent.end);
                self.0[kept] = extent;
                kept += 1;
            }
        }
        self.0.truncate(kept);
    }
}

#[inline(always)]
fn destroy(line: &mut Line, mut start: usize, end: usize) {
    while end - start > WINDOW {
        line.destroy(start, below(WINDOW));
        start += WINDOW;
    }
    line.destroy(start, below(end - start));
}

impl Group {
    /// The group of the first marble after `hole`, if there is one. It starts no earlier than `floor`.
    #[inline(always)]
    fn across(hole: Hole, line: &Line, floor: usize) -> Option<Self> {
        let Hole { mut start, mut end } = hole;
        let mut window = line.window(end);
        while window.present == 0 {
            end += WINDOW;
            window = line.window(end);
        }
        let colour = window.colour(window.present.trailing_zeros());
        if colour == 0 {
            return None;
        }
        let mut size = 0;
        loop {
            let run = (window.other_than(colour) | 1 << WINDOW).trailing_zeros() as usize;
            size += (window.present & below(run)).count_ones();
            end += run;
            if run < WINDOW {
                break;
            }
            window = line.window(end);
        }
        loop {
            let window = line.window(start - WINDOW);
            let run = (window.other_than(colour) << 1 | 1).leading_zeros() as usize - (63 - WINDOW);
            let run = run.min(start - floor);
            size += (window.present >> (WINDOW - run)).count_ones();
            start -= run;
            if run < WINDOW {
                break;
            }
        }
        Some(Self { colour, size, extent: Hole { start, end } })
    }
}

/// For one plane's bits from three places before a cut: bit k tells that, without the cut, the four
/// from the kth on are equal. Where both planes say so, four marbles are alike.
const FOURS: [u8; 256] = {
    let mut table = [0; 256];
    let mut bits = 0;
    while bits < table.len() {
        let closed = bits & 0b111 | bits >> 1 & 0b111_000;
        let like_next = !(closed ^ closed >> 1);
        table[bits] = (like_next & like_next >> 1 & like_next >> 2 & 0b111) as u8;
        bits += 1;
    }
    table
};
