//! Regrouping with vectors, written once for any CPU that can shuffle bytes.
//!
//! Three comparisons give a step's marbles their sizes and tell which are last in their groups. Each
//! marble is then paired with its size, and the CPU's own way of dropping bytes keeps only the last ones.

use std::mem;

use super::{Cpu, Kernel, LEAD, STEP, VIEW};
use crate::solver::line::{Arrays, EMPTY, MARBLE};

/// Operations on [`STEP`] bytes at once.
pub(super) trait Vectors: Cpu {
    type Vector: Copy;
    /// A bit for each byte of a vector, in whatever form suits [`write_pairs`](Self::write_pairs).
    type Mask: Copy;

    fn load(self, bytes: &[u8; STEP]) -> Self::Vector;

    /// For each byte, that of `then` where the two `compared` are equal, and else that of `otherwise`.
    fn if_equal(
        self,
        compared: [Self::Vector; 2],
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector;

    fn top_bits(self, bytes: Self::Vector) -> Self::Mask;

    /// Interleaves the bytes of two vectors where `kept` is set, and counts those pairs. The rest of
    /// `out` may be overwritten with anything.
    fn write_pairs(
        self,
        sizes_and_colours: [Self::Vector; 2],
        kept: Self::Mask,
        out: &mut [u8; 2 * STEP],
    ) -> usize;
}

impl<V: Vectors> Kernel for V {
    #[inline(always)]
    fn regroup(self, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]) {
        const { assert!(LEAD == 2 * STEP, "the two blocks below are the lead") };
        let Some(view) = unread.first_chunk::<VIEW>() else { return };
        let (mut even, mut odd) = (Block::read(self, view, 0), Block::read(self, view, STEP));
        while step(self, &mut even, unread, unwritten) && step(self, &mut odd, unread, unwritten) {}
    }
}

/// Writes a block, and reads the one a [`LEAD`] further on in its place. Tells whether to go on.
#[inline(always)]
fn step<V: Vectors>(
    cpu: V,
    block: &mut Block<V>,
    unread: &mut &[u8],
    unwritten: &mut &mut [[u8; 2]],
) -> bool {
    let Some(view) = unread.first_chunk() else { return false };
    let pairs = block.write(cpu, view, unwritten.as_flattened_mut().at_mut(0));
    *block = Block::read(cpu, view, LEAD);
    (*unread, *unwritten) = (&unread[STEP..], &mut mem::take(unwritten)[pairs..]);
    unwritten.len() >= STEP
}

/// The marbles of a step that have been read, and not yet written.
struct Block<V: Vectors> {
    marbles: V::Vector,
    /// Those that are the last of their group.
    lasts: V::Mask,
}

impl<V: Vectors> Block<V> {
    /// Reads the block that starts `offset` places after the first marble of `view`.
    #[inline(always)]
    fn read(cpu: V, view: &[u8; VIEW], offset: usize) -> Self {
        let (marbles, following) = (cpu.load(view.at(offset + 2)), cpu.load(view.at(offset + 3)));
        let lasts = cpu.if_equal([marbles, following], cpu.load(&[EMPTY; STEP]), marbles);
        Self { marbles, lasts: cpu.top_bits(lasts) }
    }

    /// Writes the groups that end in this block, which is now the first of `view`, and counts them.
    #[inline(always)]
    fn write(&self, cpu: V, view: &[u8; VIEW], out: &mut [u8; 2 * STEP]) -> usize {
        let Self { marbles, lasts } = *self;
        let (two_back, one_back) = (cpu.load(view.at(0)), cpu.load(view.at(1)));
        let (two, three) = (cpu.load(&[MARBLE | 2; STEP]), cpu.load(&[MARBLE | 3; STEP]));
        let several = cpu.if_equal([marbles, two_back], three, two);
        let sizes = cpu.if_equal([marbles, one_back], several, cpu.load(&[MARBLE | 1; STEP]));
        cpu.write_pairs([sizes, marbles], lasts, out)
    }
}
