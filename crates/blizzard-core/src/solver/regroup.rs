//! Sliding and regrouping, in one pass with no branch on the marbles.
//!
//! No group is longer than three or split by a hole, so each marble can tell from its neighbours
//! whether it is the last of its group, and how large that is. Only those marbles' pairs are kept.
//!
//! ```text
//! marbles   1 1 1 2 . . 3 3
//! size      1 2 3 1     1 2     1 if the one before differs, else 2 if the one before that does, else 3
//! last      . . x x     . x     the next differs
//! pairs     3 1 1 2 2 3
//! ```

use super::kernel::{Kernel, OVERRUN, STEP, VIEW};
use super::line::{End, FIRST, Line};

/// Writes to `next` the size and the colour of each group of `line`, until it has `wanted` marbles.
#[inline(always)]
pub(super) fn regroup<'a>(
    kernel: impl Kernel,
    line: &Line<'_>,
    next: &'a mut [u8],
    wanted: usize,
    capacity: usize,
) -> Line<'a> {
    let End { place: end, whole } = line.end;
    let most_pairs = wanted.min(capacity) / 2 + STEP;
    let mut unread = &line.bytes[FIRST - 2..end + OVERRUN];
    let mut unwritten = &mut next[FIRST..].as_chunks_mut().0[..most_pairs];
    kernel.regroup(&mut unread, &mut unwritten);
    let (read_all, pairs) = (unread.len() < VIEW, most_pairs - unwritten.len());

    // The last group of a part may be longer in the whole, so its pair cannot be trusted.
    let length = capacity.min(2 * (pairs - usize::from(read_all & !whole)));
    Line::walled(next, length, (read_all & whole) | (length == capacity))
}
