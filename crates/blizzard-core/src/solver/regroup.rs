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

use super::cpu::{Cpu, PairWriter};
use super::line::{FIRST, Line};
use super::planes::{Window, below};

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
    let mut pairs = FIRST / 2 - 1;
    let (mut writer, mut planes) = (cpu.pair_writer(pairs), next.planes());
    for window in &mut windows {
        pairs = writer.push(&mut planes, pairs, reader.groups(cpu, window));
        if pairs >= enough_pairs {
            break;
        }
    }
    writer.flush(&mut planes);

    // The last group of a part may be longer in the whole, so it cannot be trusted.
    let read_all = windows.next().is_none();
    let trusted_pairs = pairs - usize::from(read_all & !whole);
    let end = (2 * trusted_pairs).clamp(FIRST, FIRST + capacity);
    planes.end_at(end);
    (next.end, next.whole) = (end, (read_all & whole) | (end == FIRST + capacity));
}

/// The groups that end in one window, once it is closed up.
#[derive(Clone, Copy)]
pub(super) struct Groups {
    /// The marbles that come after a group's last.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only AVX2 reads it"))]
    pub(super) starts: u64,
    /// The same, two places up, with the last two of the windows before below them.
    pub(super) two_back: u64,
    /// The low and the high bits of the colour of the marble before each.
    pub(super) colours: [u64; 2],
}

/// The low and the high bits of the size of the group that would end before each marble.
#[inline(always)]
pub(super) const fn sizes(two_back: u64) -> [u64; 2] {
    let one_back = two_back >> 1;
    [one_back | !two_back, !one_back]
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
        let ([low, high], marbles) = cpu.close_up(window);
        let [colour_low, colour_high] = [2 * low + self.last_low, 2 * high + self.last_high];
        let starts = ((low ^ colour_low) | (high ^ colour_high)) & below(marbles);
        let two_back = 4 * starts + self.last_two_starts;
        *self = Self {
            last_low: colour_low >> marbles,
            last_high: colour_high >> marbles,
            last_two_starts: two_back >> marbles,
        };
        Groups { starts, two_back, colours: [colour_low, colour_high] }
    }
}
