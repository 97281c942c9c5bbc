//! Reading and writing bit planes, a window at a time.

use std::iter;

/// The three planes of a line, borrowed. A *place* is the index of a marble's bit in each of them.
pub(super) struct Planes<'a> {
    /// Bit 0 of the colours.
    low: &'a mut [u8],
    /// Bit 1 of the colours.
    high: &'a mut [u8],
    /// The marbles that have been destroyed, but not yet closed over.
    gone: &'a mut [u8],
}

/// Places in a [`Window`]: the whole bytes that are left of a word read from any bit of a byte.
pub(super) const WINDOW: usize = 56;

/// Bytes that one [`Planes::write`] covers: room for the two marbles that each place may become.
pub(super) const WRITE: usize = 16;

/// [`WINDOW`] places of a line, the nearest to the shark in bit 0.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The low and the high bits of the colours. What lies above the window is unspecified.
    pub(super) colours: [u64; 2],
    /// The places that are not gone.
    pub(super) present: u64,
}

impl<'a> Planes<'a> {
    /// Once the compiler knows that the planes are equally long, one bounds check serves all three.
    #[inline(always)]
    pub(super) fn new(bytes: &'a mut [u8], length: usize) -> Self {
        let (low, rest) = bytes.split_at_mut(length);
        let (high, gone) = rest.split_at_mut(length);
        Self { low, high, gone: &mut gone[..length] }
    }

    #[inline(always)]
    pub(super) fn window(&self, from: usize) -> Window {
        self.window_at(from / 8, from % 8)
    }

    /// The windows that cover the places from `start`, a multiple of 8, up to and including `end`.
    #[inline(always)]
    pub(super) fn windows(self, start: usize, end: usize) -> impl Iterator<Item = Window> {
        // With the planes cut to fit, the loop's own test is the bounds check.
        let length = end / 8 + size_of::<u64>();
        let [low, high, gone] = [self.low, self.high, self.gone].map(|plane| &mut plane[..length]);
        let (planes, mut byte) = (Self { low, high, gone }, start / 8);
        iter::from_fn(move || {
            let window = (byte + size_of::<u64>() <= length).then(|| planes.window_at(byte, 0));
            byte += WINDOW / 8;
            window
        })
    }

    #[inline(always)]
    fn window_at(&self, byte: usize, bit: usize) -> Window {
        let read = |plane: &[u8]| u64::from_le_bytes(*bytes(plane, byte)) >> bit;
        Window {
            colours: [read(self.low), read(self.high)],
            present: !read(self.gone) & below(WINDOW),
        }
    }

    /// Destroys one marble, and returns the colours of the eight places from three before it.
    #[inline(always)]
    pub(super) fn cut(&mut self, place: usize) -> [u8; 2] {
        let (byte, bit) = ((place - 3) / 8, (place - 3) % 8);
        let gone = bytes_mut(self.gone, byte);
        *gone = (u16::from_le_bytes(*gone) | 0b1000 << bit).to_le_bytes();
        let read = |plane: &[u8]| (u32::from(u16::from_le_bytes(*bytes(plane, byte))) >> bit) as u8;
        [read(self.low), read(self.high)]
    }

    /// Destroys the marbles in `count` places, at most a window's, from `start`.
    #[inline(always)]
    pub(super) fn destroy(&mut self, start: usize, count: usize) {
        let gone = bytes_mut(self.gone, start / 8);
        *gone = (u64::from_le_bytes(*gone) | below(count) << (start % 8)).to_le_bytes();
    }

    /// Overwrites the planes from `byte` on with marbles of these colours.
    #[inline(always)]
    pub(super) fn write(&mut self, byte: usize, [low, high]: [[u8; WRITE]; 2]) {
        *bytes_mut(self.low, byte) = low;
        *bytes_mut(self.high, byte) = high;
        *bytes_mut(self.gone, byte) = [0; WRITE];
    }

    /// Overwrites the word that `place` is in, from there on, with marbles of these colours.
    #[inline(always)]
    pub(super) fn append(&mut self, place: usize, [low, high]: [u64; 2]) {
        let (byte, bit) = (place / 8, place % 8);
        for (plane, bits) in [(&mut *self.low, low), (&mut *self.high, high)] {
            let word = bytes_mut(plane, byte);
            *word = (u64::from(word[0]) & below(bit) | bits << bit).to_le_bytes();
        }
        *bytes_mut(self.gone, byte) = [0; 8];
    }

    /// Clears the places from `end` on, for more than a window.
    #[inline(always)]
    pub(super) fn end_at(&mut self, end: usize) {
        let kept = |plane: &[u8]| u128::from(plane[end / 8] & below(end % 8) as u8).to_le_bytes();
        self.write(end / 8, [kept(self.low), kept(self.high)]);
    }
}

impl Window {
    #[inline(always)]
    pub(super) fn colour_at(self, offset: u32) -> u8 {
        let [low, high] = self.colours;
        ((low >> offset & 1) + 2 * (high >> offset & 1)) as u8
    }

    /// The places that are present and hold anything but `colour`.
    #[inline(always)]
    pub(super) fn other_than(self, colour: u8) -> u64 {
        let [low, high] = self.colours;
        let everywhere = |bit: u8| u64::from(bit).wrapping_neg();
        ((low ^ everywhere(colour & 1)) | (high ^ everywhere(colour >> 1))) & self.present
    }
}

/// The mask of the lowest `count` bits.
#[inline(always)]
pub(super) const fn below(count: usize) -> u64 {
    (1 << count) - 1
}

/// The word that has `byte` eight times.
#[inline(always)]
pub(super) const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

#[inline(always)]
fn bytes<const N: usize>(plane: &[u8], from: usize) -> &[u8; N] {
    plane[from..from + N].as_array().expect("the range has N bytes")
}

#[inline(always)]
fn bytes_mut<const N: usize>(plane: &mut [u8], from: usize) -> &mut [u8; N] {
    plane[from..from + N].as_mut_array().expect("the range has N bytes")
}
