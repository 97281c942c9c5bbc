//! Choosing the vector instructions at run time.

use super::kernel::{Kernel, Portable, Tuned};
use super::reach::{self, Plan};
use super::state::{Shortfall, State};
use super::{Game, Tally};
use crate::{Board, Case, Spell};

/// A build of the solver that this CPU can run. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Option<Tuned>);

impl Backend {
    /// The fastest back end for this CPU.
    pub fn auto() -> Self {
        Self(Tuned::tuned())
    }

    /// The back end in safe Rust, for any CPU.
    pub fn portable() -> Self {
        Self(None)
    }

    /// The back end that uses AVX2 on x86-64 or NEON on 64-bit Arm, if this CPU has either.
    pub fn tuned() -> Option<Self> {
        Tuned::tuned().map(|kernel| Self(Some(kernel)))
    }

    /// Every back end that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::tuned().into_iter().chain([Self::portable()])
    }

    /// `"tuned"` or `"portable"`.
    pub fn name(self) -> &'static str {
        if self.0.is_some() { "tuned" } else { "portable" }
    }

    /// Casts all the spells of `case`, skipping the work that cannot change the answer.
    pub fn solve(self, case: &Case) -> Tally {
        self.solve_with_progress(case, |_| {})
    }

    /// Like [`solve`](Self::solve), and tells `progress` every so often how many spells are done.
    pub fn solve_with_progress(self, case: &Case, mut progress: impl FnMut(usize)) -> Tally {
        reach::solve(self, || self.start(case.board()), case.spells(), Plan::USUAL, &mut progress)
    }

    /// Starts `case`, to be played one spell at a time.
    pub fn play(self, case: &Case) -> Game<'_> {
        Game::new(self, case)
    }

    /// [`State::new`], compiled for this back end.
    pub(super) fn start(self, board: &Board) -> State {
        match self.0 {
            None => State::new(board),
            Some(kernel) => kernel.run(
                #[inline(always)]
                || State::new(board),
            ),
        }
    }

    /// [`State::cast`], compiled for this back end.
    pub(super) fn cast(
        self,
        state: &mut State,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        match self.0 {
            None => state.cast(Portable, spells, wanted),
            Some(kernel) => kernel.run(
                #[inline(always)]
                move || state.cast(kernel, spells, wanted),
            ),
        }
    }

    /// Casts `spells` on a whole line, and keeps it whole.
    pub(super) fn cast_in_full(self, state: &mut State, spells: &[Spell]) {
        for &spell in spells {
            self.cast(state, &[spell], &[state.capacity()]).expect("a whole line is never short");
        }
    }
}
