//! The phases of a case as shots, one after the other.

use blizzard_core::{Case, Spell};
use blizzard_gen::Mistake;
use blizzard_reference::{Game, Phase};

use super::shot::{Shot, Step};

/// What the reference does. It is played a spell at a time, as far as it is read.
pub(super) fn right(case: &Case) -> impl Iterator<Item = Shot> {
    let mut game = Game::new(case.board());
    let mut camera = Camera::new(case);
    case.spells().iter().flat_map(move |&spell| {
        let mut shots = Vec::new();
        game.cast_watched(spell, |phase, game| {
            shots.push(camera.shoot(spell, phase, &game.line(), game.score()));
        });
        shots
    })
}

/// What a program with `mistake` does, up to its crash if it has one.
pub(super) fn wrong(case: &Case, mistake: &'static Mistake) -> impl Iterator<Item = Shot> {
    let mut game = mistake.play(case.board());
    let mut camera = Camera::new(case);
    case.spells().iter().flat_map(move |&spell| {
        let mut shots = Vec::new();
        game.cast_watched(spell, |phase, line, score| {
            shots.push(camera.shoot(spell, phase, line, score));
        });
        shots
    })
}

/// Remembers the last board and counts the waves, which a phase alone does not tell.
struct Camera {
    last: Shot,
    waves: usize,
}

impl Camera {
    fn new(case: &Case) -> Self {
        Self { last: Shot::start(&case.board().line(), 0), waves: 0 }
    }

    fn shoot(&mut self, spell: Spell, phase: Phase, line: &[u8], score: u64) -> Shot {
        let step = match phase {
            Phase::Ice => {
                self.waves = 0;
                Step::Ice(spell)
            }
            Phase::Slide => Step::Slide,
            Phase::Wave => {
                self.waves += 1;
                Step::Wave(self.waves)
            }
            Phase::Regroup => Step::Regroup,
        };
        self.last = self.last.then(step, line, score);
        self.last.clone()
    }
}
