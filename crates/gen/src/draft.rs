//! A case as a line of marbles, which is the form to build, edit and store one in.

use std::fmt;

use blizzard_core::limits::EXPLODING_GROUP;
use blizzard_core::{Board, Case, Direction, Spell};

use crate::rng::SeededRng;

/// A case that may not be valid yet. Its text is one line: `5; 32232; 4,2 2,1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CaseDraft {
    /// N.
    pub size: usize,
    /// The cells from 1 to the last marble.
    pub line: Vec<u8>,
    /// In the order in which they are cast.
    pub spells: Vec<Spell>,
}

impl CaseDraft {
    /// The draft of `case`.
    pub fn of(case: &Case) -> Self {
        let board = case.board();
        Self { size: board.size(), line: board.marbles(), spells: case.spells().to_vec() }
    }

    /// The case, if it is valid.
    pub fn case(&self) -> Option<Case> {
        Case::new(Board::from_line(self.size, &self.line).ok()?, self.spells.clone()).ok()
    }

    /// The case, if it is official.
    pub fn official_case(&self) -> Option<Case> {
        self.case().filter(|case| case.check_official().is_ok())
    }

    /// Makes one small random change, which may leave it invalid.
    pub(crate) fn edit(&mut self, rng: &mut SeededRng) {
        let (place, colour) = (rng.within(0..=self.line.len()), rng.pick(&[1, 2, 3]));
        let (near, far) = self.line.split_at_mut(place);
        match rng.within(1..=10) {
            1 => self.line.insert(place, colour),
            2 => _ = self.line.drain(place..self.line.len().min(place + 1)),
            3..=5 => far.iter_mut().take(1).for_each(|marble| *marble = colour),
            6 => near.iter_mut().rev().take(rng.within(2..=3)).for_each(|marble| *marble = colour),
            7 => {
                let moved = far.len().min(rng.within(2..=6));
                far[..moved].reverse();
            }
            // The other two colours change places, everywhere or from here on.
            kind @ (8 | 9) => {
                let marbles = self.line[if kind == 8 { 0 } else { place }..].iter_mut();
                marbles.filter(|m| ![0, colour].contains(m)).for_each(|m| *m = 6 - colour - *m);
            }
            _ => {
                let index = rng.within(0..=self.spells.len());
                self.spells
                    .iter_mut()
                    .skip(index)
                    .take(1)
                    .for_each(|s| *s = rng.spell(self.size / 2));
            }
        }
    }

    /// Whether the line fits and has no group of four, which is all that an edit can spoil.
    pub(crate) fn has_official_line(&self) -> bool {
        self.line.len() < self.size * self.size
            && self.line.chunk_by(u8::eq).all(|group| group.len() < EXPLODING_GROUP)
    }

    /// Reads the one-line text.
    pub fn parse(text: &str) -> Option<Self> {
        let (size, rest) = text.split_once("; ")?;
        let (line, spells) = rest.split_once("; ")?;
        let spell = |text: &str| {
            let (code, distance) = text.split_once(',')?;
            Some(Spell::new(Direction::from_code(code.parse().ok()?)?, distance.parse().ok()?))
        };
        Some(Self {
            size: size.parse().ok()?,
            line: line.bytes().map(|digit| digit.checked_sub(b'0')).collect::<Option<_>>()?,
            spells: spells.split(' ').map(spell).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for CaseDraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; ", self.size)?;
        self.line.iter().try_for_each(|marble| marble.fmt(f))?;
        f.write_str(";")?;
        self.spells.iter().try_for_each(|s| write!(f, " {},{}", s.direction.code(), s.distance))
    }
}

/// Every spell on a board of this size, shortest first.
pub fn every_spell(size: usize) -> impl Iterator<Item = Spell> + Clone {
    (1..=size / 2).flat_map(|distance| Direction::ALL.map(|way| Spell::new(way, distance)))
}

/// For each cell under the ice, how many marbles lie before it once the ice has fallen.
pub fn cuts(spell: Spell) -> impl DoubleEndedIterator<Item = usize> {
    (1..=spell.distance).map(move |distance| spell.direction.cell_at(distance) - distance)
}

/// The line that the ice of `spell` turns into `survivors`. The victims join no group.
pub(crate) fn with_victims(survivors: &[u8], spell: Spell) -> Vec<u8> {
    let mut line = Vec::with_capacity(survivors.len() + spell.distance);
    let mut copied = 0;
    for cut in cuts(spell).take_while(|&cut| cut <= survivors.len()) {
        line.extend(&survivors[copied..cut]);
        copied = cut;
        let neighbours = [line.last(), survivors.get(cut)];
        line.extend((1..=3).find(|colour| !neighbours.contains(&Some(colour))));
    }
    line.extend(&survivors[copied..]);
    line
}
