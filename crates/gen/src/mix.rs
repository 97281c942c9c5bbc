//! Endless runs of cases over many shapes and sizes.

use blizzard_core::Case;
use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};

use crate::rng::SeededRng;
use crate::{Shape, guide};

/// What a run draws its cases from. Case i depends on the seed and on i alone, so a run can be split
/// over threads or machines in any way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mix {
    /// Official cases with N ≤ 7 and M ≤ 12, which a person can follow.
    Small,
    /// Official cases of every size, mostly small.
    Official,
    /// Every shape, and now and then a board beyond the official sizes. Never fair to a contestant.
    Engines,
    /// Official cases aimed at what the suite has no room for: rare first spells, lines of a few
    /// marbles, and games within each [`Subtask`](crate::Subtask). They start small, and nineteen in
    /// twenty have N ≤ 13. Unlike the other mixes' cases, these change when the situations do.
    Steered,
}

impl Mix {
    /// Case number `index` of the run `seed`.
    pub fn case(self, seed: u64, index: u64) -> Case {
        match self {
            Self::Steered => guide::sample(index, &mut SeededRng::new(seed, index)),
            _ => self.shape_and_case(seed, index).1,
        }
    }

    /// The same [`case`](Self::case), with the shape that it was drawn from. A steered case has no
    /// shape, so that mix gives an [official](Self::Official) one here.
    pub fn shape_and_case(self, seed: u64, index: u64) -> (Shape, Case) {
        let rng = &mut SeededRng::new(seed, index);
        let shape =
            rng.pick_where(Shape::all(), |shape| self == Self::Engines || shape.is_official());
        let shape = shape.expect("most shapes are official");
        let case = shape.draw(self.size(rng), self.spells(rng), rng);
        (shape, case.expect("every mix stays within the limits"))
    }

    fn size(self, rng: &mut SeededRng) -> usize {
        const WIDEST: usize = OFFICIAL_MAX_SIZE / 2;
        let radius = match (self, rng.within(1..=100)) {
            (Self::Small, _) => rng.pick(&[1, 2, 2, 3]),
            (Self::Engines, 100) => rng.within(WIDEST + 1..=2 * WIDEST),
            (_, ..=55) => rng.within(1..=4),
            (_, ..=90) => rng.within(5..=WIDEST),
            _ => WIDEST,
        };
        2 * radius + 1
    }

    fn spells(self, rng: &mut SeededRng) -> usize {
        match (self, rng.within(1..=10)) {
            (_, ..=3) => rng.within(1..=3),
            (Self::Small, _) | (_, ..=6) => rng.within(1..=12),
            (_, ..=9) => rng.within(1..=OFFICIAL_MAX_SPELLS),
            _ => OFFICIAL_MAX_SPELLS,
        }
    }
}
