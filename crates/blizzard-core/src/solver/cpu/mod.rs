//! The word operations that differ between back ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
pub(super) use portable::Portable;

/// Moving bits about in a word. Holding a value proves that this CPU can run its methods.
pub(super) trait Cpu: Copy {
    /// Packs the bits of each plane that `mask` selects into its low end, in order. The mask is no
    /// wider than a window.
    fn gather<const N: usize>(self, planes: [u64; N], mask: u64) -> [u64; N];

    /// [`gather`](Self::gather) for a mask that has few holes below its top bit.
    #[inline(always)]
    fn close_up(self, planes: [u64; 2], mask: u64) -> [u64; 2] {
        self.gather(planes, mask)
    }

    /// Merges the first two words, and the last two, by taking a bit from each in turn.
    fn interleave(self, words: [u64; 4]) -> [[u8; 16]; 2];
}
