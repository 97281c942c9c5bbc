//! The steps of regrouping that differ between back ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
pub(super) use portable::Portable;

use super::planes::{Planes, Window};
use super::regroup::Groups;

/// Moving bits about in a word. Holding a value proves that this CPU can run its methods.
pub(super) trait Cpu: Copy {
    /// The colours of the marbles that are present, packed into the low bits, and how many they are.
    fn close_up(self, window: Window) -> ([u64; 2], usize);

    /// A writer for one line, whose first push comes after so many `pairs`.
    fn pair_writer(self, pairs: usize) -> impl PairWriter;
}

/// Appends groups to a line, each as a pair of marbles: its size and its colour.
pub(super) trait PairWriter {
    /// Writes `groups` from the place 2 × `pairs` on, where the last ended, and returns the new `pairs`.
    fn push(&mut self, planes: &mut Planes<'_>, pairs: usize, groups: Groups) -> usize;

    /// Writes whatever has been held back.
    fn flush(&mut self, _: &mut Planes<'_>) {}
}
