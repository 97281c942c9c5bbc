//! 64-bit Arm with NEON. A vector is four registers.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::array;

use super::shuffles::KEEP_PAIRS;
use super::vectors::Vectors;
use super::{Cpu, STEP};
use crate::solver::line::Arrays;

/// This module is built only for targets whose every CPU has NEON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Neon;

impl Cpu for Neon {}

impl Vectors for Neon {
    type Vector = [uint8x16_t; 4];
    /// A byte for each eight.
    type Mask = [u8; 8];

    #[inline(always)]
    fn load(self, bytes: &[u8; STEP]) -> Self::Vector {
        // SAFETY: the target has NEON, and each array is as long as its load.
        array::from_fn(|i| unsafe { vld1q_u8(bytes.at::<16>(16 * i).as_ptr()) })
    }

    #[inline(always)]
    fn if_equal(
        self,
        [a, b]: [Self::Vector; 2],
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector {
        // SAFETY: the target has NEON.
        array::from_fn(|i| unsafe { vbslq_u8(vceqq_u8(a[i], b[i]), then[i], otherwise[i]) })
    }

    #[inline(always)]
    fn top_bits(self, bytes: Self::Vector) -> [u8; 8] {
        // Byte k of each eight becomes bit k or nothing, and three rounds of sums join the eight.
        let weights = self.load(&array::from_fn(|k| 1 << (k % 8)))[0];
        // SAFETY: the target has NEON.
        unsafe {
            let [a, b, c, d] =
                bytes.map(|part| vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(part)), weights));
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(fours, fours))).to_le_bytes()
        }
    }

    #[inline(always)]
    fn write_pairs(
        self,
        [a, b]: [Self::Vector; 2],
        kept: [u8; 8],
        out: &mut [u8; 2 * STEP],
    ) -> usize {
        // SAFETY: the target has NEON.
        let eights: [_; 4] =
            array::from_fn(|i| unsafe { [vzip1q_u8(a[i], b[i]), vzip2q_u8(a[i], b[i])] });
        let mut written = 0;
        for (&pairs, kept) in eights.as_flattened().iter().zip(kept) {
            let shuffle: &[u8; 16] = &KEEP_PAIRS.0[usize::from(kept)];
            let out: &mut [u8; 16] = out.at_mut(2 * written);
            // SAFETY: the target has NEON, and the arrays are as long as the load and the store.
            unsafe { vst1q_u8(out.as_mut_ptr(), vqtbl1q_u8(pairs, vld1q_u8(shuffle.as_ptr()))) };
            written += kept.count_ones() as usize;
        }
        written
    }
}
