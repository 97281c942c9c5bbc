//! Those steps as x86-64 instructions.

#![expect(unsafe_code, reason = "instructions that not every x86-64 has")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::{Cpu, PairWriter};
use crate::solver::planes::{Planes, Window};
use crate::solver::regroup::{Groups, sizes};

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

    /// Packs the bits that `mask` selects into the low end, in order.
    #[inline(always)]
    fn gather(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves that the CPU has BMI2.
        unsafe { _pext_u64(bits, mask) }
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn close_up(self, Window { colours: [low, high], present }: Window) -> ([u64; 2], usize) {
        ([self.gather(low, present), self.gather(high, present)], present.count_ones() as usize)
    }

    #[inline(always)]
    fn pair_writer(self, pairs: usize) -> impl PairWriter {
        let (byte, held) = (pairs / PAIRS_PER_BYTE, pairs % PAIRS_PER_BYTE);
        // SAFETY: `self` proves that the CPU has AVX2.
        let (pending, held) = unsafe { (_mm256_setzero_si256(), _mm_cvtsi32_si128(held as i32)) };
        LateWriter { cpu: self, pending, held, byte }
    }
}

const PAIRS_PER_BYTE: usize = 4;

/// Writes one push late, when the words have long been ready, so that the CPU does not wait.
struct LateWriter {
    cpu: Avx2,
    /// The groups from the start of `byte` on, a bit of each in each of four words: the low bits of
    /// the sizes and of the colours, then the high bits of both.
    pending: __m256i,
    /// How many those are. The scalar units are the busy ones, so the vector units do this sum.
    held: __m128i,
    byte: usize,
}

impl PairWriter for LateWriter {
    #[inline(always)]
    fn push(&mut self, planes: &mut Planes<'_>, pairs: usize, groups: Groups) -> usize {
        self.flush(planes);
        let ([size_low, size_high], [low, high]) = (sizes(groups.two_back), groups.colours);
        let gather = |word| self.cpu.gather(word, groups.starts);
        let words = [gather(size_low), gather(low), gather(size_high), gather(high)];
        let count = groups.starts.count_ones();
        // SAFETY: `self.cpu` proves that the CPU has AVX2, and any 256 bits are a vector.
        unsafe {
            // The groups in the last, unfinished byte stay, to be written again with the new ones.
            let kept = _mm_and_si128(self.held, _mm_cvtsi32_si128(PAIRS_PER_BYTE as i32 - 1));
            let old = _mm256_srl_epi64(self.pending, _mm_sub_epi64(self.held, kept));
            let new = _mm256_sll_epi64(transmute::<[u64; 4], __m256i>(words), kept);
            self.pending = _mm256_or_si256(old, new);
            self.held = _mm_add_epi64(kept, _mm_cvtsi32_si128(count as i32));
        }
        self.byte = pairs / PAIRS_PER_BYTE;
        pairs + count as usize
    }

    /// Merges the first two words, and the last two, by taking a bit from each in turn.
    #[inline(always)]
    fn flush(&mut self, planes: &mut Planes<'_>) {
        /// For each nibble, the byte that has its bit k at 2k.
        const SPREAD: [u8; 16] = [0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85];
        // SAFETY: `self.cpu` proves that the CPU has AVX2, and any 256 bits are valid in each type.
        let marbles = unsafe {
            let table = transmute::<[[u8; 16]; 2], __m256i>([SPREAD; 2]);
            let (words, nibble) = (self.pending, _mm256_set1_epi8(0xF));
            let low = _mm256_shuffle_epi8(table, _mm256_and_si256(words, nibble));
            let high = _mm256_and_si256(_mm256_srli_epi64::<4>(words), nibble);
            let high = _mm256_shuffle_epi8(table, high);
            let (even, odd) = (_mm256_unpacklo_epi8(low, high), _mm256_unpackhi_epi8(low, high));
            transmute::<__m256i, [[u8; 16]; 2]>(_mm256_or_si256(even, _mm256_add_epi64(odd, odd)))
        };
        planes.write(self.byte, marbles);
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
