//! The one source of randomness, which gives the same numbers on every platform.

use std::ops::RangeInclusive;

use blizzard_core::{Direction, Spell};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Random numbers that depend on a seed alone.
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// The numbers for item `index` of the run `seed`, independent of every other item's.
    pub fn new(seed: u64, index: u64) -> Self {
        let run: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(run ^ index))
    }

    /// The numbers for the item of the run `seed` that has this name, wherever it stands in a list.
    pub fn named(seed: u64, name: &str) -> Self {
        name.bytes().fold(Self::new(seed, 0), |mut rng, byte| Self::new(rng.seed(), byte.into()))
    }

    /// A seed for a run of its own.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number in `range`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    /// True once in `odds` times.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.within(1..=odds) == 1
    }

    /// One of `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)]
    }

    /// A spell that reaches no further than `radius`.
    pub fn spell(&mut self, radius: usize) -> Spell {
        Spell::new(self.pick(&Direction::ALL), self.within(1..=radius))
    }

    /// One of the `items` that `fits` accepts, if there is any.
    pub fn pick_where<T: Copy>(&mut self, items: &[T], fits: impl Fn(T) -> bool) -> Option<T> {
        let fitting = || items.iter().copied().filter(|&item| fits(item));
        let last = fitting().count().checked_sub(1)?;
        fitting().nth(self.within(0..=last))
    }
}
