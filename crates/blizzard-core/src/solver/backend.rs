//! Choosing the vector instructions at run time.

use super::kernel::{AnyKernel, Portable, with_kernel};
use super::reach::{self, Plan};
use super::state::{Shortfall, State};
use super::{Game, Tally};
use crate::{Board, Case, Spell};

/// A build of the solver that this CPU can run. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(AnyKernel);

impl Backend {
    /// The fastest back end for this CPU.
    pub fn auto() -> Self {
        Self::available().next().expect("any CPU runs the portable one")
    }

    /// The back end in safe Rust, for any CPU.
    pub fn portable() -> Self {
        Self(AnyKernel::Portable(Portable))
    }

    /// Every back end that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        AnyKernel::available().map(Self)
    }

    /// `"tuned-512"` for AVX-512, `"tuned"` for AVX2 or NEON, or `"portable"`.
    pub fn name(self) -> &'static str {
        self.0.name()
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
        with_kernel!(self.0, |_kernel| State::new(board))
    }

    /// [`State::cast`], compiled for this back end.
    pub(super) fn cast(
        self,
        state: &mut State,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        with_kernel!(self.0, |kernel| state.cast(kernel, spells, wanted))
    }

    /// Casts `spells` on a whole line, and keeps it whole.
    pub(super) fn cast_in_full(self, state: &mut State, spells: &[Spell]) {
        for &spell in spells {
            self.cast(state, &[spell], &[state.capacity()]).expect("a whole line is never short");
        }
    }
}
