//! The official test suite: 48 tests that cover every [`Situation`] and catch every bug we can model.
//!
//! Each test comes from a recipe: a seeded search for a case that meets the recipe's own duties. No
//! search looks at another test, so a test changes only when its recipe does. The [`builtin`] suite is
//! the result for [`PUBLIC_SEED`], stored so that nobody waits for it.
//!
//! 48 tests of 1 s fit the 60 s that Hydro allows, and leave room for a setter's own. What they have no
//! room for is left to the [`further()`] tests.

mod extreme;
mod further;
mod recipes;
mod search;
mod test;

use std::collections::HashSet;

use blizzard_core::Case;
use blizzard_messages::message;
use rayon::prelude::*;

use crate::draft::CaseDraft;
use crate::fault::{self, Rules};
use crate::{Boundary, Mistake, Situation};
pub use further::further;
use recipes::SAMPLES;
pub use test::Test;

/// Which recipes the suite is made from. An edition and a seed give the same tests in every release.
pub const EDITION: u32 = 4;

/// How many [`Combinations`](crate::Combinations) the [`builtin`] suite covers.
pub const COMBINATIONS: usize = 47_381;

/// The seed of the [`builtin`] suite.
pub const PUBLIC_SEED: u64 = 21611;

/// A seed's search did not give a suite that is strong enough.
#[derive(Debug, thiserror::Error)]
pub enum WeakSuite {
    /// A recipe found no case.
    #[error("the search for the test `{0}` found nothing")]
    NotFound(&'static str),
    /// A fault is caught by too few tests, or not at both small and large sizes.
    #[error("the suite does not catch `{0}` well enough")]
    NotCaught(&'static str),
    /// No recipe has a situation among its duties.
    #[error("no recipe covers `{0}`")]
    NotCovered(&'static str),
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
pub fn stored_form(tests: &[Test]) -> String {
    tests.iter().map(|test| format!("{} = {}\n", CaseDraft::of(&test.case), test.answer)).collect()
}

/// Searches for the suite of `seed`, which takes some seconds, and checks its strength.
///
/// The samples are public anyway, so they are the same for every seed.
pub fn build(seed: u64) -> Result<Vec<Test>, WeakSuite> {
    check_duties()?;
    let indices = (0..recipes::all().len()).into_par_iter().with_max_len(1);
    let tests = indices.map(|index| find_test(index, seed)).collect::<Result<Vec<_>, _>>()?;
    check_strength(&tests)?;
    Ok(tests)
}

fn find_test(index: usize, seed: u64) -> Result<Test, WeakSuite> {
    let recipe = recipes::all()[index];
    let case = recipe.search(seed).ok_or(WeakSuite::NotFound(recipe.name()))?;
    let answer = blizzard_reference::answer(&case);
    Ok(numbered(index, case, answer))
}

fn numbered(index: usize, case: Case, answer: u64) -> Test {
    let recipe = recipes::all()[index];
    let name = format!("{:02}-{}", index + 1, recipe.name());
    Test {
        is_sample: index < SAMPLES,
        ..Test::new(name, "", case, answer).because(message!(recipe.why))
    }
}

/// A search returns only a case that meets its duties, so what is some recipe's duty is covered.
fn check_duties() -> Result<(), WeakSuite> {
    let duties: HashSet<_> = recipes::all().iter().flat_map(|recipe| recipe.duties()).collect();
    let orphan = Situation::all().iter().map(Situation::name).find(|name| !duties.contains(name));
    orphan.map_or(Ok(()), |name| Err(WeakSuite::NotCovered(name)))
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
        let is_below_the_limit = |test: &Test| test.case.board().size() < 49;
        assert_eq!(missed(is_below_the_limit), weak_at("first-cell"));
        let spares_the_first_cell = |test: &Test| {
            test.case.board().size() < 49
                || !fault::named("first-cell").rules.is_caught_by(&test.case)
        };
        assert_eq!(missed(spares_the_first_cell), weak_at("first-cell"));
        let is_light = |test: &Test| test.case.board().size() < 49 || test.answer < 3_000;
        assert!(missed(is_light).is_some());
    }

    #[test]
    fn each_situation_is_the_duty_of_a_recipe_with_a_name_of_its_own() {
        check_duties().unwrap();
        // This panics at a duty whose model was renamed, as every search for a suite would.
        recipes::all().iter().for_each(|recipe| _ = crate::guide::Goals::named(recipe.duties()));
        let names: HashSet<_> = recipes::all().iter().map(|recipe| recipe.name()).collect();
        assert_eq!(names.len(), 48);
    }

    /// What no recipe asks for is caught by luck, and then some seeds give a weak suite.
    #[test]
    fn each_mistake_and_boundary_is_the_duty_of_two_recipes() {
        let mistakes = Mistake::all().iter().map(Mistake::name);
        for name in mistakes.chain(Boundary::all().iter().map(Boundary::name)) {
            let recipes = recipes::all().iter().filter(|it| it.duties().any(|duty| duty == name));
            assert!(recipes.count() >= 2, "{name}");
        }
    }

    /// `cargo xtask testdata --check` does this for every recipe; these few are quick.
    #[test]
    fn recipes_give_the_stored_tests_again() {
        let tests = builtin();
        for name in ["sample-chain", "all-explode", "overflow", "group-of-nine", "plain-game"] {
            let index = tests.iter().position(|test| test.bare_name() == name).unwrap();
            assert_eq!(find_test(index, PUBLIC_SEED).unwrap(), tests[index]);
        }
        assert_eq!(stored_form(&tests), include_str!("../../data/suite.txt"));
    }

    #[test]
    fn another_seed_gives_another_board_for_the_same_duties_but_the_same_samples() {
        let tests = builtin();
        assert_eq!(find_test(SAMPLES - 1, 1).unwrap(), tests[SAMPLES - 1]);
        let index = tests.iter().position(|test| test.bare_name() == "group-of-nine").unwrap();
        let private = find_test(index, 1).unwrap();
        assert_ne!(private.case.board(), tests[index].case.board());
        assert!(crate::Coverage::of(&private.case).covered().any(|it| it.name() == "blast:9"));
    }
}
