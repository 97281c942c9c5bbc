//! What has exploded.

/// How many marbles of each colour have exploded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Indexed by colour. The first is always 0.
    by_colour: [u64; 4],
}

impl Tally {
    /// The sum of the colours of the exploded marbles: the problem's answer.
    pub fn score(&self) -> u64 {
        (0..).zip(self.by_colour).map(|(colour, count)| colour * count).sum()
    }

    /// The counts for the colours 1, 2 and 3.
    pub fn exploded(&self) -> [u64; 3] {
        let [_, exploded @ ..] = self.by_colour;
        exploded
    }

    pub(super) fn of_each(count: u64) -> Self {
        Self { by_colour: [0, count, count, count] }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, colour: u8, count: usize) {
        self.by_colour[usize::from(colour) % 4] += count as u64;
    }
}
