//! The phases of a case as snapshots, one after the other.

use blizzard_core::{Case, Spell};
use blizzard_gen::Mistake;
use blizzard_reference::{Game, Phase};

use super::snapshot::{Snapshot, Step};

/// What the reference does. It is played a spell at a time, as far as it is read.
pub(crate) fn right(case: &Case) -> impl Iterator<Item = Snapshot> {
    let mut game = Game::new(case.board());
    let mut recorder = Recorder::new(case);
    case.spells().iter().flat_map(move |&spell| {
        let mut snapshots = Vec::new();
        game.cast_watched(spell, |phase, game| {
            snapshots.push(recorder.record(spell, phase, &game.line(), game.score()));
        });
        snapshots
    })
}

/// What a program with `mistake` does, up to its crash if it has one.
pub(crate) fn wrong(case: &Case, mistake: &'static Mistake) -> impl Iterator<Item = Snapshot> {
    let mut game = mistake.play(case.board());
    let mut recorder = Recorder::new(case);
    case.spells().iter().flat_map(move |&spell| {
        let mut snapshots = Vec::new();
        game.cast_watched(spell, |phase, line, score| {
            snapshots.push(recorder.record(spell, phase, line, score));
        });
        snapshots
    })
}

/// Remembers the last board and counts the waves, which a phase alone does not tell.
struct Recorder {
    last: Snapshot,
    waves: usize,
}

impl Recorder {
    fn new(case: &Case) -> Self {
        Self { last: Snapshot::start(&case.board().line(), 0), waves: 0 }
    }

    fn record(&mut self, spell: Spell, phase: Phase, line: &[u8], score: u64) -> Snapshot {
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
