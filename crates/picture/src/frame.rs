//! The right board and a mistake's, at the same point of the game.

use super::snapshot::{Snapshot, Step};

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

    pub(crate) fn has_crashed(&self) -> bool {
        self.wrong.as_ref().is_some_and(|wrong| wrong.step == Step::Crash)
    }

    /// Whether the two would give different answers if the game ended here.
    pub(crate) fn scores_differ(&self) -> bool {
        self.has_crashed() || self.wrong.as_ref().is_some_and(|w| w.score != self.right.score)
    }

    pub(crate) fn has_parted(&self) -> bool {
        self.scores_differ() || self.wrong.as_ref().is_some_and(|w| w.line != self.right.line)
    }

    pub(crate) fn differs_at(&self, cell: usize) -> bool {
        let wrong = self.wrong.as_ref().filter(|_| !self.has_crashed());
        wrong.is_some_and(|wrong| wrong.marble(cell) != self.right.marble(cell))
    }

    /// The cells that differ, in rising order.
    pub(crate) fn differences(&self) -> impl Iterator<Item = usize> {
        let last = self.wrong.as_ref().map_or(0, |w| w.line.len().max(self.right.line.len()));
        (1..=last).filter(|&cell| self.differs_at(cell))
    }

    /// How the two compare, in a sentence.
    pub(crate) fn comparison(&self) -> String {
        let mut cells = self.differences();
        match (cells.next(), cells.count()) {
            _ if self.has_crashed() => "The mistake has crashed.".into(),
            (None, _) if self.scores_differ() => "Only the scores differ.".into(),
            (None, _) => "They agree.".into(),
            (Some(cell), 0) => format!("Cell {cell} differs."),
            (Some(cell), more) => format!("{} cells differ, from cell {cell}.", more + 1),
        }
    }
}
