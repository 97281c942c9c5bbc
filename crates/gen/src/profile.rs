//! What happens in a game, counted from the reference's phases.

use std::ops::Add;

use blizzard_core::{Case, Spell};
use blizzard_reference::{Game, Phase};

/// What one case exercises or, added up, what many do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Profile {
    /// Spells cast.
    pub spells: u64,
    /// Waves of explosions.
    pub waves: u64,
    /// The most waves in one spell.
    pub deepest_chain: u64,
    /// Spells that destroyed the last marble.
    pub boards_emptied: u64,
    /// Regroupings that pushed marbles off the board.
    pub overflows: u64,
}

impl Profile {
    /// The profile of a whole case.
    pub fn of(case: &Case) -> Self {
        let mut game = Game::new(case.board());
        case.spells().iter().fold(Self::default(), |sum, &spell| sum + Self::cast(&mut game, spell))
    }

    /// Casts `spell` in `game`, and returns the profile of that one spell.
    pub fn cast(game: &mut Game, spell: Spell) -> Self {
        let is_empty = |game: &Game| game.rows().flatten().all(|&cell| cell == 0);
        let (was_empty, overflowed) = (is_empty(game), game.overflowed());
        let mut waves = 0;
        game.cast_watched(spell, |phase, _| waves += u64::from(phase == Phase::Wave));
        Self {
            spells: 1,
            waves,
            deepest_chain: waves,
            boards_emptied: u64::from(!was_empty && is_empty(game)),
            overflows: u64::from(game.overflowed() > overflowed),
        }
    }
}

impl Add for Profile {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            spells: self.spells + other.spells,
            waves: self.waves + other.waves,
            deepest_chain: self.deepest_chain.max(other.deepest_chain),
            boards_emptied: self.boards_emptied + other.boards_emptied,
            overflows: self.overflows + other.overflows,
        }
    }
}
