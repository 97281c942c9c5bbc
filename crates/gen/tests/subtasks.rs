//! What the subtasks are worth to wrong programs.

use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mistake, Mix, Subtask};

/// Each mistake, and the subtasks whose guarantees keep it out.
const SCORES: &[(&str, &[usize], u8)] = &[
    ("empty-crash emptied-board-kept empty-phantom single-marble", &[1, 2, 3, 4], 80),
    ("stale-tail", &[1, 3, 4], 65),
    ("adjacent-blast eager-collapse", &[1, 2, 4], 65),
    ("last-cell-ignored capacity-over last-side-lost", &[1, 2, 3], 60),
    ("tail-run-missed", &[1, 2], 45),
    ("last-group-dropped zeros-grouped", &[4], 20),
    ("exactly-four threshold-three single-wave ice-scored", &[], 0),
];

fn earned(tests: &[Test], passes: impl Fn(&Case) -> bool) -> (Vec<usize>, u8) {
    let failed: Vec<_> = tests.iter().filter(|test| !passes(test.case())).collect();
    let is_earned = |subtask: &&Subtask| !failed.iter().copied().any(subtask.needs(tests));
    let earned = || Subtask::ALL.iter().filter(is_earned);
    (earned().map(|it| it.number).collect(), earned().map(|it| it.points).sum())
}

fn with_mistake(tests: &[Test], name: &str) -> (Vec<usize>, u8) {
    earned(tests, |case| !Mistake::named(name).unwrap().is_caught_by(case))
}

#[test]
fn a_missed_corner_costs_some_points_and_a_wrong_rule_all() {
    let tests = suite::builtin();
    for &(names, subtasks, points) in SCORES {
        for name in names.split(' ') {
            assert_eq!(with_mistake(&tests, name), (subtasks.to_vec(), points), "{name}");
        }
    }
    assert_eq!(earned(&tests, |_| true).1, 100);
    assert_eq!(earned(&tests, |case| case.board().size() < 10).1, 80);
    assert_eq!(earned(&tests, |case| blizzard_reference::answer(case) == 0).1, 0);
}

/// `grade` goes on to fresh cases, so the points must not rest on what the 48 happen to lack.
#[test]
fn no_case_of_a_subtask_meets_a_corner_that_it_keeps_out() {
    let rare: &[(&str, &[usize], u8)] = &[
        ("input-zeros-grouped", &[1, 2, 3, 4], 80),
        ("chain-cut-short tail-blast-postponed", &[1, 2, 4], 65),
        ("tail-run-not-cleared tail-run-rescored", &[1, 2], 45),
    ];
    let cases = (0..2_000).flat_map(|index| [Mix::Steered, Mix::Small].map(|it| it.case(1, index)));
    let mut counts = [0; Subtask::ALL.len()];
    for case in cases {
        let number = Subtask::first_for(&case).number;
        counts[number - 1] += 1;
        for (names, ..) in SCORES.iter().chain(rare).filter(|(_, kept, _)| kept.contains(&number)) {
            for name in names.split(' ') {
                assert!(!Mistake::named(name).unwrap().is_caught_by(&case), "{name}\n{case}");
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}

#[test]
fn a_subtask_whose_tests_prove_too_little_gives_nothing_away() {
    let mut tests = suite::builtin();
    tests.retain(|test| test.case().spells().len() == 1 || test.case().board().size() > 9);
    assert_eq!(with_mistake(&tests, "empty-crash").1, 0);
    assert_eq!(earned(&tests, |_| true).1, 100);
}

#[test]
fn each_subtask_has_a_secret_test_of_its_own_and_needs_every_rule() {
    let tests = suite::builtin();
    for subtask in Subtask::ALL {
        let secret = || tests.iter().filter(|test| !test.is_sample()).map(Test::case);
        assert!(secret().any(|case| Subtask::first_for(case) == subtask));
        assert!(subtask.needs_every_rule(secret()));
        let needed: Vec<_> = subtask.narrower().chain([subtask]).collect();
        for case in tests.iter().map(Test::case) {
            assert_eq!(needed.contains(&Subtask::first_for(case)), subtask.admits(case));
        }
    }
}

#[test]
fn the_setters_page_states_each_subtask_as_the_statement_does() {
    let page = std::fs::read_to_string("../../docs/setting.md").unwrap();
    for it in Subtask::ALL {
        let row = format!("| {} | {} | {} |", it.number, it.points, it.guarantee());
        assert!(page.contains(&row), "{row}");
    }
}
