//! What the subtasks are worth on the suite.

use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mistake, Subtask};

fn score(tests: &[Test], passes: impl Fn(&Test) -> bool) -> u8 {
    let is_earned = |it: &&Subtask| tests.iter().all(|test| passes(test) || !it.needs(tests)(test));
    let earned = Subtask::ALL.iter().filter(is_earned);
    earned.map(|subtask| subtask.points).sum()
}

#[test]
fn printing_0_earns_nothing_one_slip_some_and_only_a_right_program_all() {
    let tests = suite::builtin();
    let with = |mistake: &Mistake| score(&tests, |test| !mistake.is_caught_by(test.case()));
    assert_eq!(score(&tests, |_| true), 100);
    assert_eq!(score(&tests, |test| test.answer() == 0), 0);
    assert_eq!(with(Mistake::named("stale-tail").unwrap()), 30);
    assert_eq!(score(&tests, |test| test.case().board().size() < 10), 40);
    assert!(Mistake::all().iter().all(|mistake| with(mistake) <= 60));
}

#[test]
fn a_subtask_without_a_telling_test_gives_nothing_away() {
    let is_large = |test: &Test| test.case().spells().len() > 1 && test.case().board().size() > 7;
    let tests: Vec<_> =
        suite::builtin().into_iter().filter(|test| is_large(test) || test.answer() == 0).collect();
    assert_eq!(score(&tests, |test| test.answer() == 0), 0);
    assert_eq!(score(&tests, |_| true), 100);
}

#[test]
fn each_subtask_has_secret_tests_of_its_own_and_depends_on_all_the_rest() {
    let tests = suite::builtin();
    for subtask in Subtask::ALL {
        let is_own = |test: &&Test| Subtask::first_for(test.case()) == subtask;
        assert!(tests.iter().filter(is_own).any(|test| !test.is_sample() && test.answer() > 0));
        let needed: Vec<_> = subtask.narrower().chain([subtask]).collect();
        for case in tests.iter().map(Test::case) {
            assert_eq!(needed.contains(&Subtask::first_for(case)), subtask.admits(case));
        }
    }
}
