//! x86-64 with AVX-512 VBMI2, where one instruction drops bytes by a mask: AMD from Zen 4, and Intel's
//! Xeon from Ice Lake.
//!
//! On a Zen 4 a step takes about 11 cycles. These were no faster: interleaving first and dropping whole
//! pairs, dropping a size and its colour as one byte, and a shorter second store.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array;

use super::avx2::Avx2;
use super::vectors::Vectors;
use super::{Cpu, STEP};

/// Proof that this CPU has the features that [`Avx512::run`] enables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let can_run = Avx2::detect().is_some()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        can_run.then_some(Self(()))
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves these features.
        unsafe { enabled(work) }
    }
}

impl Vectors for Avx512 {
    type Vector = __m512i;
    type Mask = u64;

    #[inline(always)]
    fn load(self, bytes: &[u8; STEP]) -> __m512i {
        // SAFETY: `self` proves AVX-512 F, and the array is as long as the load.
        unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
    }

    #[inline(always)]
    fn if_equal(self, [a, b]: [__m512i; 2], then: __m512i, otherwise: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 BW.
        unsafe { _mm512_mask_blend_epi8(_mm512_cmpeq_epi8_mask(a, b), otherwise, then) }
    }

    #[inline(always)]
    fn top_bits(self, bytes: __m512i) -> u64 {
        // SAFETY: `self` proves AVX-512 BW.
        unsafe { _mm512_movepi8_mask(bytes) }
    }

    #[inline(always)]
    fn write_pairs(self, [a, b]: [__m512i; 2], kept: u64, out: &mut [u8; 2 * STEP]) -> usize {
        // The forms that fill with zeros wait for their destination's old value on a Zen 4.
        // SAFETY: `self` proves VBMI2.
        let (a, b) = unsafe {
            (_mm512_mask_compress_epi8(a, kept, a), _mm512_mask_compress_epi8(b, kept, b))
        };
        for (half, out) in out.as_chunks_mut::<STEP>().0.iter_mut().enumerate() {
            // An index below `STEP` picks from `a`, and the others from `b`.
            let index = |byte: usize| ((half * STEP + byte) / 2 + byte % 2 * STEP) as u8;
            let indices = self.load(&array::from_fn(index));
            // SAFETY: `self` proves VBMI, and the array is as long as the store.
            unsafe {
                let pairs = _mm512_permutex2var_epi8(a, indices, b);
                _mm512_storeu_si512(out.as_mut_ptr().cast(), pairs);
            }
        }
        kept.count_ones() as usize
    }
}
