//! The right board and a wrong one, at the same point of the game.

use blizzard_messages::{Lang, say};

use crate::snapshot::{Snapshot, Step};

/// One step of a story.
#[derive(Clone)]
pub(crate) struct Frame {
    /// Counted from 1. A start belongs to the spell that follows it.
    pub(crate) spell: usize,
    pub(crate) right: Snapshot,
    pub(crate) wrong: Option<Snapshot>,
}

impl Frame {
    /// The step that at least one of the boards has taken.
    pub(crate) fn step(&self) -> Step {
        match &self.wrong {
            Some(wrong) if self.right.step == Step::Wait => wrong.step,
            _ => self.right.step,
        }
    }

    /// "Spell 2, wave 1".
    pub(crate) fn heading(&self, lang: Lang) -> String {
        let step = match self.wrong {
            Some(Snapshot { step: step @ Step::Seen(_), .. }) => step,
            _ => self.step(),
        };
        say!(lang, "picture-moment", spell = self.spell, phase = step.title(lang).to_lowercase())
    }

    pub(crate) fn has_crashed(&self) -> bool {
        self.wrong.as_ref().is_some_and(|wrong| wrong.step == Step::Crash)
    }

    /// The wrong board, if there is one to see.
    pub(crate) fn wrong_board(&self) -> Option<&Snapshot> {
        self.wrong.as_ref().filter(|wrong| wrong.step.has_board())
    }

    /// Whether the two would give different answers if the game ended here.
    pub(crate) fn scores_differ(&self) -> bool {
        let wrong = self.wrong.as_ref().and_then(Snapshot::known_score);
        self.has_crashed() || wrong.is_some_and(|score| score != self.right.score)
    }

    pub(crate) fn has_parted(&self) -> bool {
        self.scores_differ() || self.wrong_board().is_some_and(|w| w.line != self.right.line)
    }

    pub(crate) fn differs_at(&self, cell: usize) -> bool {
        self.wrong_board().is_some_and(|wrong| wrong.marble(cell) != self.right.marble(cell))
    }

    /// The cells that differ, in rising order. The last may lie past the board's end.
    pub(crate) fn differences(&self) -> impl Iterator<Item = usize> {
        let last = self.wrong_board().map_or(0, |w| w.line.len().max(self.right.line.len()));
        (1..=last).filter(|&cell| self.differs_at(cell))
    }

    /// How the two compare on a board of `capacity` cells, in a sentence.
    pub(crate) fn comparison(&self, capacity: usize, lang: Lang) -> String {
        let mut cells = self.differences();
        match cells.next() {
            _ if self.has_crashed() => say!(lang, "picture-other-crashed"),
            None if self.scores_differ() => say!(lang, "picture-scores-differ"),
            None => say!(lang, "picture-agree"),
            Some(first) if first > capacity => say!(lang, "picture-overflows"),
            Some(first) => {
                let count = 1 + cells.take_while(|&cell| cell <= capacity).count();
                say!(lang, "picture-cells-differ", count = count, first = first)
            }
        }
    }
}
