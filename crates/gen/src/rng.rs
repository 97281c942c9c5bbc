//! The one source of randomness, which gives the same numbers on every platform.

use std::ops::RangeInclusive;

use blizzard_core::{Direction, Spell};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The numbers for item `index` of the run `seed`, independent of every other item's.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        let run: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(run ^ index))
    }

    /// The numbers for the item of the run `seed` that has this name, wherever it stands in a list.
    pub(crate) fn named(seed: u64, name: &str) -> Self {
        name.bytes().fold(Self::new(seed, 0), |mut rng, byte| Self::new(rng.seed(), byte.into()))
    }

    /// A seed for a run of its own.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.within(1..=odds) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)]
    }

    pub(crate) fn spell(&mut self, radius: usize) -> Spell {
        Spell::new(self.pick(&Direction::ALL), self.within(1..=radius))
    }

    /// One of the `items` that `fits` accepts, if there is any.
    pub(crate) fn pick_where<T: Copy>(
        &mut self,
        items: &[T],
        fits: impl Fn(T) -> bool,
    ) -> Option<T> {
        let fitting = || items.iter().copied().filter(|&item| fits(item));
        let last = fitting().count().checked_sub(1)?;
        fitting().nth(self.within(0..=last))
    }
}
