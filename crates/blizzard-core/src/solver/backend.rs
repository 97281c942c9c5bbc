//! Choosing the word operations at run time.

#[cfg(target_arch = "x86_64")]
use super::cpu::Avx2;
use super::cpu::Portable;
use super::reach::{self, Guesses};
use super::state::{Shortfall, State};
use super::{Game, Tally};
use crate::{Case, Spell};

/// A build of the solver that this CPU can run. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(DetectedCpu);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DetectedCpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Tuned(Avx2),
}

impl Backend {
    /// The fastest back end for this CPU.
    pub fn auto() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Avx2::detect().filter(|cpu| cpu.is_fast()) {
            return Self(DetectedCpu::Tuned(cpu));
        }
        Self::portable()
    }

    /// The back end in safe Rust, for any CPU.
    pub fn portable() -> Self {
        Self(DetectedCpu::Portable)
    }

    /// The back end for x86-64 with AVX2 and BMI2, if this CPU can run it.
    ///
    /// AMD processors before Zen 3 can, but slowly, so [`auto`](Self::auto) passes it over there.
    pub fn tuned() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = Avx2::detect() {
            return Some(Self(DetectedCpu::Tuned(cpu)));
        }
        None
    }

    /// Every back end that this CPU can run.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::tuned().into_iter().chain([Self::portable()])
    }

    /// `"tuned"` or `"portable"`.
    pub fn name(self) -> &'static str {
        match self.0 {
            DetectedCpu::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            DetectedCpu::Tuned(_) => "tuned",
        }
    }

    /// Casts all the spells of `case`, skipping the work that cannot change the answer.
    pub fn solve(self, case: &Case) -> Tally {
        self.solve_with_progress(case, |_| {})
    }

    /// Like [`solve`](Self::solve), and tells `progress` every so often how many spells are done.
    pub fn solve_with_progress(self, case: &Case, mut progress: impl FnMut(usize)) -> Tally {
        let start = || State::new(case.board());
        reach::solve(self, start, case.spells(), Guesses::USUAL, &mut progress)
    }

    /// Starts `case`, to be played one spell at a time.
    pub fn play(self, case: &Case) -> Game<'_> {
        Game::new(self, case)
    }

    /// Casts `spells` on a whole line, and keeps it whole.
    pub(super) fn cast_in_full(self, state: &mut State, spells: &[Spell]) {
        for &spell in spells {
            self.cast(state, &[spell], &[state.capacity()]).expect("a whole line is never short");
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
            DetectedCpu::Portable => state.cast(Portable, spells, wanted),
            #[cfg(target_arch = "x86_64")]
            DetectedCpu::Tuned(cpu) => cpu.run(
                #[inline(always)]
                move || state.cast(cpu, spells, wanted),
            ),
        }
    }
}
