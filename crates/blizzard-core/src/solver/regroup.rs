//! Sliding and regrouping, in one pass over the planes.

use super::cpu::Cpu;
use super::line::{FIRST, Line, WINDOW, below};

/// Marbles carried from one window to the next: enough to hold a group.
const CARRIED: usize = 3;

/// Writes to `next` the size and the colour of each group of `line`, until it has `wanted` marbles.
///
/// A group is written when the marble after it is seen, so each step looks only backwards:
///
/// ```text
/// marbles   1 1 1 2 3 3 0
/// starts    . . . x x . x     differs from the marble before
/// colour          1 2   3     the marble before
/// size            3 1   2     1 if a start is one place back, else 2 if two back, else 3
/// ```
#[inline(always)]
pub(super) fn regroup(cpu: impl Cpu, line: &Line, next: &mut Line, wanted: usize) {
    let full = FIRST + line.capacity();
    let enough = full.min(FIRST + wanted);
    // The emptiness before the line counts as a group. Its pair lands just short of the first cell.
    let (mut read, mut written) = (FIRST, FIRST - 2);
    next.end_at(written, true);
    let mut carried = [0; 2];
    while read <= line.end() && written < enough {
        let window = line.window(read);
        let count = window.present.count_ones() as usize;
        let [low, high] = cpu.close_up(window.colours, window.present);
        let [low, high] = [low << CARRIED | carried[0], high << CARRIED | carried[1]];
        carried = [low >> count, high >> count];

        let [colour_low, colour_high] = [low << 1, high << 1];
        let starts = (low ^ colour_low) | (high ^ colour_high);
        let [size_low, size_high] = [starts << 1 | !(starts << 2), !(starts << 1)];
        let starts = starts & below(count) << CARRIED;

        let [a, b, c, d] = cpu.gather([size_low, colour_low, size_high, colour_high], starts);
        let skip = written % 8 / 2;
        next.write(
            written,
            [cpu.interleave(a << skip, b << skip), cpu.interleave(c << skip, d << skip)],
        );
        written += 2 * starts.count_ones() as usize;
        read += WINDOW;
    }
    // The last group of a part may be longer in the whole, so it does not count.
    let end = if line.is_whole() { written } else { written - 2 };
    next.end_at(end.clamp(FIRST, full), end >= full || line.is_whole() && read > line.end());
}
