//! The line of marbles, and its passage from bytes to bits and back.

use super::planes::{Planes, WRITE, below, each_byte};

/// The marbles from the shark outwards.
///
/// They fill the places from [`FIRST`] to `end` of its [`Planes`], with colour 0 on either side, so
/// that a scan stops there by itself.
pub(super) struct Line {
    planes: [Box<[u8]>; 3],
    /// The place after the last marble.
    pub(super) end: usize,
    /// False when the game's line may go on past `end`, but was not computed.
    pub(super) whole: bool,
}

/// The place of cell 1. It leaves room to read a window backwards from there.
pub(super) const FIRST: usize = 64;

impl Line {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        let planes = [(); 3].map(|()| vec![0; plane_length(FIRST + capacity)].into());
        Self { planes, end: FIRST, whole: true }
    }

    /// The line of `cells`, whose empty ones are gone.
    pub(super) fn from_cells(cells: &[u8], capacity: usize) -> Self {
        let mut line = Self { end: FIRST + cells.len(), ..Self::with_capacity(capacity) };
        let (eights, rest) = cells.as_chunks();
        let mut last_eight = [0; 8];
        last_eight[..rest.len()].copy_from_slice(rest);

        let last = eights.len();
        let [low, high, gone] =
            line.planes.each_mut().map(|plane| &mut plane[FIRST / 8..][..=last]);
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
        let [low, high, _] = &self.planes;
        let eights = (FIRST / 8..self.end.div_ceil(8)).map(|byte| unpack([low[byte], high[byte]]));
        let mut cells = eights.collect::<Vec<_>>().into_flattened();
        cells.truncate(self.end - FIRST);
        cells
    }

    /// A copy with room for `capacity` marbles, which must be enough.
    pub(super) fn copy(&self, capacity: usize) -> Self {
        let mut planes = Self::with_capacity(capacity).planes;
        let used = plane_length(self.end);
        for (copy, original) in planes.iter_mut().zip(&self.planes) {
            copy[..used].copy_from_slice(&original[..used]);
        }
        Self { planes, ..*self }
    }

    #[inline(always)]
    pub(super) fn planes(&mut self) -> Planes<'_> {
        Planes::new(&mut self.planes)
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
