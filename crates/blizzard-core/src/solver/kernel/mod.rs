//! The inner loop of regrouping, which is all that differs between back ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod shuffles;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod vectors;

pub(super) use portable::Portable;

/// The most marbles that a kernel takes at a step, and so the most pairs that a step writes.
pub(super) const STEP: usize = 64;

/// How far a vector kernel's reading runs ahead of its writing, so that the CPU has other work while it
/// waits for a comparison. That saves a quarter of the time with AVX2 on a Zen 3, and less with AVX-512.
const LEAD: usize = 2 * STEP;

/// How far past a line's end, or past the marbles that are wanted, a kernel may read or write.
pub(super) const OVERRUN: usize = STEP + LEAD;

/// The bytes that a step may look at: its marbles and those read ahead, with two places before them and
/// one after.
pub(super) const VIEW: usize = 2 + OVERRUN + 1;

/// A set of instructions. Holding a value proves that this CPU has them.
pub(super) trait Cpu: Copy {
    /// Calls `work`. Whatever is inlined into it may use these instructions.
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// A way to regroup.
pub(super) trait Kernel: Cpu {
    /// Writes the size and the colour of each group, and moves both slices past what it has done.
    ///
    /// `unread` starts two places before the first marble, and a [`STEP`] of wall follows the last.
    /// `unwritten` starts with at least a [`STEP`]. The kernel takes steps until less than that is
    /// left, or less than a [`VIEW`] is unread.
    fn regroup(self, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]);
}

/// One of the kernels that this CPU can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnyKernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(neon::Neon),
    Portable(Portable),
}

impl AnyKernel {
    /// All of them, the fastest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Self::Neon(neon::Neon)),
            Some(Self::Portable(Portable)),
        ];
        candidates.into_iter().flatten()
    }

    /// The name of its back end.
    pub(super) fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "tuned-512",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "tuned",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon(_) => "tuned",
            Self::Portable(_) => "portable",
        }
    }
}

/// Evaluates `$work` with the kernel inside an [`AnyKernel`], in a build of its own for each. A closure
/// cannot be generic, so this is a macro.
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $work:expr) => {{
        use $crate::solver::kernel::{AnyKernel, Cpu};
        match $any {
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx512($kernel) => with_kernel!($kernel => $work),
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx2($kernel) => with_kernel!($kernel => $work),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            AnyKernel::Neon($kernel) => with_kernel!($kernel => $work),
            AnyKernel::Portable($kernel) => with_kernel!($kernel => $work),
        }
    }};
    ($kernel:ident => $work:expr) => {
        $kernel.run(#[inline(always)] move || $work)
    };
}
pub(super) use with_kernel;
