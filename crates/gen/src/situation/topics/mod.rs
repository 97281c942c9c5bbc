//! The quantities of a spell, and the values of each that tests must bring to the answer.
//!
//! To add one, add an entry, and make its situations the duty of a recipe: `cargo xtask testdata`
//! names those that have none.

mod ice;
mod input;
mod rare;
mod regrouping;
mod waves;

use super::{Harm, Harms, Trace};

/// A quantity or an event.
#[derive(Debug)]
pub(super) struct Topic {
    pub(super) id: &'static str,
    /// With `#` for a value.
    words: &'static str,
    pub(super) values: &'static [usize],
    test: Test,
    /// The harms that can be done to the line that it leaves.
    pub(super) harms: Harms,
}

#[derive(Debug)]
enum Test {
    Happens(fn(&Trace) -> bool),
    Equals(fn(&Trace) -> usize),
    Holds(fn(&Trace, usize) -> bool),
}

pub(super) fn all() -> impl Iterator<Item = &'static Topic> {
    [input::TOPICS, ice::TOPICS, waves::TOPICS, regrouping::TOPICS].into_iter().flatten()
}

/// [`all`], and those that only a larger set of tests is measured by.
pub(super) fn with_rare() -> impl Iterator<Item = &'static Topic> {
    all().chain(rare::TOPICS)
}

impl Topic {
    /// Calls `found` with the index of each value at which it holds.
    pub(super) fn for_each_holding(&self, trace: &Trace, found: impl FnMut(usize)) {
        let indices = 0..self.values.len();
        if let Test::Equals(quantity) = self.test {
            let value = quantity(trace);
            indices.filter(|&index| self.values[index] == value).for_each(found);
        } else {
            indices.filter(|&index| self.holds(trace, self.values[index])).for_each(found);
        }
    }

    pub(super) fn holds(&self, trace: &Trace, value: usize) -> bool {
        match self.test {
            Test::Happens(happens) => happens(trace),
            Test::Equals(quantity) => quantity(trace) == value,
            Test::Holds(holds) => holds(trace, value),
        }
    }

    pub(super) fn name_at(&self, value: usize) -> String {
        match self.test {
            Test::Happens(_) => self.id.to_owned(),
            _ => format!("{}:{value}", self.id),
        }
    }

    pub(super) fn in_words(&self, values: &[usize]) -> String {
        let mut list = values.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        if let Some(last_comma) = list.rfind(',') {
            list.replace_range(last_comma..=last_comma, " or");
        }
        self.words.replace('#', &list).replace("(s)", if values == [1] { "" } else { "s" })
    }

    /// It always leaves the board empty.
    const fn emptying(self) -> Self {
        self.showing(Harm::TO_AN_EMPTY_LINE)
    }

    /// It always leaves the board full.
    const fn filling(self) -> Self {
        self.showing(Harm::TO_A_FULL_LINE)
    }

    const fn showing(self, harms: Harms) -> Self {
        Self { harms, ..self }
    }
}

/// Something that happens or does not.
const fn event(id: &'static str, words: &'static str, happens: fn(&Trace) -> bool) -> Topic {
    Topic { id, words, values: &[0], test: Test::Happens(happens), harms: Harm::EVERY }
}

/// A quantity that has one value in a spell.
const fn count(
    id: &'static str,
    words: &'static str,
    values: &'static [usize],
    quantity: fn(&Trace) -> usize,
) -> Topic {
    Topic { id, words, values, test: Test::Equals(quantity), harms: Harm::EVERY }
}

/// A quantity that may have several values in a spell, or none.
const fn some(
    id: &'static str,
    words: &'static str,
    values: &'static [usize],
    holds: fn(&Trace, usize) -> bool,
) -> Topic {
    Topic { id, words, values, test: Test::Holds(holds), harms: Harm::EVERY }
}

const COLOURS: &[usize] = &[1, 2, 3];

/// Whether the spiral turns in this cell. Its legs are 1, 1, 2, 2, 3, 3, … cells long.
fn is_corner(cell: usize) -> bool {
    let root = cell.isqrt();
    cell > 0 && (cell == root * root || cell == root * (root + 1))
}

/// Whether this cell closes a ring around the shark: 8, 24, 48, …
fn ends_ring(cell: usize) -> bool {
    cell > 0 && cell.is_multiple_of(2) && (cell + 1).isqrt().pow(2) == cell + 1
}

/// How many different colours there are.
fn variety(colours: impl Iterator<Item = u8>) -> usize {
    colours.fold(0_u8, |set, colour| set | 1 << colour).count_ones() as usize
}
