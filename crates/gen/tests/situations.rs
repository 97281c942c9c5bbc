//! Situations and their coverage, against games worked out by hand and by the reference.

use std::collections::HashSet;

use blizzard_core::{Board, Case};
use blizzard_gen::{
    Combinations, Coverage, Exposure, Mistake, Mix, Situation, is_easy_to_follow, suite,
};
use blizzard_reference::{Game, Phase, answer};

fn named(name: &str) -> &'static Situation {
    Situation::all().iter().find(|situation| situation.name() == name).unwrap()
}

#[test]
fn each_situation_has_a_name_and_words_of_its_own() {
    let all = Situation::all();
    assert_eq!(all.iter().map(Situation::name).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(all.iter().map(Situation::to_string).collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn neighbours_that_differ_in_a_number_are_said_together() {
    let some = ["blast:7", "blast:8", "blast:9", "waves:1", "full+tail"].map(named);
    let words = [
        "a group of 7, 8 or 9 explodes",
        "the spell has 1 wave",
        "the board starts the spell full, and the last group explodes",
    ];
    assert_eq!(Situation::in_words(&some), words);
}

/// The answer of a program that edits its line whenever a group of `size` has exploded.
fn answer_when_harmed(case: &Case, size: usize, edit: fn(&mut Vec<u8>)) -> u64 {
    let (mut board, mut score) = (case.board().clone(), 0);
    for &spell in case.spells() {
        let (mut game, mut strikes) = (Game::new(&board), false);
        game.cast_watched(spell, |phase, game| {
            strikes |= phase == Phase::Slide && game.groups().iter().any(|it| it.size == size);
        });
        let mut line: Vec<_> = game.line().into_iter().filter(|&marble| marble != 0).collect();
        if strikes && !line.is_empty() {
            edit(&mut line);
            line.truncate(board.capacity());
        }
        (board, score) = (Board::from_line(board.size(), &line).unwrap(), score + game.score());
    }
    score
}

#[test]
fn the_suite_catches_a_wrong_marble_after_each_rare_group() {
    let edits: [fn(&mut Vec<u8>); 4] = [
        |line| line.push(3),
        |line| _ = line.pop(),
        |line| _ = line.last_mut().map(|last| *last = *last % 3 + 1),
        |line| _ = line.remove(line.len() / 2),
    ];
    let mut tests = suite::builtin();
    tests.retain(|test| test.case().board().size() < 47);
    for (size, edit) in (7..=12).flat_map(|size| edits.map(|edit| (size, edit))) {
        let fails = |case| answer_when_harmed(case, size, edit) != answer(case);
        assert!(tests.iter().map(suite::Test::case).any(fails), "a group of {size}");
    }
}

#[test]
fn a_situation_that_no_later_spell_follows_is_not_covered() {
    let tests = suite::builtin();
    let case = tests.iter().find(|test| test.bare_name() == "group-of-seven").unwrap().case();
    let covers = |case| Coverage::of(case).covered().any(|it| it.name() == "blast:7");
    let opening = Case::new(case.board().clone(), case.spells()[..1].to_vec()).unwrap();
    assert!(covers(case) && !covers(&opening));
}

#[test]
fn steered_cases_are_official_start_small_and_cover_far_more_than_plain_ones() {
    let cases = |mix: Mix| (0..150).map(|index| mix.case(7, index)).collect::<Vec<_>>();
    let covered = |cases: &[Case]| {
        let small = cases.iter().filter(|case| case.board().size() < 20);
        small.map(Coverage::of).collect::<Vec<_>>().iter().sum::<Coverage>().covered().count()
    };
    let steered = cases(Mix::Steered);
    assert!(steered.iter().all(|case| case.check_official().is_ok()));
    assert!(steered[..24].iter().all(is_easy_to_follow));
    assert!(covered(&steered) > 3 * covered(&cases(Mix::Official)) / 2);
}

#[test]
fn steered_cases_alone_find_the_two_rarest_real_bugs() {
    for name in ["chain-cut-short", "input-zeros-grouped"] {
        let mistake = Mistake::named(name).unwrap();
        assert!((0..500).any(|index| mistake.is_caught_by(&Mix::Steered.case(7, index))), "{name}");
    }
}

#[test]
fn a_combination_is_covered_only_if_later_spells_show_its_harms_and_counts_once() {
    let tests = suite::builtin();
    let case = tests.iter().find(|test| test.bare_name() == "group-of-seven").unwrap().case();
    let opening = Case::new(case.board().clone(), case.spells()[..1].to_vec()).unwrap();
    let mut covered = Combinations::default();
    let gains = [&opening, case, case].map(|case| covered.add(&Exposure::of(case)));
    assert!(matches!(gains, [0, (1_000..), 0]) && covered.count() == gains[1], "{gains:?}");
}
