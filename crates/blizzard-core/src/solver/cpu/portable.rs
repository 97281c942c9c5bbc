//! The word operations from shifts and masks alone.

use super::Cpu;

/// Any CPU.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Portable;

impl Cpu for Portable {
    /// Each bit must move down by the number of holes below it. Round k moves, by 2ᵏ, the bits that
    /// have bit k set in that number.
    #[inline(always)]
    fn gather<const N: usize>(self, mut planes: [u64; N], mut mask: u64) -> [u64; N] {
        for plane in &mut planes {
            *plane &= mask;
        }
        let mut holes = !mask << 1;
        for round in 0..6 {
            let odd_holes_below = running_parity(holes);
            let moving = mask & odd_holes_below;
            let moved = |bits: u64| bits & !moving | (bits & moving) >> (1 << round);
            for plane in &mut planes {
                *plane = moved(*plane);
            }
            mask = moved(mask);
            holes &= !odd_holes_below;
        }
        planes
    }

    #[inline(always)]
    fn close_up(self, planes: [u64; 2], mut mask: u64) -> [u64; 2] {
        let [mut low, mut high] = [planes[0] & mask, planes[1] & mask];
        while mask & mask.wrapping_add(1) != 0 {
            let settled = mask & !mask.wrapping_add(1);
            let width = (mask & !settled).trailing_zeros() - mask.trailing_ones();
            let closed = |bits: u64| bits & settled | (bits & !settled) >> width;
            (low, high, mask) = (closed(low), closed(high), closed(mask));
        }
        [low, high]
    }

    #[inline(always)]
    fn interleave(self, [a, b, c, d]: [u64; 4]) -> [[u8; 16]; 2] {
        let half = |even: u64, odd: u64| u128::from(spread(even as u32) | spread(odd as u32) << 1);
        let merge = |even, odd| (half(even, odd) | half(even >> 32, odd >> 32) << 64).to_le_bytes();
        [merge(a, b), merge(c, d)]
    }
}

/// Bit k is the parity of the bits up to and including k.
#[inline(always)]
fn running_parity(bits: u64) -> u64 {
    (0..6).fold(bits, |bits, round| bits ^ bits << (1 << round))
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
