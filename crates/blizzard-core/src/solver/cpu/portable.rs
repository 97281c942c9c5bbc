//! The word operations from shifts, masks and a multiplication.

use super::Cpu;
use crate::solver::planes::{WINDOW, each_byte};

/// Any CPU.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Portable;

impl Cpu for Portable {
    /// Packs all the bytes at once, each by itself, and then joins them.
    #[inline(always)]
    fn gather<const N: usize>(self, mut planes: [u64; N], mask: u64) -> [u64; N] {
        for plane in &mut planes {
            *plane &= mask;
        }
        // A bit must move down by the number of holes below it in its byte. Round k moves, by 2ᵏ,
        // those that have bit k set in that number, and drops every other hole to halve it.
        let mut holes = up_within_bytes(!mask, 1);
        for round in 0..3 {
            let odd = [1, 2, 4].into_iter().fold(holes, |sum, by| sum ^ up_within_bytes(sum, by));
            for plane in &mut planes {
                *plane = (*plane & !odd) + ((*plane & odd) >> (1 << round));
            }
            holes &= !odd;
        }
        // Multiplying adds each byte's count to all the bytes above it.
        let offsets = count_within_bytes(mask).wrapping_mul(each_byte(1) << 8);
        let mut joined = [0; N];
        for byte in (0..WINDOW).step_by(8) {
            for (joined, plane) in joined.iter_mut().zip(planes) {
                *joined |= (plane >> byte & 0xFF) << (offsets >> byte & 63);
            }
        }
        joined
    }

    /// Closes one hole at a time, since most windows have none.
    #[inline(always)]
    fn close_up(self, planes: [u64; 2], mut mask: u64) -> [u64; 2] {
        let [mut low, mut high] = [planes[0] & mask, planes[1] & mask];
        while mask & (mask + 1) != 0 {
            let settled = mask & !(mask + 1);
            let width = (mask & !settled).trailing_zeros() - mask.trailing_ones();
            let closed = |bits: u64| (bits & settled) + ((bits & !settled) >> width);
            (low, high, mask) = (closed(low), closed(high), closed(mask));
        }
        [low, high]
    }

    #[inline(always)]
    fn interleave(self, [a, b, c, d]: [u64; 4]) -> [[u8; 16]; 2] {
        let halves = |word: u64| [spread(word as u32), spread((word >> 32) as u32)];
        let merge = |even, odd| {
            let (even, odd) = (halves(even), halves(odd));
            let mut bytes = [0; 16];
            for (half, bytes) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
                *bytes = (even[half] + 2 * odd[half]).to_le_bytes();
            }
            bytes
        };
        [merge(a, b), merge(c, d)]
    }
}

#[inline(always)]
fn up_within_bytes(bits: u64, by: u32) -> u64 {
    bits << by & each_byte(0xFF << by)
}

/// Each byte becomes the number of its set bits.
#[inline(always)]
fn count_within_bytes(bits: u64) -> u64 {
    let twos = bits - (bits >> 1 & each_byte(0x55));
    let fours = (twos & each_byte(0x33)) + (twos >> 2 & each_byte(0x33));
    (fours + (fours >> 4)) & each_byte(0x0F)
}

/// Moves bit k to 2k.
#[inline(always)]
fn spread(bits: u32) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 16) & 0x0000_FFFF_0000_FFFF;
    let bits = (bits | bits << 8) & 0x00FF_00FF_00FF_00FF;
    let bits = (bits | bits << 4) & 0x0F0F_0F0F_0F0F_0F0F;
    let bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}
