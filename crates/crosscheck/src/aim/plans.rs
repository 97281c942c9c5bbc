//! Cases on which the plan of how much to compute fails, or nearly does.

use blizzard_core::inspect::Plan;
use blizzard_core::{Direction, Spell};
use blizzard_gen::draft::CaseDraft;
use blizzard_gen::{SeededRng, Shape};

use super::{Drawn, WIDEST_OFFICIAL, any_shape};

/// A game that ends just before, on or just after the end of a batch, or anywhere past the first.
/// Short ice before that end leaves the line the most to grow back.
pub(super) fn batch_edges(rng: &mut SeededRng) -> Drawn {
    let batch_end = Plan::USUAL.batch * rng.pick(&[1, 1, 1, 2, 2, 3, 4]);
    let spells = batch_end - 1 + rng.pick(&[0, 1, 2, 2, 3, 4, 9, 70]);
    let widest = rng.pick(&[4, 8, 12, WIDEST_OFFICIAL]);
    let (shape, mut draft) = any_shape(rng, widest / 2..=widest, spells..=spells);
    if rng.one_in(2) {
        let calm = batch_end - rng.within(2..=40)..spells.min(batch_end);
        draft.spells[calm].fill_with(|| rng.spell(2));
    }
    (shape, draft)
}

/// Short ice, so that little is planned, and then longer ice on a line that has not grown as the plan
/// expects, or that burns far. The spells after that make a wrong line score.
pub(super) fn outrun(rng: &mut SeededRng) -> Drawn {
    const WORDS: [&[u8]; 7] = [
        &[1, 1, 2, 2],
        &[1, 1, 1, 2, 2, 2],
        &[1, 1, 1, 2, 2, 2, 3, 3, 3],
        &[1, 2, 2],
        &[1, 2, 2, 2],
        &[1, 3],
        &[2, 2, 3, 3],
    ];
    let radius = rng.within(4..=16);
    let (size, usual, odds) = (2 * radius + 1, rng.pick(&WORDS), rng.within(2..=20));
    let mut line = Vec::new();
    while line.len() < size * size {
        line.extend(if rng.one_in(odds) { rng.pick(&WORDS) } else { usual });
    }
    let mut spells: Vec<_> = (0..rng.within(1..=3)).map(|_| rng.spell(2)).collect();
    let reach = rng.within(2..=radius);
    spells.push(Spell::new(rng.pick(&Direction::ALL), reach));
    spells.extend((0..rng.within(0..=5)).map(|_| rng.spell(reach)));
    (Shape::LateChains, CaseDraft { size, line, spells })
}
