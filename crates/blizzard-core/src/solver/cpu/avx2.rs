//! The word operations as x86-64 instructions.

#![expect(unsafe_code, reason = "instructions that not every x86-64 has")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::Cpu;

/// A CPU with AVX2 and the bit-manipulation extensions: Intel's from Haswell on, and AMD's Zen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Avx2(());

impl Avx2 {
    pub(in crate::solver) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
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

    /// Runs `work`. Whatever is inlined into it is compiled with the extensions.
    pub(in crate::solver) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_extensions<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`, and only if the CPU has all these features.
        unsafe { with_extensions(work) }
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn gather<const N: usize>(self, mut planes: [u64; N], mask: u64) -> [u64; N] {
        for plane in &mut planes {
            // SAFETY: `self` proves that the CPU has BMI2.
            *plane = unsafe { _pext_u64(*plane, mask) };
        }
        planes
    }

    #[inline(always)]
    fn interleave(self, words: [u64; 4]) -> [[u8; 16]; 2] {
        /// For each nibble, the byte that has its bit k at 2k.
        const SPREAD: [u8; 16] = [0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85];
        // SAFETY: `self` proves that the CPU has AVX2, and any 256 bits are valid in each type.
        unsafe {
            let words = transmute::<[u64; 4], __m256i>(words);
            let table = transmute::<[[u8; 16]; 2], __m256i>([SPREAD; 2]);
            let nibble = _mm256_set1_epi8(0xF);
            let low = _mm256_shuffle_epi8(table, _mm256_and_si256(words, nibble));
            let high =
                _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi64::<4>(words), nibble));
            let (even, odd) = (_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high));
            transmute::<__m256i, [[u8; 16]; 2]>(_mm256_or_si256(even, _mm256_slli_epi64::<1>(odd)))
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

#[cfg(test)]
mod tests {
    use super::has_fast_pext;

    #[test]
    fn pext_is_slow_on_amd_before_zen_3() {
        for (name, vendor, signature, fast) in [
            ("Haswell", b"GenuineIntel", 0x0003_06C3, true),
            ("Excavator", b"AuthenticAMD", 0x0066_0F01, false),
            ("Zen 2", b"AuthenticAMD", 0x0087_0F10, false),
            ("Dhyana", b"HygonGenuine", 0x0090_0F01, false),
            ("Zen 3", b"AuthenticAMD", 0x00A0_0F11, true),
            ("Zen 5", b"AuthenticAMD", 0x00B4_0F40, true),
        ] {
            assert_eq!(has_fast_pext(vendor, signature), fast, "{name}");
        }
    }
}
