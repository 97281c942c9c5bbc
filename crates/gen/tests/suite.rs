//! The stored suite and witnesses, measured against the reference.

use std::collections::HashSet;

use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{
    Boundary, Combinations, Coverage, Exposure, Mistake, Outcome, Profile, Situation, witnesses,
};
use blizzard_reference::answer;

fn size(case: &Case) -> usize {
    case.board().size()
}

/// This also tells which faults in the reference the suite catches:
/// `cargo mutants -p blizzard-reference --test-package blizzard-gen -C --test=suite -- the_stored_answers`.
#[test]
fn the_stored_answers_are_the_references() {
    for test in suite::builtin() {
        assert_eq!(answer(test.case()), test.answer(), "{}", test.name());
    }
}

#[test]
fn the_suite_is_official_distinct_and_in_order() {
    let tests = suite::builtin();
    assert!(tests.len() <= 48);
    assert!(tests.iter().all(|test| test.case().check_official().is_ok() && test.why().is_some()));
    assert_eq!(tests.iter().map(Test::case).collect::<HashSet<_>>().len(), tests.len());
    assert!(tests.is_sorted_by(|a, b| a.name() < b.name()) && tests[0].name().starts_with("01-"));
    assert!(tests.is_sorted_by_key(|test| (!test.is_sample(), size(test.case()))));
    assert_eq!(tests.iter().filter(|test| test.is_sample()).count(), 3);
}

#[test]
fn each_mistake_is_caught_twice_and_once_by_hand() {
    let tests = suite::builtin();
    for mistake in Mistake::all() {
        let is_wrong = |test: &&Test| mistake.run(test.case()) != Outcome::Score(test.answer());
        let caught: Vec<_> = tests.iter().filter(is_wrong).map(Test::case).collect();
        assert!(caught.len() >= 2, "{}", mistake.name());
        assert!(
            caught.iter().any(|case| size(case) <= 5 && case.spells().len() <= 12),
            "{}",
            mistake.name()
        );
    }
}

#[test]
fn each_boundary_reaches_the_answer_on_a_small_and_on_the_largest_board() {
    let tests = suite::builtin();
    for boundary in Boundary::all() {
        for sizes in [3..=7, 49..=49] {
            let mut cases = tests.iter().map(Test::case).filter(|case| sizes.contains(&size(case)));
            assert!(
                cases.any(|case| boundary.reaches_answer_of(case)),
                "{} {sizes:?}",
                boundary.name()
            );
        }
    }
}

#[test]
fn every_situation_is_covered() {
    let each: Vec<_> = suite::builtin().iter().map(|test| Coverage::of(test.case())).collect();
    let open: Vec<_> = each.iter().sum::<Coverage>().uncovered().map(Situation::name).collect();
    assert_eq!(open, [""; 0]);
}

/// A slow solution passes over every cell for each spell and each wave.
#[test]
fn the_suite_stays_light_enough_for_a_slow_solution() {
    let load = |test: &Test| {
        let profile = Profile::of(test.case());
        size(test.case()).pow(2) as u64 * (profile.spells + profile.waves)
    };
    let loads: Vec<_> = suite::builtin().iter().map(load).collect();
    assert!(loads.iter().sum::<u64>() <= 9_700_814, "{loads:?}");
    // The heaviest is whatever a search for the most waves finds, which varies by a percent.
    assert!(loads.iter().all(|&load| load <= 2_165_702 * 102 / 100), "{loads:?}");
}

#[test]
fn the_deepest_chain_that_fits_is_there() {
    let deepest = suite::builtin().iter().map(|test| Profile::of(test.case()).deepest_chain).max();
    assert_eq!(deepest, Some((2400 - 12) / 4));
}

#[test]
fn witnesses_are_small_show_each_mistake_and_tell_every_pair_apart() {
    let witnesses = witnesses();
    assert!(witnesses.iter().all(|case| size(case) <= 7 && case.check_official().is_ok()));
    let right: Vec<_> = witnesses.iter().map(|case| Outcome::Score(answer(case))).collect();
    let mut behaviours = HashSet::from([right]);
    for mistake in Mistake::all() {
        let outcomes = witnesses.iter().map(|case| mistake.run(case)).collect();
        assert!(behaviours.insert(outcomes), "{}", mistake.name());
    }
}

/// The snapshot pins what a seed gives. If it changes, raise `suite::EDITION`.
#[test]
fn each_further_test_is_official_and_covers_combinations_that_the_earlier_ones_lack() {
    let (tests, mut covered) = (suite::builtin(), Combinations::default());
    tests.iter().for_each(|test| _ = covered.add(&Exposure::of(test.case())));
    assert_eq!(covered.count(), suite::COMBINATIONS);
    let mut rows = format!("edition {}: {}\n", suite::EDITION, covered.count());
    for test in suite::further(&tests, 1).take(10) {
        let (case, gain) = (test.case(), covered.add(&Exposure::of(test.case())));
        assert!(case.check_official().is_ok() && test.answer() == answer(case) && gain > 0);
        let (name, spells) = (test.name(), case.spells().len());
        rows +=
            &format!("{name}: N {}, M {spells}, answer {}, +{gain}\n", size(case), test.answer());
    }
    insta::assert_snapshot!(rows);
}
