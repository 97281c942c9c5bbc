//! The waves of explosions that spread from holes in the line.
//!
//! All holes advance together, a wave at a time, because timing matters where they meet:
//! `11 2222 11 3333 1` loses five 1s, and would lose four if one hole ran its course first.

use super::Tally;
use super::line::FIRST;
use super::planes::{Planes, WINDOW, below};
use crate::limits::EXPLODING_GROUP;

/// A range of places that are all gone, across which a group may explode in the next wave.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub(super) start: usize,
    pub(super) end: usize,
}

/// Runs waves until no group explodes, which uses up `holes`. They must be in the line's order.
#[inline(always)]
pub(super) fn explode(planes: &mut Planes<'_>, holes: &mut Vec<Hole>, tally: &mut Tally) {
    while !holes.is_empty() {
        let grown = wave(planes, holes, tally);
        holes.truncate(grown);
    }
}

/// Explodes the long groups across `holes`. Moves those that grew to the front, and counts them.
#[inline(always)]
fn wave(planes: &mut Planes<'_>, holes: &mut [Hole], tally: &mut Tally) -> usize {
    // A wave is simultaneous: no group may reach back past one that this wave has dealt with.
    let mut settled = FIRST;
    let mut grown = 0;
    for index in 0..holes.len() {
        let hole = holes[index];
        if hole.end <= settled {
            continue;
        }
        let Some(Group { colour, size, extent }) = Group::across(hole, planes, settled) else {
            break;
        };
        settled = extent.end;
        if size as usize >= EXPLODING_GROUP {
            tally.add(colour, size);
            widen(hole, extent, planes);
            holes[grown] = extent;
            grown += 1;
        }
    }
    grown
}

/// Destroys what is left in `extent`, at a cost that does not grow with the `hole` inside it.
#[inline(always)]
fn widen(hole: Hole, extent: Hole, planes: &mut Planes<'_>) {
    let mut from = extent.start;
    while extent.end - from > WINDOW {
        planes.destroy(from, WINDOW);
        from += WINDOW;
        if from > hole.start {
            from = from.max(hole.end);
        }
    }
    planes.destroy(from, extent.end - from);
}

/// The marbles of one colour that meet across a hole, and across any others among them.
struct Group {
    colour: u8,
    size: u32,
    /// What the hole becomes if they explode.
    extent: Hole,
}

impl Group {
    /// The group of the first marble after `hole`, if there is one. It starts no earlier than `floor`.
    ///
    /// Each loop goes round again only for a gap or a group as long as a window.
    #[inline(always)]
    fn across(hole: Hole, planes: &Planes<'_>, floor: usize) -> Option<Self> {
        let Hole { mut start, mut end } = hole;
        let mut ahead = planes.window(end);
        while ahead.present == 0 {
            end += WINDOW;
            ahead = planes.window(end);
        }
        let colour = ahead.colour_at(ahead.present.trailing_zeros());
        if colour == 0 {
            return None;
        }
        let mut size = 0;
        loop {
            let run = WINDOW.min(ahead.other_than(colour).trailing_zeros() as usize);
            size += (ahead.present & below(run)).count_ones();
            end += run;
            if run < WINDOW {
                break;
            }
            ahead = planes.window(end);
        }
        loop {
            let behind = planes.window(start - WINDOW);
            let run = behind.other_than(colour).leading_zeros() as usize - (64 - WINDOW);
            let run = run.min(start - floor);
            size += (behind.present >> (WINDOW - run)).count_ones();
            start -= run;
            if run < WINDOW {
                break;
            }
        }
        Some(Self { colour, size, extent: Hole { start, end } })
    }
}
