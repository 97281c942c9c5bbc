//! The line of marbles as bit planes.

use crate::Spell;
use crate::limits::EXPLODING_GROUP;

/// The marbles from the shark outwards, one bit each in three planes: the low bit of the colour, the
/// high bit, and whether the marble is *gone* (destroyed, but not yet closed over).
///
/// A *place* is the index of a bit. The line fills the places from [`FIRST`] to its
/// [`end`](Self::end), with colour 0 on either side, so that a scan stops there by itself.
pub(super) struct Line {
    /// The three planes, one after the other.
    bytes: Vec<u8>,
    stride: usize,
    capacity: usize,
    end: usize,
    /// False when the game's line goes on past `end`, but was not computed.
    whole: bool,
}

/// The place of cell 1. It leaves room to read a window backwards from there.
pub(super) const FIRST: usize = 64;

/// Places in a [`Window`]: the whole bytes that are left of a word read from any bit of a byte.
pub(super) const WINDOW: usize = 56;

/// Bytes past the last cell: regrouping may overshoot by one write, and then ends the line with one.
const SLACK: usize = 2 * size_of::<u128>() + 1;

/// [`WINDOW`] places of a line, the nearest to the shark in bit 0.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The low and the high bits of the colours. What lies above the window is unspecified.
    pub(super) colours: [u64; 2],
    /// The places that are not gone.
    pub(super) present: u64,
}

impl Line {
    pub(super) fn empty(capacity: usize) -> Self {
        let stride = (FIRST + capacity) / 8 + SLACK;
        Self { bytes: vec![0; 3 * stride], stride, capacity, end: FIRST, whole: true }
    }

    /// The line of `cells`, whose empty ones are gone.
    pub(super) fn from_cells(cells: &[u8], capacity: usize) -> Self {
        let mut line = Self { end: FIRST + cells.len(), ..Self::empty(capacity) };
        let [low, high, gone] = line.planes_mut().map(|plane| &mut plane[FIRST / 8..]);
        let (eights, rest) = cells.as_chunks();
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        for (index, &eight) in eights.iter().chain([&last]).enumerate() {
            let eight = u64::from_le_bytes(eight);
            (low[index], high[index]) = (pack(eight), pack(eight >> 1));
            gone[index] = !(low[index] | high[index]);
        }
        gone[eights.len()] &= below(rest.len()) as u8;
        line
    }

    /// The cells from 1 to the end of the line.
    pub(super) fn cells(&self) -> Vec<u8> {
        let [low, high, _] = self.planes().map(|plane| &plane[FIRST / 8..self.end.div_ceil(8)]);
        let eights = low.iter().zip(high).map(|(&low, &high)| unpack(low) | unpack(high) << 1);
        let mut cells = eights.map(u64::to_le_bytes).collect::<Vec<_>>().into_flattened();
        cells.truncate(self.end - FIRST);
        cells
    }

    /// A copy whose cost is that of the marbles, however large the board.
    pub(super) fn compact_copy(&self) -> Self {
        let mut copy = Self::empty(self.end - FIRST);
        copy.copy_from(self);
        copy
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        let used = other.end / 8 + SLACK;
        for (plane, source) in self.planes_mut().into_iter().zip(other.planes()) {
            plane[..used].copy_from_slice(&source[..used]);
        }
        (self.end, self.whole) = (other.end, other.whole);
    }

    #[inline(always)]
    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    /// The place after the last marble.
    #[inline(always)]
    pub(super) fn end(&self) -> usize {
        self.end
    }

    #[inline(always)]
    pub(super) fn is_whole(&self) -> bool {
        self.whole
    }

    /// Whether `spell`, just cast, would have done the same to the whole line.
    ///
    /// It would if its ice and its chains spared the last four marbles: these are never all alike, so
    /// no group that it looked at can go on past them.
    #[inline(always)]
    pub(super) fn sufficed_for(&self, spell: Spell) -> bool {
        let last_cut = FIRST - 1 + spell.direction.cell_at(spell.distance);
        let spared = self.window(self.end - EXPLODING_GROUP).present == below(WINDOW);
        self.whole | (last_cut < self.end) & spared
    }

    #[inline(always)]
    pub(super) fn window(&self, from: usize) -> Window {
        let [low, high, gone] = self.planes();
        let read = |plane: &[u8]| {
            u64::from_le_bytes(*plane[from / 8..].first_chunk().expect("slack")) >> (from % 8)
        };
        Window { colours: [read(low), read(high)], present: !read(gone) & below(WINDOW) }
    }

    /// Marks as gone the places that `marbles` shows in the window at `from`.
    #[inline(always)]
    pub(super) fn destroy(&mut self, from: usize, marbles: u64) {
        let [_, _, gone] = self.planes_mut();
        let word = gone[from / 8..].first_chunk_mut().expect("slack");
        *word = (u64::from_le_bytes(*word) | marbles << (from % 8)).to_le_bytes();
    }

    /// Overwrites the line from the byte that holds the place `at`, keeping what that byte has.
    #[inline(always)]
    pub(super) fn write(&mut self, at: usize, colours: [u128; 2]) {
        let [low, high, gone] = self.planes_mut();
        for (plane, bits) in [(low, colours[0]), (high, colours[1])] {
            let bytes: &mut [u8; 16] = plane[at / 8..].first_chunk_mut().expect("slack");
            let kept = bytes[0];
            *bytes = bits.to_le_bytes();
            bytes[0] |= kept;
        }
        *gone[at / 8..].first_chunk_mut().expect("slack") = [0; 16];
    }

    /// Ends the line before the place `end`.
    #[inline(always)]
    pub(super) fn end_at(&mut self, end: usize, whole: bool) {
        let [low, high, _] = self.planes_mut();
        low[end / 8] &= below(end % 8) as u8;
        high[end / 8] &= below(end % 8) as u8;
        self.write(end, [0, 0]);
        (self.end, self.whole) = (end, whole);
    }

    #[inline(always)]
    fn planes(&self) -> [&[u8]; 3] {
        let (low, rest) = self.bytes.split_at(self.stride);
        let (high, rest) = rest.split_at(self.stride);
        [low, high, &rest[..self.stride]]
    }

    #[inline(always)]
    fn planes_mut(&mut self) -> [&mut [u8]; 3] {
        let (low, rest) = self.bytes.split_at_mut(self.stride);
        let (high, rest) = rest.split_at_mut(self.stride);
        [low, high, &mut rest[..self.stride]]
    }
}

impl Window {
    /// The colour at `offset`.
    #[inline(always)]
    pub(super) fn colour(self, offset: u32) -> u8 {
        let [low, high] = self.colours;
        (low >> offset & 1 | (high >> offset & 1) << 1) as u8
    }

    /// The places that are present and hold anything but `colour`.
    #[inline(always)]
    pub(super) fn other_than(self, colour: u8) -> u64 {
        let [low, high] = self.colours;
        let everywhere = |bit: u8| u64::from(bit).wrapping_neg();
        (low ^ everywhere(colour & 1) | high ^ everywhere(colour >> 1)) & self.present
    }
}

/// The mask of the lowest `count` bits.
#[inline(always)]
pub(super) const fn below(count: usize) -> u64 {
    (1 << count) - 1
}

const BIT_0_OF_EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Bit 0 of each of eight bytes. The product has a copy of byte k's at bit 56 + k, and no carries.
fn pack(bytes: u64) -> u8 {
    ((bytes & BIT_0_OF_EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// The inverse of [`pack`]. Byte k keeps bit k of a copy, and the sum carries that to its top.
fn unpack(bits: u8) -> u64 {
    let diagonal = (u64::from(bits) * BIT_0_OF_EACH_BYTE) & 0x8040_2010_0804_0201;
    (diagonal + 0x7F * BIT_0_OF_EACH_BYTE) >> 7 & BIT_0_OF_EACH_BYTE
}
