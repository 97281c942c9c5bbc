//! Suites whose answers nobody can look up.

use std::hash::{BuildHasher, RandomState};

use anyhow::{anyhow, ensure};
use blizzard_gen::suite::{self, PUBLIC_SEED, Test};

use crate::terminal;

const GUESSABLE_SEEDS: u64 = 1_000_000;

/// A suite that nobody can guess, and its seed.
pub(crate) fn draw() -> anyhow::Result<(Vec<Test>, u64)> {
    note_search();
    // A seed's search may fall short, and the user did not choose this one.
    let attempt = || {
        let seed = secret_seed();
        suite::build(seed).map(|tests| (tests, seed))
    };
    Ok(attempt().or_else(|_| attempt()).or_else(|_| attempt())?)
}

/// 64 bits from the system's randomness, with which the standard library keys its hashers.
pub(crate) fn secret_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The suite of a seed that the user chose.
pub(crate) fn of(seed: u64) -> anyhow::Result<Vec<Test>> {
    ensure!(
        seed != PUBLIC_SEED,
        "seed {seed} gives the public suite; leave --seed out, or pass --public"
    );
    if seed < GUESSABLE_SEEDS {
        terminal::warning(
            "whoever guesses so short a seed can rebuild the suite; leave --seed out for a safe one",
        );
    }
    note_search();
    suite::build(seed).map_err(|weak| anyhow!("{weak}; try another seed"))
}

fn note_search() {
    terminal::note("searching for a private suite, which takes some seconds");
}
