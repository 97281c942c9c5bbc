//! Cases so large that a place, a count or a turn outgrows a narrow integer.

use std::iter;
use std::ops::RangeInclusive;

use blizzard_core::limits::OFFICIAL_MAX_SIZE;
use blizzard_core::{Direction, Spell};
use blizzard_gen::draft::CaseDraft;
use blizzard_gen::{SeededRng, Shape};

use super::{Drawn, WIDEST, shaped};

/// A game that scores to its end. A small board would die out, so the ice spares its first marble.
pub(super) fn lively(rng: &mut SeededRng, radii: RangeInclusive<usize>, spells: usize) -> Drawn {
    let shape = rng.pick(&[Shape::Uniform, Shape::Singles, Shape::LateChains, Shape::Ragged]);
    let (shape, mut draft) = shaped(rng, shape, radii, spells);
    if draft.size < OFFICIAL_MAX_SIZE {
        for spell in draft.spells.iter_mut().filter(|spell| spell.direction == Direction::Left) {
            spell.direction = Direction::Up;
        }
    }
    (shape, draft)
}

/// A chain at each cut out to the very edge, and then ice that leaves most of the line unplanned.
pub(super) fn widest(rng: &mut SeededRng) -> Drawn {
    let (shape, mut draft) = shaped(rng, Shape::LongestReach, WIDEST..=WIDEST, 2);
    draft.spells.push(rng.spell(WIDEST / 2));
    (shape, draft)
}

/// Chains at cuts more than 2⁸ cells from the shark.
pub(super) fn far_ice(rng: &mut SeededRng) -> Drawn {
    use Shape::{BothEnds, Converging, LateChains, LongestReach, MeetingChains};
    let shape = rng.pick(&[BothEnds, Converging, LateChains, LongestReach, MeetingChains]);
    let (shape, mut draft) = shaped(rng, shape, 257..=280, 2);
    draft.spells.push(Spell::new(rng.pick(&Direction::ALL), draft.size / 2));
    (shape, draft)
}

/// A huge group and a huge gap, on either side of small ones: at N = 2001, over 2¹⁶ in one wave.
pub(super) fn vast_groups(rng: &mut SeededRng, radius: usize, spells: usize) -> Drawn {
    let size = 2 * radius + 1;
    let mut huge = [0, rng.within(1..=3) as u8];
    huge.rotate_left(rng.within(0..=1));
    let mut line = stretches(rng, 100, &[1, 2, 3]);
    line.extend(iter::repeat_n(huge[0], size * size / 3 + rng.within(0..=99)));
    line.extend(stretches(rng, size * size * 3 / 10, &[1, 1, 1, 2, 4]));
    line.extend(iter::repeat_n(huge[1], size * size / 3));
    line.extend(stretches(rng, size * size / 30, &[1, 2, 3]));
    let spells = iter::repeat_with(|| rng.spell(radius)).take(spells).collect();
    (Shape::Ragged, CaseDraft { size, line, spells })
}

/// At least `length` cells, in stretches of one colour or of none.
fn stretches(rng: &mut SeededRng, length: usize, lengths: &[usize]) -> Vec<u8> {
    let mut line = Vec::new();
    while line.len() < length {
        line.extend(iter::repeat_n(rng.within(0..=3) as u8, rng.pick(lengths)));
    }
    line
}
