//! Which cases a search generates.

use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};
use blizzard_core::{Board, Case, CaseError, Unofficial};
use blizzard_gen::{Mix, Shape};
use blizzard_messages::{Message, message};

use super::FRESH_CASES;
use crate::input;

/// What every generated case must be. Whatever is left open varies within the official limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    shape: Option<Shape>,
    size: Option<usize>,
    spells: Option<usize>,
}

impl Focus {
    /// On this shape, this N and this M, which may leave the official limits.
    pub fn new(
        shape: Option<Shape>,
        size: Option<usize>,
        spells: Option<usize>,
    ) -> Result<Self, CaseError> {
        size.map(Board::check_size).transpose()?;
        spells.map(Case::check_spell_count).transpose()?;
        Ok(Self { shape, size, spells })
    }

    /// How its cases leave the official limits, if they do.
    pub fn unofficial(self) -> Option<Message> {
        let size = self.size.filter(|&size| size > OFFICIAL_MAX_SIZE).map(Unofficial::Size);
        let spells = self.spells.filter(|count| !(1..=OFFICIAL_MAX_SPELLS).contains(count));
        let reason = size.or(spells.map(Unofficial::SpellCount)).map(input::unofficial);
        let is_ragged = self.shape.is_some_and(|shape| !shape.is_official());
        reason.or_else(|| is_ragged.then(|| message!("stress-ragged")))
    }

    /// How many of its cases take about as long as the usual ones.
    pub fn usual_count(self) -> u64 {
        let cells = self.size.unwrap_or(0).max(OFFICIAL_MAX_SIZE).pow(2);
        let spells = self.spells.unwrap_or(0).max(OFFICIAL_MAX_SPELLS);
        let weight = (cells / OFFICIAL_MAX_SIZE.pow(2)) * (spells / OFFICIAL_MAX_SPELLS);
        (FRESH_CASES / weight as u64).max(10)
    }

    /// Case number `index` of the run `seed`, unless everything is left open.
    pub(super) fn case(self, seed: u64, index: u64) -> Option<Case> {
        if self == Self::default() {
            return None;
        }
        let (shape, usual) = Mix::Official.shape_and_case(seed, index);
        let size = self.size.unwrap_or(usual.board().size());
        let spells = self.spells.unwrap_or(usual.spells().len());
        let case = self.shape.unwrap_or(shape).generate(size, spells, seed.wrapping_add(index));
        Some(case.expect("the size and the count were checked"))
    }
}
