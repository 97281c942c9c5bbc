//! Endless runs of cases over many shapes and sizes.

use blizzard_core::Case;
use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};

use crate::Shape;
use crate::dice::Dice;

/// What a run draws its cases from. Case i depends on the seed and on i alone, so a run can be split
/// over threads or machines in any way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mix {
    /// Official cases with N ≤ 7 and M ≤ 12, which a person can follow.
    Small,
    /// Official cases of every size, mostly small.
    Official,
    /// Every shape, and now and then a board beyond the official sizes. Never fair to a contestant.
    Engines,
}

impl Mix {
    /// Case number `index` of the run `seed`.
    pub fn case(self, seed: u64, index: u64) -> Case {
        self.shape_and_case(seed, index).1
    }

    /// The same [`case`](Self::case), with the shape that it was drawn from.
    pub fn shape_and_case(self, seed: u64, index: u64) -> (Shape, Case) {
        let dice = &mut Dice::new(seed, index);
        let shape =
            dice.pick_where(Shape::all(), |shape| self == Self::Engines || shape.is_official());
        let shape = shape.expect("most shapes are official");
        let case = shape.roll(self.size(dice), self.spells(dice), dice);
        (shape, case.expect("every mix stays within the limits"))
    }

    fn size(self, dice: &mut Dice) -> usize {
        const WIDEST: usize = OFFICIAL_MAX_SIZE / 2;
        let radius = match (self, dice.within(1..=100)) {
            (Self::Small, _) => dice.pick(&[1, 2, 2, 3]),
            (Self::Engines, 100) => dice.within(WIDEST + 1..=2 * WIDEST),
            (_, ..=55) => dice.within(1..=4),
            (_, ..=90) => dice.within(5..=WIDEST),
            _ => WIDEST,
        };
        2 * radius + 1
    }

    fn spells(self, dice: &mut Dice) -> usize {
        match (self, dice.within(1..=10)) {
            (_, ..=3) => dice.within(1..=3),
            (Self::Small, _) | (_, ..=6) => dice.within(1..=12),
            (_, ..=9) => dice.within(1..=OFFICIAL_MAX_SPELLS),
            _ => OFFICIAL_MAX_SPELLS,
        }
    }
}
