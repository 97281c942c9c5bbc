//! 64-bit Arm with NEON. A vector is two registers.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::Kernel;
use super::vectors::{self, BLOCK, KEEP_PAIRS, Vectors};
use crate::solver::line::Arrays;

/// This module is built only for targets whose every CPU has NEON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Neon;

impl Kernel for Neon {
    fn tuned() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn regroup(self, unread: &mut &[u8], unwritten: &mut &mut [[u8; 2]]) {
        vectors::regroup(self, unread, unwritten);
    }
}

impl Vectors for Neon {
    type Vector = [uint8x16_t; 2];
    /// A byte for each eight.
    type Mask = [u8; 4];

    #[inline(always)]
    fn load(self, bytes: &[u8; BLOCK]) -> Self::Vector {
        // SAFETY: the target has NEON, and each half is as long as its load.
        unsafe { [vld1q_u8(bytes[..16].as_ptr()), vld1q_u8(bytes[16..].as_ptr())] }
    }

    #[inline(always)]
    fn if_equal(
        self,
        [a, b]: [Self::Vector; 2],
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector {
        // SAFETY: the target has NEON.
        [0, 1].map(|i| unsafe { vbslq_u8(vceqq_u8(a[i], b[i]), then[i], otherwise[i]) })
    }

    #[inline(always)]
    fn top_bits(self, bytes: Self::Vector) -> [u8; 4] {
        // Byte k of each eight becomes bit k or nothing, and three rounds of sums join the eight.
        let weights = self.load(&std::array::from_fn(|k| 1 << (k % 8)))[0];
        // SAFETY: the target has NEON.
        unsafe {
            let [low, high] =
                bytes.map(|half| vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(half)), weights));
            let twos = vpaddq_u8(low, high);
            let fours = vpaddq_u8(twos, twos);
            vgetq_lane_u32::<0>(vreinterpretq_u32_u8(vpaddq_u8(fours, fours))).to_le_bytes()
        }
    }

    #[inline(always)]
    fn write_pairs(
        self,
        [a, b]: [Self::Vector; 2],
        kept: [u8; 4],
        out: &mut [u8; 2 * BLOCK],
    ) -> usize {
        // SAFETY: the target has NEON.
        let eights = unsafe {
            [
                vzip1q_u8(a[0], b[0]),
                vzip2q_u8(a[0], b[0]),
                vzip1q_u8(a[1], b[1]),
                vzip2q_u8(a[1], b[1]),
            ]
        };
        let mut written = 0;
        for (pairs, kept) in eights.into_iter().zip(kept) {
            let shuffle: &[u8; 16] = &KEEP_PAIRS.0[usize::from(kept)];
            let out: &mut [u8; 16] = out.at_mut(2 * written);
            // SAFETY: the target has NEON, and the arrays are as long as the load and the store.
            unsafe { vst1q_u8(out.as_mut_ptr(), vqtbl1q_u8(pairs, vld1q_u8(shuffle.as_ptr()))) };
            written += kept.count_ones() as usize;
        }
        written
    }
}
