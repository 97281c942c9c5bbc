//! An opening for the suite in which nearly everything is as large as it can be.
//!
//! The ice crosses a full 49 × 49 board and starts a chain at each of its 24 cuts. Neighbouring chains
//! end in the same wave, so the 1s between them join into the longest groups. A few marbles are left,
//! at whose end a later spell can still show a wrong one.

use std::ops::Range;

use blizzard_core::limits::OFFICIAL_MAX_SIZE;
use blizzard_core::{Direction, Spell};

use super::LineMaker;
use super::chains::{ChainPainter, Pace};
use crate::draft::{CaseDraft, cuts};
use crate::rng::SeededRng;

/// The cuts whose chains end together, counted from 0, and the group that they leave. It has at most
/// three marbles beside each chain. The nearer cuts are too unevenly spaced to keep pace.
const TEAMS: [(Range<usize>, usize); 4] = [(6..10, 13), (10..14, 15), (14..19, 16), (19..24, 17)];

/// The colour of those groups. No chain has it, so every victim of the ice does.
const SHARED: u8 = 1;
const PALETTE: [u8; 2] = [2, 3];

/// Around the first two cuts: `2 3 2 3|333 222 333 222|2 3 1`. The second wave takes two groups that
/// touch, and if the farther one waits, it takes the 3 before them along.
const HEAD: [u8; 19] = [2, 3, 2, 3, 3, 3, 3, 2, 2, 2, 3, 3, 3, 2, 2, 2, 2, 3, 1];

pub(crate) fn avalanche(rng: &mut SeededRng) -> CaseDraft {
    let maker = &mut LineMaker::new(OFFICIAL_MAX_SIZE, rng);
    let spell = Spell::new(Direction::Right, maker.radius);
    let mut painter = ChainPainter::new(maker, spell, usize::MAX);
    let cuts: Vec<_> = cuts(spell).collect();
    // A team's farthest chain has the most to burn, so its ground ends early.
    let end = painter.line.len();
    let border = |next: usize| cuts.get(next).map_or(end, |cut| (2 * cuts[next - 1] + cut) / 3);

    painter.line[..HEAD.len()].copy_from_slice(&HEAD);
    let mut start = HEAD.len();
    for (index, &cut) in cuts[..TEAMS[0].0.start].iter().enumerate().skip(2) {
        start = painter.chain(cut, start..border(index + 1), &PALETTE, Pace::Thrifty).end;
    }
    for (team, size) in TEAMS {
        // One marble keeps the group from the last team's.
        let parting = border(team.start);
        painter.line[parting] = painter.maker.rng.pick(&PALETTE);
        converge(&mut painter, &cuts[team.clone()], parting + 1..border(team.end), size);
    }
    let (line, spells) = painter.finish();
    CaseDraft { size: OFFICIAL_MAX_SIZE, line, spells }
}

/// Fills `ground` with a chain at each of `cuts`, and with the `size` marbles that they bring together.
fn converge(painter: &mut ChainPainter<'_, '_>, cuts: &[usize], ground: Range<usize>, size: usize) {
    let length = |index: usize| (size + index) / (cuts.len() + 1);
    let middles = cuts.array_windows().map(|[near, far]| near.midpoint(*far));
    let starts = [ground.start].into_iter().chain(middles).chain([ground.end - length(cuts.len())]);
    let parts: Vec<_> = starts.enumerate().map(|(index, at)| at..at + length(index)).collect();
    let rooms = || parts.array_windows().map(|[near, far]| near.end..far.start).zip(cuts);

    let widest = rooms().map(|(room, cut)| (cut - room.start).max(room.end - cut)).max();
    let pace = Pace::Exactly(widest.unwrap_or(0).div_ceil(3));
    for (room, &cut) in rooms() {
        painter.chain(cut, room, &PALETTE, pace);
    }
    parts.into_iter().for_each(|part| painter.line[part].fill(SHARED));
}
