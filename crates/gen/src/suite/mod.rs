//! The official test suite: at most 48 tests that between them catch every fault we can model.
//!
//! Each test comes from a recipe: a seeded search for a case of some size that catches some faults.
//! The [`builtin`] suite is the result for [`PUBLIC_SEED`], stored so that nobody waits for it.

mod recipes;
mod search;
mod steer;
mod test;

use blizzard_core::Case;
use rayon::prelude::*;

use crate::draft::CaseDraft;
use crate::fault::{self, Rules};
use crate::rng::SeededRng;
use crate::{Boundary, Mistake};
use recipes::{RECIPES, SAMPLES};
pub use test::Test;

/// Which recipes the suite is made from. An edition and a seed give the same tests in every release.
pub const EDITION: u32 = 1;

/// The seed of the [`builtin`] suite.
pub const PUBLIC_SEED: u64 = 21611;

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
        Some(numbered(index, CaseDraft::parse(case)?.case()?, answer.parse().ok()?))
    };
    let lines = include_str!("../../data/suite.txt").lines().enumerate();
    lines.map(read).collect::<Option<_>>().expect("`cargo xtask testdata` wrote the suite")
}

/// `tests` in the form that [`builtin`] reads.
#[doc(hidden)]
pub fn stored_form(tests: &[Test]) -> String {
    tests.iter().map(|test| format!("{} = {}\n", CaseDraft::of(&test.case), test.answer)).collect()
}

/// Searches for the suite of `seed`, which takes some seconds, and checks its strength.
///
/// The samples are public anyway, so they are the same for every seed.
pub fn build(seed: u64) -> Result<Vec<Test>, WeakSuite> {
    let indices = (0..RECIPES.len()).into_par_iter().with_max_len(1);
    let tests = indices.map(|index| find_test(index, seed)).collect::<Result<Vec<_>, _>>()?;
    check_strength(&tests)?;
    Ok(tests)
}

fn find_test(index: usize, seed: u64) -> Result<Test, WeakSuite> {
    let recipe = &RECIPES[index];
    let seed = if index < SAMPLES { PUBLIC_SEED } else { seed };
    let case = recipe
        .search(&mut SeededRng::new(seed, index as u64))
        .ok_or(WeakSuite::NotFound(recipe.name))?;
    let answer = blizzard_reference::answer(&case);
    Ok(numbered(index, case, answer))
}

fn numbered(index: usize, case: Case, answer: u64) -> Test {
    let (name, why) = (format!("{:02}-{}", index + 1, RECIPES[index].name), RECIPES[index].why);
    Test { is_sample: index < SAMPLES, ..Test::new(name, why, case, answer) }
}

/// Every fault is caught; a mistake twice, once by hand; a boundary on a small and the largest board.
fn check_strength(tests: &[Test]) -> Result<(), WeakSuite> {
    let catches = |rules: &Rules, wanted: usize, kind: fn(&Case) -> bool| {
        let cases = tests.iter().map(Test::case).filter(|case| kind(case));
        cases.filter(|case| rules.is_caught_by(case)).take(wanted).count() == wanted
    };
    let small = |case: &Case| case.board().size() <= crate::SMALL_SIZE;
    let largest = |case: &Case| case.board().size() == blizzard_core::limits::OFFICIAL_MAX_SIZE;

    let mistakes = Mistake::all().iter().filter(|mistake| {
        !(catches(&mistake.model.rules, 2, |_| true)
            && catches(&mistake.model.rules, 1, crate::is_easy_to_follow))
    });
    let boundaries = Boundary::all().iter().filter(|boundary| {
        !(catches(&boundary.mishandled.rules, 1, small)
            && catches(&boundary.mishandled.rules, 1, largest))
    });
    let others = fault::all().iter().filter(|fault| !catches(&fault.rules, 1, |_| true));
    let mut missed = (mistakes.map(Mistake::name))
        .chain(boundaries.map(Boundary::name))
        .chain(others.map(|fault| fault.name));
    missed.next().map_or(Ok(()), |name| Err(WeakSuite::NotCaught(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suite_that_lacks_a_kind_of_test_is_weak() {
        let missed = |keeps: fn(&Test) -> bool| {
            let tests: Vec<_> = builtin().into_iter().filter(keeps).collect();
            check_strength(&tests).err().map(|weak| weak.to_string())
        };
        let weak_at = |fault| Some(format!("the suite does not catch `{fault}` well enough"));
        assert_eq!(missed(|_| true), None);
        assert_eq!(missed(Test::is_sample), weak_at("stale-tail"));
        assert_eq!(missed(|test| test.case.spells().len() > 12), weak_at("stale-tail"));
        assert_eq!(missed(|test| test.case.board().size() < 49), weak_at("first-cell"));
        assert_eq!(missed(|test| test.answer < 4_000), weak_at("500-waves-at-most"));
    }

    /// `cargo xtask testdata --check` does this for every recipe; these few are quick.
    #[test]
    fn recipes_give_the_stored_tests_again() {
        let tests = builtin();
        for name in ["sample-chain", "all-explode", "ice-on-last-marble", "both-ends"] {
            let index = RECIPES.iter().position(|recipe| recipe.name == name).unwrap();
            assert_eq!(find_test(index, PUBLIC_SEED).unwrap(), tests[index]);
        }
        assert_eq!(find_test(SAMPLES - 1, 1).unwrap(), tests[SAMPLES - 1]);
        assert_ne!(find_test(SAMPLES, 1).unwrap().case, find_test(SAMPLES, 2).unwrap().case);
        assert_ne!(find_test(30, 1).unwrap(), tests[30]);
        assert_eq!(stored_form(&tests), include_str!("../../data/suite.txt"));
    }
}
