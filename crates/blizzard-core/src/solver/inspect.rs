//! The solver's shortcuts in the open, so that they can be checked.
//!
//! For the answer alone, the solver computes only a part of the line, by a [`Plan`]. It is right
//! whatever the plan, but the usual one so seldom fails that the code for a failure hardly runs.
//! [`solve`] runs that same code under any plan, and shows what it holds on the way.

use super::reach::{self, Hooks};
pub use super::reach::{Fallback, Plan};
use super::state::{Shortfall, State};
use super::{Backend, Tally};
pub use crate::text::quick::read as read_quickly;
use crate::{Case, Spell};

/// What the solver holds at one moment.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    /// How many spells have been cast.
    pub spells: usize,
    /// The counts so far.
    pub tally: Tally,
    /// Gives the start of the line, as far as it was computed.
    pub marbles: &'a dyn Fn() -> Vec<u8>,
    /// Whether that is all of the line.
    pub whole: bool,
}

/// How a plan turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The counts at the end.
    pub tally: Tally,
    /// For each batch of spells, why it was cast again, if it was.
    pub batches: Vec<Option<Fallback>>,
}

/// Solves `case` by `plan`, with each colour's count starting at `head_start`.
///
/// `watch` sees the end of each batch. Under any plan but the usual one it also sees the end of each
/// spell, and the line is then cut off exactly where the plan ends, not at the end of a step.
///
/// # Panics
///
/// If the plan's batch is 0, or larger than the usual one's.
pub fn solve(
    backend: Backend,
    case: &Case,
    plan: Plan,
    head_start: u64,
    watch: &mut dyn FnMut(Snapshot<'_>),
) -> Solved {
    assert!((1..=Plan::USUAL.batch).contains(&plan.batch), "a batch of {}", plan.batch);
    let start = || {
        let mut state = backend.start(case.board());
        state.tally = Tally::of_each(head_start);
        state
    };
    let mut watcher = Watcher { plan, watch, spells: 0, batches: Vec::new() };
    let tally = reach::solve(backend, start, case.spells(), plan, &mut watcher);
    Solved { tally, batches: watcher.batches }
}

struct Watcher<'a> {
    plan: Plan,
    watch: &'a mut dyn FnMut(Snapshot<'_>),
    /// How many came before this batch.
    spells: usize,
    batches: Vec<Option<Fallback>>,
}

impl Watcher<'_> {
    fn show(&mut self, state: &State, spells: usize) {
        let (marbles, whole) = (&|| state.cells(), state.is_whole());
        (self.watch)(Snapshot { spells, tally: state.tally, marbles, whole });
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
        if self.plan == Plan::USUAL {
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
