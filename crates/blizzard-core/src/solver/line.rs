//! The line of marbles, and its passage from bytes to bits and back.

use super::planes::{Planes, WRITE, below, each_byte};

/// The marbles from the shark outwards.
///
/// They fill the places from [`FIRST`] to `end` of its [`Planes`], with colour 0 on either side, so
/// that a scan stops there by itself.
pub(super) struct Line {
    /// The three planes, one after another.
    bytes: Box<[u8]>,
    plane_length: usize,
    /// The place after the last marble.
    pub(super) end: usize,
    /// False when the game's line may go on past `end`, but was not computed.
    pub(super) whole: bool,
}

/// The place of cell 1. It leaves room to read a window backwards from there.
pub(super) const FIRST: usize = 64;

impl Line {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        let plane_length = plane_length(FIRST + capacity);
        Self { bytes: vec![0; 3 * plane_length].into(), plane_length, end: FIRST, whole: true }
    }

    /// The line of `cells`, whose empty ones are gone.
    pub(super) fn from_cells(cells: &[u8], capacity: usize) -> Self {
        let mut line = Self { end: FIRST + cells.len(), ..Self::with_capacity(capacity) };
        let (eights, rest) = cells.as_chunks();
        let mut last_eight = [0; 8];
        last_eight[..rest.len()].copy_from_slice(rest);

        let last = eights.len();
        let (low, others) = line.bytes[FIRST / 8..].split_at_mut(line.plane_length);
        let (high, gone) = others.split_at_mut(line.plane_length);
        let (low, high, gone) = (&mut low[..=last], &mut high[..=last], &mut gone[..=last]);
        for (byte, &eight) in eights.iter().enumerate() {
            [low[byte], high[byte]] = pack(eight);
        }
        [low[last], high[last]] = pack(last_eight);
        for (byte, gone) in gone.iter_mut().enumerate() {
            *gone = !(low[byte] | high[byte]);
        }
        gone[last] &= below(rest.len()) as u8;
        line
    }

    /// The cells from 1 to the end of the line.
    pub(super) fn cells(&self) -> Vec<u8> {
        let (low, high) = self.bytes.split_at(self.plane_length);
        let eights = (FIRST / 8..self.end.div_ceil(8)).map(|byte| unpack([low[byte], high[byte]]));
        let mut cells = eights.collect::<Vec<_>>().into_flattened();
        cells.truncate(self.end - FIRST);
        cells
    }

    /// Becomes a copy of `other`, which must fit.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let used = plane_length(other.end);
        let originals = other.bytes.chunks(other.plane_length);
        for (copy, original) in self.bytes.chunks_mut(self.plane_length).zip(originals) {
            copy[..used].copy_from_slice(&original[..used]);
        }
        (self.end, self.whole) = (other.end, other.whole);
    }

    #[inline(always)]
    pub(super) fn planes(&mut self) -> Planes<'_> {
        Planes::new(&mut self.bytes, self.plane_length)
    }
}

/// No access starts after the place `end`, and none is longer than a write.
fn plane_length(end: usize) -> usize {
    end / 8 + WRITE
}

/// The low and the high bits of eight cells. The product has byte k's at 56 + k, and no carries.
fn pack(cells: [u8; 8]) -> [u8; 2] {
    let cells = u64::from_le_bytes(cells);
    [cells, cells >> 1]
        .map(|bytes| ((bytes & each_byte(1)).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
}

/// The inverse of [`pack`]. Byte k keeps bit k of a copy, and the sum carries that to its top.
fn unpack(planes: [u8; 2]) -> [u8; 8] {
    let [low, high] = planes.map(|bits| {
        let diagonal = each_byte(bits) & 0x8040_2010_0804_0201;
        (diagonal + each_byte(0x7F)) >> 7 & each_byte(1)
    });
    (low + 2 * high).to_le_bytes()
}
