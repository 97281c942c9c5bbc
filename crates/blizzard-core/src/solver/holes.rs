//! The holes across which a group may still explode.

/// A range of places that are all empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Hole {
    start: u32,
    length: u32,
}

impl Hole {
    #[inline(always)]
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, length: (end - start) as u32 }
    }

    #[inline(always)]
    pub(super) fn start(self) -> usize {
        self.start as usize
    }

    #[inline(always)]
    pub(super) fn end(self) -> usize {
        (self.start + self.length) as usize
    }
}

/// A ring with room for `count` holes.
#[inline(always)]
pub(super) fn ring(count: usize) -> Box<[Hole]> {
    vec![Hole::default(); count.next_power_of_two()].into()
}

/// A queue in a [`ring`]. Unlike a `VecDeque` it can push on a condition with no branch, and whether a
/// group explodes is the worst kind of branch to guess.
pub(super) struct Holes<'a> {
    ring: &'a mut [Hole],
    popped: usize,
    pushed: usize,
}

impl<'a> Holes<'a> {
    /// The queue of the first `count` holes in `ring`.
    #[inline(always)]
    pub(super) fn new(ring: &'a mut [Hole], count: usize) -> Self {
        // This lets the compiler drop the later bounds checks.
        assert!(!ring.is_empty());
        Self { ring, popped: 0, pushed: count }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.pushed - self.popped
    }

    /// There must be room for `hole` even if it is not wanted.
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, hole: Hole) {
        self.ring[self.slot(self.pushed)] = hole;
        self.pushed += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn pop_if(&mut self, is_wanted: impl FnOnce(Hole) -> bool) -> Option<Hole> {
        let first = (self.len() > 0).then(|| self.ring[self.slot(self.popped)]);
        first.filter(|&hole| is_wanted(hole)).inspect(|_| self.popped += 1)
    }

    #[inline(always)]
    pub(super) fn last(&self) -> Option<Hole> {
        (self.len() > 0).then(|| self.ring[self.slot(self.pushed - 1)])
    }

    #[inline(always)]
    fn slot(&self, turn: usize) -> usize {
        turn & (self.ring.len() - 1)
    }
}
