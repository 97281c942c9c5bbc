//! The holes across which a group may still explode.

/// A range of places that are all empty: its length in the high half, and its start in the low.
#[derive(Clone, Copy)]
pub(super) struct Hole(u64);

impl Hole {
    #[inline(always)]
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self(start as u64 | ((end - start) as u64) << 32)
    }

    #[inline(always)]
    pub(super) fn start(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(super) fn end(self) -> usize {
        (self.0 + (self.0 >> 32)) as u32 as usize
    }
}

/// A queue in a ring of borrowed bytes. Unlike a `VecDeque` it can push on a condition with no branch,
/// and whether a group explodes is the worst kind of branch to guess.
pub(super) struct Holes<'a> {
    ring: &'a mut [[u8; size_of::<Hole>()]],
    popped: usize,
    pushed: usize,
}

impl<'a> Holes<'a> {
    /// How many bytes a queue of up to `count` holes needs.
    #[inline(always)]
    pub(super) fn room(count: usize) -> usize {
        count.next_power_of_two() * size_of::<Hole>()
    }

    /// An empty queue. The length of `bytes` must come from [`room`](Self::room).
    #[inline(always)]
    pub(super) fn new(bytes: &'a mut [u8]) -> Self {
        let ring = bytes.as_chunks_mut().0;
        // This lets the compiler drop the later bounds checks.
        assert!(!ring.is_empty());
        Self { ring, popped: 0, pushed: 0 }
    }

    /// There must be room for `hole` even if it is not wanted.
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, hole: Hole) {
        self.ring[self.slot(self.pushed)] = hole.0.to_ne_bytes();
        self.pushed += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn pop_if(&mut self, is_wanted: impl FnOnce(Hole) -> bool) -> Option<Hole> {
        let first = (self.popped != self.pushed).then(|| self.read(self.slot(self.popped)));
        first.filter(|&hole| is_wanted(hole)).inspect(|_| self.popped += 1)
    }

    #[inline(always)]
    pub(super) fn last(&self) -> Option<Hole> {
        (self.popped != self.pushed).then(|| self.read(self.slot(self.pushed - 1)))
    }

    #[inline(always)]
    fn slot(&self, turn: usize) -> usize {
        turn & (self.ring.len() - 1)
    }

    #[inline(always)]
    fn read(&self, slot: usize) -> Hole {
        Hole(u64::from_ne_bytes(self.ring[slot]))
    }
}
