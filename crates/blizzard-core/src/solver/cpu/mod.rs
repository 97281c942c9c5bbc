//! The word operations that differ between back ends.

#[cfg(target_arch = "x86_64")]
mod bmi2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(super) use bmi2::Bmi2;
pub(super) use portable::Portable;

/// Moving bits about in a word. Holding a value proves that this CPU can run its methods.
pub(super) trait Cpu: Copy {
    /// Packs the bits of each plane that `mask` selects into its low end, in order.
    fn gather<const N: usize>(self, planes: [u64; N], mask: u64) -> [u64; N];

    /// [`gather`](Self::gather) for a mask that has few holes below its top bit.
    #[inline(always)]
    fn close_up(self, planes: [u64; 2], mask: u64) -> [u64; 2] {
        self.gather(planes, mask)
    }

    /// Puts bit k of `even` at 2k, and bit k of `odd` at 2k + 1.
    fn interleave(self, even: u64, odd: u64) -> u128;
}
