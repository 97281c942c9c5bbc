//! Sliding and regrouping, in one pass over the planes.
//!
//! A group is written when the marble after it is seen, so each step looks only backwards:
//!
//! ```text
//! marbles   1 1 1 2 3 3 0
//! starts    x . . x x . x     differs from the marble before
//! colour    0     1 2   3     the marble before
//! size      3     3 1   2     1 if there is a start one place back, else 2 if two back, else 3
//! ```

use std::array;

use super::cpu::Cpu;
use super::line::{FIRST, Line};
use super::planes::{Planes, Window, below};

/// Writes to `next` the size and the colour of each group of `line`, until it has `wanted` marbles.
#[inline(always)]
pub(super) fn regroup(
    cpu: impl Cpu,
    line: &mut Line,
    next: &mut Line,
    wanted: usize,
    capacity: usize,
) {
    let Line { end, whole, .. } = *line;
    let enough_pairs = (FIRST + wanted.min(capacity)).div_ceil(2);
    let mut windows = line.planes().windows(FIRST, end);
    let mut reader = GroupReader::default();
    // The emptiness before the line counts as a group. Its pair lands just short of the first cell.
    let mut writer = PairWriter::new(next.planes(), FIRST / 2 - 1);
    for window in &mut windows {
        writer.push(cpu, reader.groups(cpu, window));
        if writer.pairs >= enough_pairs {
            break;
        }
    }
    writer.flush(cpu);

    // The last group of a part may be longer in the whole, so it cannot be trusted.
    let read_all = windows.next().is_none();
    let trusted_pairs = writer.pairs - usize::from(read_all & !whole);
    let end = (2 * trusted_pairs).clamp(FIRST, FIRST + capacity);
    writer.planes.end_at(end);
    (next.end, next.whole) = (end, (read_all & whole) | (end == FIRST + capacity));
}

/// The groups that end in one window, a bit of each in each word.
struct Groups {
    /// The low bits of the sizes and of the colours, then the high bits of both.
    words: [u64; 4],
    count: usize,
}

/// What the next window must know of those before it.
#[derive(Default)]
struct GroupReader {
    last_low: u64,
    last_high: u64,
    last_two_starts: u64,
}

impl GroupReader {
    #[inline(always)]
    fn groups(&mut self, cpu: impl Cpu, window: Window) -> Groups {
        let marbles = window.present.count_ones() as usize;
        let [low, high] = cpu.close_up(window.colours, window.present);

        let [colour_low, colour_high] = [2 * low + self.last_low, 2 * high + self.last_high];
        let starts = ((low ^ colour_low) | (high ^ colour_high)) & below(marbles);
        let two_back = 4 * starts + self.last_two_starts;
        let one_back = two_back >> 1;
        let [size_low, size_high] = [one_back | !two_back, !one_back];

        *self = Self {
            last_low: colour_low >> marbles,
            last_high: colour_high >> marbles,
            last_two_starts: two_back >> marbles,
        };
        Groups {
            words: cpu.gather([size_low, colour_low, size_high, colour_high], starts),
            count: starts.count_ones() as usize,
        }
    }
}

/// Appends groups to planes, each as a pair of marbles.
///
/// It writes one push late, when the words have long been ready, so that the CPU does not wait.
struct PairWriter<'a> {
    planes: Planes<'a>,
    /// Half the place after the last pair pushed.
    pairs: usize,
    /// The groups from the start of `byte` on, in the order of [`Groups::words`].
    pending: [u64; 4],
    byte: usize,
}

const PAIRS_PER_BYTE: usize = 4;

impl<'a> PairWriter<'a> {
    #[inline(always)]
    fn new(planes: Planes<'a>, pairs: usize) -> Self {
        Self { planes, pairs, pending: [0; 4], byte: pairs / PAIRS_PER_BYTE }
    }

    #[inline(always)]
    fn push(&mut self, cpu: impl Cpu, groups: Groups) {
        self.flush(cpu);
        // The groups in the last, unfinished byte stay, to be written again with the new ones.
        let (byte, kept) = (self.pairs / PAIRS_PER_BYTE, self.pairs % PAIRS_PER_BYTE);
        let done = (byte - self.byte) * PAIRS_PER_BYTE;
        self.pending = array::from_fn(|i| self.pending[i] >> done | groups.words[i] << kept);
        self.byte = byte;
        self.pairs += groups.count;
    }

    #[inline(always)]
    fn flush(&mut self, cpu: impl Cpu) {
        self.planes.write(self.byte, cpu.interleave(self.pending));
    }
}
