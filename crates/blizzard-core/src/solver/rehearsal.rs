//! The answer-only path in the open, and under strain. This serves the cross-check, and may change.
//!
//! The solver is right whatever it guesses, but its usual guesses are so good that the code for wrong
//! ones seldom runs. A tight rehearsal runs the same code with tiny batches and no margin to speak of,
//! cuts each line off exactly where the plan ends, and shows the state after every spell.

use std::fmt;

pub use super::reach::Fallback;
use super::reach::{self, BATCH, Guesses, Hooks};
use super::state::{Shortfall, State};
use super::{Backend, Tally};
pub use crate::text::quick::read as read_quickly;
use crate::{Case, Spell};

/// One way to run the answer-only path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rehearsal(Guesses);

/// What the answer-only path believes at one moment.
pub struct Glimpse<'a> {
    /// How many spells have been cast.
    pub spells: usize,
    /// What has exploded, on top of the [head start](Rehearsal::head_start).
    pub exploded: [u64; 3],
    /// Gives the start of the line, as far as it was computed.
    pub marbles: &'a dyn Fn() -> Vec<u8>,
    /// Whether that is all of the line.
    pub whole: bool,
}

/// How the guesses of a rehearsal turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The result, on top of the [head start](Rehearsal::head_start).
    pub tally: Tally,
    /// For each batch of spells, why it was cast again, if it was.
    pub batches: Vec<Option<Fallback>>,
}

impl Rehearsal {
    /// Exactly what [`Backend::solve`] does, and then the tight ones, the most telling first.
    ///
    /// A spell needs four marbles past its ice, so margins below that just fail, and the rest just hold.
    pub const ALL: [Self; 9] = [
        Self(Guesses::USUAL),
        Self::tight(5, 6, 12),
        Self::tight(BATCH, 2, 8),
        Self::tight(BATCH, 4, 13),
        Self::tight(1, 0, 0),
        Self::tight(13, 3, 8),
        Self::tight(BATCH, 0, 10),
        Self::tight(2, 1, 16),
        Self::tight(31, 9, 14),
    ];

    const fn tight(batch: usize, margin: usize, sixteenths: usize) -> Self {
        Self(Guesses { batch, margin, sixteenths })
    }

    /// Whether the guesses are other than the usual ones.
    pub fn is_tight(self) -> bool {
        self.0 != Guesses::USUAL
    }

    /// Where each colour's count starts. No quick game explodes 2³² marbles, but a slow one can.
    pub fn head_start(self) -> u64 {
        if self.is_tight() { u64::from(u32::MAX) } else { 0 }
    }

    /// Solves `case`. `watch` sees the end of each batch and, if this is tight, of each spell.
    pub fn run(self, backend: Backend, case: &Case, watch: &mut dyn FnMut(Glimpse<'_>)) -> Review {
        let start = || {
            let mut state = State::new(case.board());
            state.tally = Tally::of_each(self.head_start());
            state
        };
        let mut watcher = Watcher { rehearsal: self, watch, spells: 0, batches: Vec::new() };
        let tally = reach::solve(backend, start, case.spells(), self.0, &mut watcher);
        Review { tally, batches: watcher.batches }
    }
}

impl fmt::Display for Rehearsal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Guesses { batch, margin, sixteenths } = self.0;
        write!(f, "batches of {batch}, a margin of {margin} and {sixteenths}/16 kept")
    }
}

struct Watcher<'a> {
    rehearsal: Rehearsal,
    watch: &'a mut dyn FnMut(Glimpse<'_>),
    /// How many came before this batch.
    spells: usize,
    batches: Vec<Option<Fallback>>,
}

impl Watcher<'_> {
    fn show(&mut self, state: &State, spells: usize) {
        let (exploded, whole) = (state.tally.exploded(), state.is_whole());
        (self.watch)(Glimpse { spells, exploded, marbles: &|| state.cells(), whole });
    }
}

impl Hooks for Watcher<'_> {
    fn cast(
        &mut self,
        backend: Backend,
        state: &mut State,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        if !self.rehearsal.is_tight() {
            return backend.cast(state, spells, wanted);
        }
        for ((number, &spell), &wanted) in (self.spells + 1..).zip(spells).zip(wanted) {
            backend.cast(state, &[spell], &[wanted])?;
            self.show(state, number);
            state.forget_beyond(wanted);
        }
        Ok(())
    }

    fn after_batch(&mut self, state: &State, spells: usize, fallback: Option<Fallback>) {
        self.show(state, spells);
        self.spells = spells;
        self.batches.push(fallback);
    }
}
