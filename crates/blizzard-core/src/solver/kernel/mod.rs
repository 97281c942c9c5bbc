//! The inner loop of regrouping, which is all that differs between back ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod vectors;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2 as Tuned;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(super) use neon::Neon as Tuned;
pub(super) use portable::Portable;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
pub(super) use portable::Portable as Tuned;

/// The most marbles that a kernel takes at a step, and so the most pairs that a step writes.
pub(super) const STEP: usize = 64;

/// How far past a line's end, or past the marbles that are wanted, a kernel may read or write.
pub(super) const OVERRUN: usize = 3 * STEP;

/// The bytes that a step may look at. They start two places before its first marble.
pub(super) const VIEW: usize = OVERRUN + 3;

/// A way to regroup. Holding a value proves that this CPU can run it.
pub(super) trait Kernel: Copy {
    /// This kernel, if it has vector instructions and this CPU has them too.
    fn tuned() -> Option<Self>;

    /// Calls `work`. Whatever is inlined into it is compiled for this kernel's CPU.
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Writes the size and the colour of each group, and moves both slices past what it has done.
    ///
    /// It takes steps until less than a [`VIEW`] is `unread`, or less than a [`STEP`] is `unwritten`.
    fn regroup(self, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]);
}
