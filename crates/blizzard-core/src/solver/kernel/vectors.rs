//! Regrouping with vectors, written once for any CPU that can shuffle bytes.
//!
//! Three comparisons give a block of marbles their sizes and tell which are last in their groups. Each
//! marble is then paired with its size, and for every eight, one shuffle from a table drops the others.
//!
//! On a Zen 3 a block takes 39 instructions and about 9.5 cycles. These were no faster: shuffles of 32
//! bytes, sizes from a larger table (which needs the holes closed first), counts from a table, and
//! finding all the groups in a pass of its own. Its four unaligned stores alone take about 7 cycles.

use std::mem;

use super::{STEP, VIEW};
use crate::solver::line::{Arrays, EMPTY, MARBLE};

/// The bytes in a vector.
pub(super) const BLOCK: usize = STEP / 2;

/// How far reading runs ahead of writing. A shuffle cannot be fetched until its marbles have been
/// compared, and without this lead the CPU spends a quarter of its time waiting for that.
const LEAD: usize = 2 * STEP;

/// Operations on [`BLOCK`] bytes at once.
pub(super) trait Vectors: Copy {
    type Vector: Copy;
    /// A bit for each byte of a vector, in whatever form suits [`write_pairs`](Self::write_pairs).
    type Mask: Copy;

    fn load(self, bytes: &[u8; BLOCK]) -> Self::Vector;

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
        halves: [Self::Vector; 2],
        kept: Self::Mask,
        out: &mut [u8; 2 * BLOCK],
    ) -> usize;
}

/// [`Kernel::regroup`](super::Kernel::regroup).
#[inline(always)]
pub(super) fn regroup(cpu: impl Vectors, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]) {
    let Some(view) = unread.first_chunk::<VIEW>() else { return };
    let mut even = [Block::read(cpu, view, 0), Block::read(cpu, view, BLOCK)];
    let mut odd = [Block::read(cpu, view, STEP), Block::read(cpu, view, STEP + BLOCK)];
    while step(cpu, &mut even, unread, unwritten) && step(cpu, &mut odd, unread, unwritten) {}
}

/// Writes two blocks, and reads those a [`LEAD`] further on in their place. Tells whether to go on.
#[inline(always)]
fn step<V: Vectors>(
    cpu: V,
    [first, second]: &mut [Block<V>; 2],
    unread: &mut &[u8],
    unwritten: &mut &mut [[u8; 2]],
) -> bool {
    let Some(view) = unread.first_chunk() else { return false };
    let out: &mut [u8; 2 * STEP] = unwritten.as_flattened_mut().at_mut(0);
    let mut pairs = first.write(cpu, view, 0, out.at_mut(0));
    *first = Block::read(cpu, view, LEAD);
    pairs += second.write(cpu, view, BLOCK, out.at_mut(2 * pairs));
    *second = Block::read(cpu, view, LEAD + BLOCK);
    (*unread, *unwritten) = (&unread[STEP..], &mut mem::take(unwritten)[pairs..]);
    unwritten.len() >= STEP
}

/// A block that has been read, and not yet written.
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
        let lasts = cpu.if_equal([marbles, following], cpu.load(&[EMPTY; BLOCK]), marbles);
        Self { marbles, lasts: cpu.top_bits(lasts) }
    }

    /// Writes the groups that end in this block, which is now at `offset`, and counts them.
    #[inline(always)]
    fn write(&self, cpu: V, view: &[u8; VIEW], offset: usize, out: &mut [u8; 2 * BLOCK]) -> usize {
        let Self { marbles, lasts } = *self;
        let (two_back, one_back) = (cpu.load(view.at(offset)), cpu.load(view.at(offset + 1)));
        let (two, three) = (cpu.load(&[MARBLE | 2; BLOCK]), cpu.load(&[MARBLE | 3; BLOCK]));
        let several = cpu.if_equal([marbles, two_back], three, two);
        let sizes = cpu.if_equal([marbles, one_back], several, cpu.load(&[MARBLE | 1; BLOCK]));
        cpu.write_pairs([sizes, marbles], lasts, out)
    }
}

/// Aligned, so that no entry lies across two cache lines.
#[repr(align(16))]
pub(super) struct Shuffles(pub(super) [[u8; 16]; 256]);

/// Entry `kept` lists the bytes of the pairs whose bits are set in it: 0b101 gives 0, 1, 4, 5.
pub(super) const KEEP_PAIRS: &Shuffles = &{
    let mut table = [[0; 16]; 256];
    let mut kept = 0;
    while kept < table.len() {
        let (mut rest, mut slot) = (kept, 0);
        while rest != 0 {
            let pair = rest.trailing_zeros() as u8;
            (table[kept][slot], table[kept][slot + 1]) = (2 * pair, 2 * pair + 1);
            (rest, slot) = (rest & (rest - 1), slot + 2);
        }
        kept += 1;
    }
    Shuffles(table)
};
