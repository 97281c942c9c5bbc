//! Partial credit: the subtasks, their points, and what a program earns.

use blizzard_core::Case;
use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};

use crate::suite::Test;

/// The inputs within two limits. Passing every test among them earns its points.
///
/// One spell needs no regrouping, and a small board no speed. Each overlap of two subtasks is an
/// earlier one, so a judge can keep a test in its [first](Self::first_for) subtask alone, and make
/// the others [depend](Self::narrower) on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtask {
    /// From 1.
    pub number: usize,
    /// Out of 100.
    pub points: u8,
    /// The largest N, if it is below the problem's.
    max_size: Option<usize>,
    /// The largest M, if it is below the problem's.
    max_spells: Option<usize>,
}

impl Subtask {
    /// From the easiest to the whole problem.
    pub const ALL: [Self; 4] = [
        Self { number: 1, points: 10, max_size: Some(7), max_spells: Some(1) },
        Self { number: 2, points: 20, max_size: None, max_spells: Some(1) },
        Self { number: 3, points: 30, max_size: Some(7), max_spells: None },
        Self::WHOLE,
    ];
    const WHOLE: Self = Self { number: 4, points: 40, max_size: None, max_spells: None };

    /// The first subtask that admits `case`.
    pub fn first_for(case: &Case) -> Self {
        Self::ALL.into_iter().find(|subtask| subtask.admits(case)).unwrap_or(Self::WHOLE)
    }

    /// Whether `case` keeps its limits.
    pub fn admits(self, case: &Case) -> bool {
        self.max_size.is_none_or(|most| case.board().size() <= most)
            && self.max_spells.is_none_or(|most| case.spells().len() <= most)
    }

    /// The other subtasks whose inputs all belong to this one too.
    pub fn narrower(self) -> impl Iterator<Item = Self> {
        let [size, spells] = self.limits();
        let is_within = move |[n, m]: [usize; 2]| n <= size && m <= spells;
        Self::ALL.into_iter().filter(move |&other| other != self && is_within(other.limits()))
    }

    /// The largest N and M of its official inputs.
    pub fn limits(self) -> [usize; 2] {
        [self.max_size.unwrap_or(OFFICIAL_MAX_SIZE), self.max_spells.unwrap_or(OFFICIAL_MAX_SPELLS)]
    }

    /// Its limits as formulas, such as `N ≤ 7`. The whole problem has none.
    pub fn formulas(self) -> Vec<String> {
        let size = self.max_size.map(|most| format!("N ≤ {most}"));
        let spells = self.max_spells.map(|most| match most {
            1 => "M = 1".to_owned(),
            _ => format!("M ≤ {most}"),
        });
        size.into_iter().chain(spells).collect()
    }

    /// Tells which of `tests` a program must pass to earn its points.
    ///
    /// If printing 0 would pass all that it admits, they prove nothing, and every test is needed.
    pub fn needs(self, tests: &[Test]) -> impl Fn(&Test) -> bool + use<> {
        let is_telling = tests.iter().any(|test| self.admits(test.case()) && test.answer() > 0);
        move |test| !is_telling || self.admits(test.case())
    }
}
