//! Those steps from shifts, masks and two small tables.
//!
//! Packing the bits under a mask takes dozens of operations without an instruction for it. For seven
//! marbles at a time it is one look-up, which also leaves the gaps that the sizes go into.

use super::{Cpu, PairWriter};
use crate::solver::planes::{Planes, WINDOW, Window, below};
use crate::solver::regroup::{Groups, sizes};

/// Any CPU.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Portable;

/// Marbles in one look-up.
const STEP: usize = 7;

/// Marbles in one write: their pairs and an unfinished byte fit in a word.
const HALF: usize = WINDOW / 2;

impl Cpu for Portable {
    /// Closes one hole at a time, since most windows have none.
    #[inline(always)]
    fn close_up(self, Window { colours, present: mut mask }: Window) -> ([u64; 2], usize) {
        let [mut low, mut high] = [colours[0] & mask, colours[1] & mask];
        while mask & (mask + 1) != 0 {
            let settled = mask & !(mask + 1);
            let width = (mask & !settled).trailing_zeros() - mask.trailing_ones();
            let closed = |bits: u64| (bits & settled) + ((bits & !settled) >> width);
            (low, high, mask) = (closed(low), closed(high), closed(mask));
        }
        ([low, high], mask.trailing_ones() as usize)
    }

    #[inline(always)]
    fn pair_writer(self, _: usize) -> impl PairWriter {
        self
    }
}

impl PairWriter for Portable {
    #[inline(always)]
    fn push(&mut self, planes: &mut Planes<'_>, pairs: usize, groups: Groups) -> usize {
        let middle = append_half(planes, 2 * pairs, groups, 0);
        append_half(planes, middle, groups, HALF) / 2
    }
}

/// Writes, from `place` on, the groups that end in half a window. Returns the place after them.
#[inline(always)]
fn append_half(planes: &mut Planes<'_>, place: usize, groups: Groups, first: usize) -> usize {
    // The farthest step comes first, and each pushes it up. A 1 rides on top, to tell how far.
    let mut marbles = [1; 2];
    for step in (0..HALF / STEP).rev() {
        let take = |bits: u64, count| (bits >> (first + step * STEP) & below(count)) as usize;
        let Step { sizes, colours, room } = &STEPS[take(groups.two_back, STEP + 2)];
        for plane in 0..2 {
            let pairs = sizes[plane] + u64::from(colours[take(groups.colours[plane], STEP)]);
            marbles[plane] = marbles[plane] * room + pairs;
        }
    }
    planes.append(place, marbles);
    place + marbles[0].ilog2() as usize
}

/// What the starts of a step decide.
#[derive(Clone, Copy)]
struct Step {
    /// The two planes of the sizes, in the even places.
    sizes: [u64; 2],
    /// Their row of [`COLOURS`].
    colours: &'static [u16; 1 << STEP],
    /// Two to the power of the marbles written: on x86-64 a product is cheaper than a varying shift.
    room: u64,
}

/// By a step's starts and the two before them.
static STEPS: [Step; 1 << (STEP + 2)] = {
    let mut table = [Step { sizes: [0; 2], colours: &COLOURS[0], room: 1 }; 1 << (STEP + 2)];
    let mut two_back = 0;
    while two_back < table.len() {
        let (starts, [low, high]) = (two_back >> 2, sizes(two_back as u64));
        let colours = &COLOURS[starts];
        let [low, high] =
            [colours[(low & below(STEP)) as usize], colours[(high & below(STEP)) as usize]];
        let sizes = [low as u64 >> 1, high as u64 >> 1];
        table[two_back] = Step { sizes, colours, room: 1 << (2 * starts.count_ones()) };
        two_back += 1;
    }
    table
};

/// For a step's starts and one plane of its colours: those at the starts, in the odd places.
static COLOURS: [[u16; 1 << STEP]; 1 << STEP] = {
    let mut table = [[0; 1 << STEP]; 1 << STEP];
    let mut index = 1 << STEP;
    while index < 1 << (2 * STEP) {
        let (starts, bits) = (index >> STEP, index % (1 << STEP));
        let rest = table[starts >> 1][bits >> 1];
        table[starts][bits] =
            if starts & 1 == 0 { rest } else { rest << 2 | (bits as u16 & 1) << 1 };
        index += 1;
    }
    table
};
