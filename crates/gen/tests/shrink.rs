//! The shrinker, on the mistakes and on arbitrary predicates.

use std::collections::HashSet;

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::{Mistake, Mix, Shape, shrink, suite};
use blizzard_reference::answer;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn case_of(size: usize, line: &[u8], spells: &[Spell]) -> Case {
    Case::new(Board::from_line(size, line).unwrap(), spells.to_vec()).unwrap()
}

/// The official cases that are one marble or one spell smaller, or have one colour lower.
fn neighbours(case: &Case) -> Vec<Case> {
    let (size, line, spells) = (case.board().size(), case.board().marbles(), case.spells());
    let mut cases = Vec::new();
    for index in 0..line.len() {
        let with = |middle: &[u8]| {
            case_of(size, &[&line[..index], middle, &line[index + 1..]].concat(), spells)
        };
        cases.push(with(&[]));
        cases.extend((1..line[index]).map(|colour| with(&[colour])));
    }
    for index in 0..spells.len() {
        cases.push(case_of(size, &line, &[&spells[..index], &spells[index + 1..]].concat()));
    }
    cases.retain(|case| case.check_official().is_ok());
    cases
}

#[test]
fn every_mistake_shrinks_from_the_largest_test_that_catches_it_to_a_small_board() {
    let tests = suite::builtin();
    for mistake in Mistake::all() {
        let large =
            tests.iter().rev().map(suite::Test::case).find(|case| mistake.is_caught_by(case));
        let small = shrink(large.unwrap(), |case| mistake.is_caught_by(case));
        assert!(
            mistake.is_caught_by(&small) && small.board().size() <= 7,
            "{}:\n{small}",
            mistake.name()
        );
    }
}

/// No generated case holds this pattern, so it can only get to a small board by being carried there.
#[test]
fn a_failure_at_the_farthest_cut_moves_to_a_small_board() {
    let spell = Spell::new(Direction::Right, 24);
    let mut line = [1, 2].repeat(1200);
    let cut = spell.direction.cell_at(24) - 1;
    line[cut - 7..cut + 8].copy_from_slice(&[3, 1, 3, 2, 2, 3, 3, 1, 3, 3, 2, 2, 3, 1, 3]);
    let fails = |case: &Case| {
        let has_pattern = case.board().marbles().windows(5).any(|five| five == [3, 1, 3, 2, 2]);
        has_pattern && answer(case) == 20
    };
    let large = case_of(49, &line, &[spell]);
    assert!(fails(&large));
    assert_eq!(shrink(&large, fails).board().size(), 5);
}

#[test]
fn a_failure_late_in_a_game_loses_the_spells_before_it() {
    let large = Shape::NearlyEmpty.generate(49, 100, 3).unwrap();
    assert!(answer(&large) > 0);
    let small = shrink(&large, |case| answer(case) > 0);
    assert_eq!((small.board().size(), small.spells().len(), answer(&small)), (3, 1, 4));
}

#[test]
fn a_failure_that_needs_its_size_keeps_it() {
    let large = Shape::Uniform.generate(49, 100, 1).unwrap();
    let small = shrink(&large, |case| case.board().size() >= 21 && case.spells().len() >= 2);
    assert_eq!(small, case_of(21, &[], &[Spell::new(Direction::Up, 1); 2]));
}

#[test]
fn an_unofficial_failure_may_stay_unofficial() {
    let large = case_of(9, &[2, 3, 0, 0, 3, 1, 2], &[Spell::new(Direction::Left, 4)]);
    let small = shrink(&large, |case| case.board().marbles().contains(&0));
    assert_eq!(small, case_of(3, &[0, 1], &[]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(21611), ..ProptestConfig::default() })]

    #[test]
    fn the_result_fails_is_official_and_locally_minimal(seed: u64, modulus in 2..12u64) {
        let start = Mix::Small.case(seed, 0);
        let fails = |case: &Case| answer(case) % modulus == answer(&start) % modulus;
        let mut seen = HashSet::new();
        let small = shrink(&start, |case| {
            assert_eq!(case.check_official(), Ok(()));
            assert!(seen.insert(case.clone()), "asked twice about\n{case}");
            fails(case)
        });
        prop_assert!(fails(&small));
        prop_assert!(!neighbours(&small).iter().any(fails));
    }
}
