//! x86-64 with AVX2: Intel's Core from Haswell, and every AMD Zen.
//!
//! On a Zen 3, 32 marbles take about 9.5 cycles, and their four unaligned stores alone take 7. These
//! were no faster: shuffles of 32 bytes, sizes from a larger table (which needs the holes closed first),
//! counts from a table, and finding all the groups in a pass of its own.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::shuffles::KEEP_PAIRS;
use super::vectors::Vectors;
use super::{Cpu, STEP};
use crate::solver::line::Arrays;

/// Proof that this CPU has the features that [`Avx2::run`] enables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let can_run = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        can_run.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves these features.
        unsafe { enabled(work) }
    }
}

impl Vectors for Avx2 {
    type Vector = [__m256i; 2];
    /// One for each register, rotated left by four: `mask & 0xFF0` is then the offset in [`KEEP_PAIRS`]
    /// for its first eight marbles. An array would be packed into one word and unpacked again.
    type Mask = (u32, u32);

    #[inline(always)]
    fn load(self, bytes: &[u8; STEP]) -> Self::Vector {
        let registers = bytes.as_ptr().cast::<Self::Vector>();
        // SAFETY: the array is as long as the two registers, and any bytes are valid in them.
        unsafe { registers.read_unaligned() }
    }

    #[inline(always)]
    fn if_equal(
        self,
        [a, b]: [Self::Vector; 2],
        then: Self::Vector,
        otherwise: Self::Vector,
    ) -> Self::Vector {
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                _mm256_blendv_epi8(otherwise[0], then[0], _mm256_cmpeq_epi8(a[0], b[0])),
                _mm256_blendv_epi8(otherwise[1], then[1], _mm256_cmpeq_epi8(a[1], b[1])),
            ]
        }
    }

    #[inline(always)]
    fn top_bits(self, [low, high]: Self::Vector) -> Self::Mask {
        // SAFETY: `self` proves AVX2.
        let (low, high) =
            unsafe { (_mm256_movemask_epi8(low) as u32, _mm256_movemask_epi8(high) as u32) };
        (self.rotate_right::<28>(low), self.rotate_right::<28>(high))
    }

    #[inline(always)]
    fn write_pairs(
        self,
        [a, b]: [Self::Vector; 2],
        kept: Self::Mask,
        out: &mut [u8; 2 * STEP],
    ) -> usize {
        let first = self.write_register([a[0], b[0]], kept.0, out.at_mut(0));
        first + self.write_register([a[1], b[1]], kept.1, out.at_mut(2 * first))
    }
}

impl Avx2 {
    /// [`Vectors::write_pairs`] for one register of each vector.
    #[inline(always)]
    fn write_register(self, [a, b]: [__m256i; 2], kept: u32, out: &mut [u8; STEP]) -> usize {
        // SAFETY: `self` proves AVX2.
        let eights = unsafe {
            // Each 128-bit lane is interleaved on its own.
            let (even, odd) = (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b));
            [
                (_mm256_castsi256_si128(even), kept),
                (_mm256_castsi256_si128(odd), self.rotate_right::<8>(kept)),
                (_mm256_extracti128_si256::<1>(even), self.rotate_right::<16>(kept)),
                (_mm256_extracti128_si256::<1>(odd), self.rotate_right::<24>(kept)),
            ]
        };
        let mut written = 0;
        for (pairs, kept) in eights {
            let offset = kept as usize & 0xFF0;
            let shuffle: &[u8; 16] = KEEP_PAIRS.0.as_flattened().at(offset);
            let out: &mut [u8; 16] = out.at_mut(2 * written);
            // SAFETY: `self` proves AVX2, and the arrays are as long as the load and the store.
            unsafe {
                let pairs = _mm_shuffle_epi8(pairs, _mm_loadu_si128(shuffle.as_ptr().cast()));
                _mm_storeu_si128(out.as_mut_ptr().cast(), pairs);
            }
            written += offset.count_ones() as usize;
        }
        written
    }

    /// [`u32::rotate_right`], as one instruction that stays where it is written. Left to itself the
    /// compiler makes it a copy and a shift, and puts off finding a mask until it is used. The option
    /// `pure` would allow that delay again.
    #[inline(always)]
    fn rotate_right<const BY: u32>(self, bits: u32) -> u32 {
        let rotated;
        // SAFETY: `self` proves BMI2, and the instruction touches only these two registers.
        unsafe {
            asm!("rorx {:e}, {:e}, {}", lateout(reg) rotated, in(reg) bits, const BY,
                options(nomem, nostack, preserves_flags));
        }
        rotated
    }
}
