//! Any CPU, in safe Rust and with no vectors: one table look-up for every three marbles.

use std::mem;

use super::{Cpu, Kernel, STEP, VIEW};
use crate::solver::line::{Arrays, EMPTY, MARBLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Portable;

/// The marbles of a step.
const TAKEN: usize = 48;

impl Cpu for Portable {}

impl Kernel for Portable {
    #[inline(always)]
    fn regroup(self, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]) {
        while let Some(view) = unread.first_chunk::<VIEW>()
            && let Some(out) = unwritten.first_chunk_mut::<STEP>()
        {
            let mut pairs = 0;
            for third in 0..TAKEN / 3 {
                let entry = PAIRS[key(*view.at(3 * third))];
                *out.as_flattened_mut().at_mut(2 * pairs) = entry.to_le_bytes();
                pairs += (entry >> 62) as usize;
            }
            (*unread, *unwritten) = (&unread[TAKEN..], &mut mem::take(unwritten)[pairs..]);
        }
    }
}

/// The colours `a b c d e f` of the first six bytes, two bits each.
///
/// The product is the sum of four shifted copies, which never overlap. Its top reads `e b f c d a`.
#[inline(always)]
const fn key(bytes: [u8; 8]) -> usize {
    let colours = u64::from_le_bytes(bytes) & 0x0303_0303_0303;
    (colours.wrapping_mul(1 << 52 | 1 << 40 | 1 << 30 | 1 << 18) >> 52) as usize
}

/// By [`key`]: the pairs of the groups that end at `c`, `d` or `e`, and in the top two bits their count.
static PAIRS: [u64; 1 << 12] = {
    let mut table = [0; 1 << 12];
    let mut number = 0;
    while number < table.len() {
        let (mut colours, mut index) = ([0; 8], 0);
        while index < 6 {
            colours[index] = (number >> (2 * index) & 3) as u8;
            index += 1;
        }
        table[key(colours)] = entry(colours);
        number += 1;
    }
    table
};

const fn entry(colours: [u8; 8]) -> u64 {
    let (mut bytes, mut pairs, mut last) = ([0; 8], 0, 2);
    while last <= 4 {
        let colour = colours[last];
        if colour != EMPTY && colour != colours[last + 1] {
            let size = match (colours[last - 2] == colour, colours[last - 1] == colour) {
                (_, false) => 1,
                (false, true) => 2,
                (true, true) => 3,
            };
            (bytes[2 * pairs], bytes[2 * pairs + 1]) = (MARBLE | size, MARBLE | colour);
            pairs += 1;
        }
        last += 1;
    }
    u64::from_le_bytes(bytes) | (pairs as u64) << 62
}
