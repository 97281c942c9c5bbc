//! What has exploded.

/// How many marbles of each colour have exploded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    exploded: [u64; 3],
}

impl Tally {
    /// The sum of the colours of the exploded marbles: the problem's answer.
    pub fn score(&self) -> u64 {
        (1..).zip(self.exploded).map(|(colour, count)| colour * count).sum()
    }

    /// The counts for the colours 1, 2 and 3.
    pub fn exploded(&self) -> [u64; 3] {
        self.exploded
    }

    pub(super) fn of_each(count: u64) -> Self {
        Self { exploded: [count; 3] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, colour: u8, count: u32) {
        self.exploded[usize::from(colour) - 1] += u64::from(count);
    }
}
