//! The official test suite: at most 48 tests that between them catch every fault we can model.
//!
//! Each test comes from a recipe: a seeded search for a case of some size that catches some faults.
//! The [`builtin`] suite is the result for [`PUBLIC_SEED`], stored so that nobody waits for it.

mod recipes;
mod search;
mod steer;

use blizzard_core::Case;
use rayon::prelude::*;

use crate::dice::Dice;
use crate::fault::{self, Rules};
use crate::sketch::Sketch;
use crate::{Boundary, Mistake};
use recipes::{RECIPES, SAMPLES};

/// The seed of the [`builtin`] suite.
pub const PUBLIC_SEED: u64 = 21611;

/// One official input with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    index: usize,
    name: String,
    case: Case,
    answer: u64,
}

impl Test {
    fn new(index: usize, case: Case, answer: u64) -> Self {
        Self { index, name: format!("{:02}-{}", index + 1, RECIPES[index].name), case, answer }
    }

    /// A file name without its extension. Names sort in the suite's order.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line on why the test is there.
    pub fn why(&self) -> &str {
        RECIPES[self.index].why
    }

    /// The input.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The reference's answer.
    pub fn answer(&self) -> u64 {
        self.answer
    }

    /// Whether the test is meant to be shown with the statement.
    pub fn is_sample(&self) -> bool {
        self.index < SAMPLES
    }
}

/// A seed's search did not give a suite that is strong enough.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WeakSuite {
    /// A recipe found no case.
    #[error("the search for the test `{0}` found nothing")]
    NotFound(&'static str),
    /// A fault is caught by too few tests, or not at both small and large sizes.
    #[error("the suite does not catch `{0}` well enough")]
    NotCaught(&'static str),
}

/// The public suite, at once: a few samples, then small to large.
pub fn builtin() -> Vec<Test> {
    let read = |(index, line): (usize, &str)| {
        let (case, answer) = line.split_once(" = ")?;
        Some(Test::new(index, Sketch::parse(case)?.case()?, answer.parse().ok()?))
    };
    let lines = include_str!("../../data/suite.txt").lines().enumerate();
    lines.map(read).collect::<Option<_>>().expect("`cargo xtask testdata` wrote the suite")
}

/// `tests` in the form that [`builtin`] reads.
#[doc(hidden)]
pub fn stored_form(tests: &[Test]) -> String {
    tests.iter().map(|test| format!("{} = {}\n", Sketch::of(&test.case), test.answer)).collect()
}

/// Searches for the suite of `seed`, which takes some seconds, and checks its strength.
///
/// The samples are public anyway, so they are the same for every seed.
pub fn build(seed: u64) -> Result<Vec<Test>, WeakSuite> {
    let cook = |(index, recipe): (usize, &search::Recipe)| {
        let seed = if index < SAMPLES { PUBLIC_SEED } else { seed };
        let case = recipe.search(&mut Dice::new(seed, index as u64));
        let case = case.ok_or(WeakSuite::NotFound(recipe.name))?;
        let answer = blizzard_reference::answer(&case);
        Ok(Test::new(index, case, answer))
    };
    let tests: Vec<_> = RECIPES.par_iter().with_max_len(1).enumerate().map(cook).collect();
    let tests = tests.into_iter().collect::<Result<Vec<_>, _>>()?;
    check_strength(&tests)?;
    Ok(tests)
}

/// Every fault is caught; a mistake twice, once by hand; a boundary on a small and the largest board.
fn check_strength(tests: &[Test]) -> Result<(), WeakSuite> {
    let catches = |rules: &Rules, wanted: usize, kind: fn(&Case) -> bool| {
        let cases = tests.iter().map(Test::case).filter(|case| kind(case));
        cases.filter(|case| rules.is_caught_by(case)).take(wanted).count() == wanted
    };
    let small = |case: &Case| case.board().size() <= crate::SMALL_SIZE;
    let by_hand =
        |case: &Case| case.board().size() <= crate::SMALL_SIZE && case.spells().len() <= 12;
    let largest = |case: &Case| case.board().size() == blizzard_core::limits::OFFICIAL_MAX_SIZE;

    let mistakes = Mistake::all().iter().filter(|mistake| {
        !(catches(&mistake.rules, 2, |_| true) && catches(&mistake.rules, 1, by_hand))
    });
    let boundaries = Boundary::all().iter().filter(|boundary| {
        !(catches(&boundary.mishandled, 1, small) && catches(&boundary.mishandled, 1, largest))
    });
    let others = fault::all().filter(|(_, rules)| !catches(rules, 1, |_| true));
    let mut missed = (mistakes.map(Mistake::name))
        .chain(boundaries.map(Boundary::name))
        .chain(others.map(|(name, _)| name));
    missed.next().map_or(Ok(()), |name| Err(WeakSuite::NotCaught(name)))
}
