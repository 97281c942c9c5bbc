//! The word operations as x86-64 instructions.

#![expect(unsafe_code, reason = "instructions that not every x86-64 has")]

use std::arch::x86_64::*;
use std::mem;
use std::sync::LazyLock;

use super::Cpu;
use crate::Spell;
use crate::solver::engine::{Engine, Shortfall};

/// A CPU with BMI2, and the other extensions that Haswell and Zen have beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Bmi2(());

impl Bmi2 {
    pub(in crate::solver) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("pclmulqdq")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Whether PEXT is one instruction here, rather than a loop in microcode.
    pub(in crate::solver) fn is_fast(self) -> bool {
        // A hypervisor takes microseconds to answer CPUID.
        static FAST: LazyLock<bool> = LazyLock::new(|| {
            let CpuidResult { ebx, edx, ecx, .. } = __cpuid(0);
            has_fast_pext([ebx, edx, ecx].map(u32::to_le_bytes).as_flattened(), __cpuid(1).eax)
        });
        *FAST
    }

    /// [`Engine::cast`], compiled with these extensions.
    pub(in crate::solver) fn cast(
        self,
        engine: &mut Engine,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        #[target_feature(enable = "avx,bmi1,bmi2,lzcnt,pclmulqdq,popcnt")]
        fn cast(
            cpu: Bmi2,
            engine: &mut Engine,
            spells: &[Spell],
            wanted: &[usize],
        ) -> Result<(), Shortfall> {
            engine.cast(cpu, spells, wanted)
        }
        // SAFETY: only `detect` makes a `Bmi2`, and only if the CPU has all these features.
        unsafe { cast(self, engine, spells, wanted) }
    }
}

impl Cpu for Bmi2 {
    #[inline(always)]
    fn gather<const N: usize>(self, mut planes: [u64; N], mask: u64) -> [u64; N] {
        for plane in &mut planes {
            // SAFETY: `self` proves that the CPU has BMI2.
            *plane = unsafe { _pext_u64(*plane, mask) };
        }
        planes
    }

    /// Squaring without carries moves bit k to 2k.
    #[inline(always)]
    fn interleave(self, even: u64, odd: u64) -> u128 {
        // SAFETY: `self` proves that the CPU has PCLMULQDQ, and any 128 bits are a `u128`.
        unsafe {
            let (even, odd) = (_mm_cvtsi64_si128(even as i64), _mm_cvtsi64_si128(odd as i64));
            let (even, odd) =
                (_mm_clmulepi64_si128(even, even, 0), _mm_clmulepi64_si128(odd, odd, 0));
            mem::transmute::<__m128i, u128>(_mm_or_si128(even, _mm_slli_epi64(odd, 1)))
        }
    }
}

/// AMD's PEXT is microcoded before Zen 3, which is family 0x19. Hygon's CPUs derive from Zen 1.
fn has_fast_pext(vendor: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    match vendor {
        b"GenuineIntel" => true,
        b"AuthenticAMD" => family >= 0x19,
        _ => false,
    }
}
