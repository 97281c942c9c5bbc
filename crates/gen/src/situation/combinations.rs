//! Every two conditions that can hold in one spell: the measure for sets of more than 48 tests.
//!
//! [`Situation`](super::Situation)s are a list that 48 tests can finish. Combinations are not: there
//! are over a hundred thousand, nobody knows which of them are possible, and each further test can
//! cover some more.

use std::sync::LazyLock;

use blizzard_core::Case;

use super::coverage::scores_differ;
use super::topics::{self, Topic};
use super::{Harm, Harms, Position, Trace};

/// Each topic, with the number of its first condition.
static TOPICS: LazyLock<Vec<(&Topic, usize)>> = LazyLock::new(|| {
    let numbered = topics::with_rare()
        .scan(0, |next, topic| Some((topic, std::mem::replace(next, *next + topic.values.len()))));
    numbered.collect()
});

/// For each condition, the harms that can be done after such a spell.
static POSSIBLE: LazyLock<Vec<Harms>> = LazyLock::new(|| {
    topics::with_rare().flat_map(|topic| topic.values.iter().map(|_| topic.harms)).collect()
});

/// The numbers of the conditions that hold in a spell, in order.
struct Conditions(Vec<u16>);

impl Conditions {
    fn of(spell: &Trace) -> Self {
        let mut numbers = Vec::with_capacity(128);
        for &(topic, first) in &*TOPICS {
            topic.for_each_holding(spell, |index| numbers.push((first + index) as u16));
        }
        Self(numbers)
    }

    /// Each two of them, and each with itself.
    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let numbers = &self.0;
        (0..numbers.len()).flat_map(move |i| {
            numbers[..=i].iter().map(move |&low| (numbers[i].into(), low.into()))
        })
    }
}

/// Where a pair lies in a triangular table.
fn place((high, low): (usize, usize)) -> usize {
    high * (high + 1) / 2 + low
}

fn table<T: Clone + Default>() -> Vec<T> {
    vec![T::default(); place((POSSIBLE.len(), 0))]
}

/// The spells of one case: what holds in each, and which harms after it change the score.
#[derive(Default)]
pub struct Exposure(Vec<(Conditions, Harms)>);

impl Exposure {
    /// Plays `case`, and each harmed copy of it until that scores differently. It should be official.
    pub fn of(case: &Case) -> Self {
        let mut positions = vec![Position::opening(case.board().marbles())];
        let mut conditions = Vec::new();
        Trace::all_spells(case, |spell| {
            positions.push(spell.end());
            conditions.push(Conditions::of(spell));
            true
        });
        let game = &mut Trace::new(case.board().size()).game;
        let shown = (1..positions.len()).map(|next| {
            let (right, spells) = (&positions[next..], &case.spells()[next..]);
            let shows = |harm: &Harm| scores_differ(*harm, right, spells, game).any(|it| it);
            Harm::among(Harm::EVERY).filter(shows).map(Harm::bit).sum()
        });
        Self(conditions.into_iter().zip(shown).collect())
    }
}

/// The combinations that some cases cover, in the sense of [`Coverage`](super::Coverage).
pub struct Combinations {
    shown: Vec<Harms>,
    covered: usize,
}

impl Default for Combinations {
    fn default() -> Self {
        Self { shown: table(), covered: 0 }
    }
}

impl Combinations {
    /// Takes in one more case, and returns how many combinations that adds.
    pub fn add(&mut self, case: &Exposure) -> usize {
        let before = self.covered;
        for (conditions, harms) in &case.0 {
            for pair @ (high, low) in conditions.pairs() {
                let (shown, possible) =
                    (&mut self.shown[place(pair)], POSSIBLE[high] & POSSIBLE[low]);
                let was_open = possible & !*shown != 0;
                *shown |= harms;
                self.covered += usize::from(was_open && possible & !*shown == 0);
            }
        }
        self.covered - before
    }

    /// How many are covered.
    pub fn count(&self) -> usize {
        self.covered
    }
}

/// How much a search still wants each combination.
///
/// It goes on wanting one for a few more times, since each time brings another third condition.
/// First spells are counted apart: a test has only one, and most rare things can happen in no other.
#[derive(Clone)]
pub(crate) struct Wants([Vec<u8>; 2]);

impl Default for Wants {
    fn default() -> Self {
        Self([(); 2].map(|()| vec![u8::MAX; table::<u8>().len()]))
    }
}

impl Wants {
    pub(crate) fn value_of(&self, spell: &Trace) -> usize {
        let wants = &self.0[usize::from(spell.past.spells > 0)];
        Conditions::of(spell).pairs().map(|pair| usize::from(wants[place(pair)])).sum()
    }

    /// Takes in a spell, whatever becomes of its harms.
    pub(crate) fn meet(&mut self, spell: &Trace) {
        self.lower(spell.past.spells, &Conditions::of(spell), Harm::EVERY);
    }

    pub(crate) fn meet_all(&mut self, case: &Exposure) {
        for (index, (conditions, shown)) in case.0.iter().enumerate() {
            self.lower(index, conditions, *shown);
        }
    }

    /// A spell whose harms did not all show still lowers the want: perhaps they cannot.
    fn lower(&mut self, spell: usize, conditions: &Conditions, shown: Harms) {
        let possible =
            conditions.0.iter().fold(Harm::EVERY, |all, &it| all & POSSIBLE[usize::from(it)]);
        let halvings = if possible & !shown == 0 { 2 } else { 1 };
        let wants = &mut self.0[usize::from(spell > 0)];
        conditions.pairs().for_each(|pair| wants[place(pair)] >>= halvings);
    }
}
