//! One spell as the rules play it, with everything about it that a solution could branch on.

use blizzard_core::{Case, Direction, Spell};

use crate::fault::{Blast, Rules, Simulator};

/// A game between two spells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Position {
    pub(crate) line: Vec<u8>,
    pub(crate) past: Past,
}

/// What a solution could have left over from the spells so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Past {
    pub(crate) spells: usize,
    pub(crate) score: u64,
    pub(crate) last_spell: Option<Spell>,
    pub(crate) last_waves: usize,
    /// For how many spells in a row, up to now, each of these has been so.
    pub(crate) repeating: usize,
    pub(crate) quiet: usize,
    pub(crate) exploding: usize,
    pub(crate) overflowing: usize,
    pub(crate) fitting: usize,
    pub(crate) shrinking: usize,
}

/// The spell that was cast last on a board of one size. It is reused, to keep its allocations.
pub(crate) struct Trace {
    /// The line before the ice.
    pub(crate) start: Vec<u8>,
    pub(crate) past: Past,
    pub(crate) spell: Spell,
    /// The game after the spell.
    pub(crate) game: Simulator,
    /// How many marbles the ice destroyed.
    pub(crate) hits: usize,
    /// How many marbles the regrouping makes, whether they fit or not.
    pub(crate) made: usize,
}

impl Position {
    pub(crate) fn opening(line: Vec<u8>) -> Self {
        Self { line, past: Past::default() }
    }
}

impl Trace {
    pub(crate) fn new(size: usize) -> Self {
        let (game, spell) = (Simulator::on_line(size, Vec::new()), Spell::new(Direction::Up, 1));
        Self { start: Vec::new(), past: Past::default(), spell, game, hits: 0, made: 0 }
    }

    pub(crate) fn cast(&mut self, from: &Position, spell: Spell) {
        self.start.clone_from(&from.line);
        (self.past, self.spell) = (from.past, spell);
        self.game.resume(&from.line, from.past.score);
        self.game.cast(&Rules::RIGHT, spell);
        self.hits = spell.cells().take_while(|&cell| cell <= from.line.len()).count();
        self.made = 2 * self.groups().count();
    }

    /// Plays `case` for as long as `holds` says yes to each spell. Tells whether it did to all.
    pub(crate) fn all_spells(case: &Case, mut holds: impl FnMut(&Self) -> bool) -> bool {
        let mut trace = Self::new(case.board().size());
        let mut position = Position::opening(case.board().marbles());
        case.spells().iter().all(|&spell| {
            trace.cast(&position, spell);
            position = trace.end();
            holds(&trace)
        })
    }

    /// Where the spell leaves the game.
    pub(crate) fn end(&self) -> Position {
        let streak = |goes_on: bool, so_far: usize| if goes_on { so_far + 1 } else { 0 };
        let past = Past {
            spells: self.past.spells + 1,
            score: self.game.score,
            last_spell: Some(self.spell),
            last_waves: self.game.waves,
            repeating: 1 + usize::from(self.past.last_spell == Some(self.spell))
                * self.past.repeating,
            quiet: streak(self.game.waves == 0, self.past.quiet),
            exploding: streak(self.game.waves > 0, self.past.exploding),
            overflowing: streak(self.lost() > 0, self.past.overflowing),
            fitting: streak(self.lost() == 0, self.past.fitting),
            shrinking: streak(self.made < self.start.len(), self.past.shrinking),
        };
        Position { line: self.game.line.clone(), past }
    }

    pub(crate) fn size(&self) -> usize {
        2 * self.game.radius + 1
    }

    /// How many cells a line of this length leaves empty.
    pub(crate) fn room(&self, length: usize) -> usize {
        self.game.capacity - length
    }

    /// How many marbles the ice leaves.
    pub(crate) fn iced(&self) -> usize {
        self.start.len() - self.hits
    }

    /// How many marbles the waves leave.
    pub(crate) fn settled(&self) -> usize {
        self.game.settled.len()
    }

    /// How many marbles the regrouping pushes off the board.
    pub(crate) fn lost(&self) -> usize {
        self.made.saturating_sub(self.game.capacity)
    }

    /// The groups that are regrouped.
    pub(crate) fn groups(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.game.settled.chunk_by(u8::eq)
    }

    /// The explosions, wave by wave.
    pub(crate) fn waves(&self) -> impl Iterator<Item = &[Blast]> {
        self.game.blasts.chunk_by(|a, b| a.wave == b.wave)
    }

    /// The holes that the waves make: each is one group, or several that touch.
    pub(crate) fn holes(&self) -> impl Iterator<Item = &[Blast]> {
        self.game.blasts.chunk_by(|a, b| a.wave == b.wave && a.end() == b.before)
    }

    pub(crate) fn any_blast(&self, is_it: impl Fn(&Blast) -> bool) -> bool {
        self.game.blasts.iter().any(is_it)
    }

    /// For each marble that the ice destroys: its colour, and how many of that colour lie right
    /// before it and right after it.
    pub(crate) fn victims(&self) -> impl Iterator<Item = (u8, usize, usize)> {
        self.spell.cells().take(self.hits).map(|cell| {
            let colour = self.start[cell - 1];
            let (before, after) = self.runs_beside(cell, colour);
            (colour, before, after)
        })
    }

    /// The sizes of the groups that form where the ice parted two marbles of one colour.
    pub(crate) fn joins(&self) -> impl Iterator<Item = usize> {
        self.spell.cells().take(self.hits).filter_map(|cell| {
            let (before, after) = self.runs_beside(cell, *self.start.get(cell)?);
            (before > 0).then_some(before + after)
        })
    }

    fn runs_beside(&self, cell: usize, colour: u8) -> (usize, usize) {
        let is_alike = |marble: &&u8| **marble == colour;
        let before = self.start[..cell - 1].iter().rev().take_while(is_alike).count();
        (before, self.start[cell..].iter().take_while(is_alike).count())
    }
}
