//! The shapes keep their promises, and a seed its bytes.

use std::collections::BTreeSet;

use blizzard_core::{Case, CaseError};
use blizzard_gen::{Boundary, Mistake, Mix, Profile, Shape};
use blizzard_reference::{Game, Phase};

/// Twenty cases of `shape` on the largest official board.
fn largest(shape: Shape, spells: usize) -> impl Iterator<Item = Case> {
    (0..20).map(move |seed| shape.generate(49, spells, seed).unwrap())
}

fn line_after_first_spell(case: &Case) -> usize {
    let mut game = Game::new(case.board());
    game.cast(case.spells()[0]);
    game.line().iter().filter(|&&cell| cell != 0).count()
}

/// An independent, stable digest (FNV-1a), so that large cases are pinned without being stored.
fn digest(cases: impl Iterator<Item = Case>) -> u64 {
    let bytes = cases.flat_map(|case| case.to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let mut pins = String::new();
    for &shape in Shape::all() {
        let sizes = [3, 5, 7, 9, 15, 49].into_iter();
        let many =
            sizes.flat_map(|size| (0..20).map(move |seed| shape.generate(size, 3, seed).unwrap()));
        let small = shape.generate(5, 2, 1).unwrap();
        pins += &format!("{shape}: {} [{:016x}]\n{small}\n", shape.description(), digest(many));
    }
    for mix in [Mix::Small, Mix::Official, Mix::Engines] {
        pins += &format!("{mix:?} [{:016x}]\n", digest((0..500).map(|index| mix.case(1, index))));
    }
    insta::assert_snapshot!(pins);
}

#[test]
fn shapes_are_official_at_every_size() {
    for &shape in Shape::all().iter().filter(|shape| shape.is_official()) {
        for size in (3..=49).step_by(2) {
            for seed in 0..2_000 / size as u64 / 2 {
                let spells = [1, 2, 100][seed as usize % 3];
                let case = shape.generate(size, spells, seed).unwrap();
                assert_eq!(case.check_official(), Ok(()), "{shape}, seed {seed}:\n{case}");
                assert_eq!((case.board().size(), case.spells().len()), (size, spells));
            }
        }
    }
}

#[test]
fn shapes_go_beyond_the_official_sizes_but_not_the_librarys() {
    for &shape in Shape::all() {
        assert_eq!(Shape::named(shape.name()), Some(shape));
        assert_eq!(shape.generate(201, 0, 1).unwrap().spells(), []);
        assert_eq!(shape.generate(8, 1, 1), Err(CaseError::EvenSize(8)));
        assert_eq!(shape.generate(3, usize::MAX, 1), Err(CaseError::TooManySpells(usize::MAX)));
    }
}

#[test]
fn lines_are_what_their_names_say() {
    let marbles = |case: &Case| case.board().marbles();
    assert!(largest(Shape::Uniform, 1).all(|case| marbles(&case).len() == 2400));
    assert!(largest(Shape::ExactlyFull, 1).all(|case| marbles(&case).len() == 2400));
    assert!(largest(Shape::Singles, 1).all(|case| marbles(&case).chunk_by(u8::eq).count() == 2400));
    assert!(largest(Shape::Empty, 1).all(|case| marbles(&case).is_empty()));
    assert!(largest(Shape::NearlyEmpty, 1).all(|case| (1..=6).contains(&marbles(&case).len())));
    assert!(
        largest(Shape::TwoColours, 1).all(|case| (1..=3).any(|c| !marbles(&case).contains(&c)))
    );
    assert!(
        largest(Shape::Shrinking, 1)
            .all(|case| line_after_first_spell(&case) < marbles(&case).len())
    );
    assert!(largest(Shape::Ragged, 1).filter(|case| case.check_official().is_err()).count() >= 10);
    for line in largest(Shape::Triples, 1).map(|case| marbles(&case)) {
        let in_triples = 3 * line.chunk_by(u8::eq).filter(|group| group.len() == 3).count();
        assert!(in_triples > line.len() / 2);
    }
}

#[test]
fn chains_are_what_their_names_say() {
    assert!(largest(Shape::DeepChain, 1).all(|case| Profile::of(&case).deepest_chain > 500));
    assert!(largest(Shape::LateChains, 2).any(|case| Profile::of(&case).deepest_chain > 8));

    let timing = Mistake::named("eager-collapse").unwrap();
    assert!(largest(Shape::MeetingChains, 1).filter(|case| timing.is_caught_by(case)).count() >= 3);

    for end in
        Boundary::all().iter().filter(|end| ["first-cell", "last-cell"].contains(&end.name()))
    {
        assert!(
            largest(Shape::BothEnds, 1).filter(|case| end.reaches_answer_of(case)).count() >= 2
        );
    }

    let longest_group = |case: Case| {
        let mut longest = 0;
        Game::new(case.board()).cast_watched(case.spells()[0], |_, game| {
            longest = game.groups().iter().map(|group| group.size).fold(longest, usize::max);
        });
        longest
    };
    assert!(largest(Shape::Converging, 1).map(longest_group).filter(|&size| size > 9).count() >= 3);

    for case in largest(Shape::LongestReach, 5) {
        assert!(case.spells().iter().all(|spell| spell.distance == 24));
        let mut most_at_once = 0;
        Game::new(case.board()).cast_watched(case.spells()[0], |phase, game| {
            let ready = game.groups().iter().filter(|group| group.size >= 4).count();
            most_at_once = most_at_once.max(if phase == Phase::Slide { ready } else { 0 });
        });
        assert!(most_at_once >= 20);
    }
}

#[test]
fn only_the_engines_mix_is_unofficial() {
    let unofficial =
        |mix: Mix| (0..1_000).any(|index| mix.case(2, index).check_official().is_err());
    assert_eq!([Mix::Small, Mix::Official, Mix::Engines].map(unofficial), [false, false, true]);
}

#[test]
fn the_engines_mix_has_every_size_up_to_twice_the_official_radius() {
    let sizes: BTreeSet<_> =
        (0..20_000).map(|index| Mix::Engines.case(2, index).board().size()).collect();
    assert_eq!(sizes, (3..=97).step_by(2).collect());
}

#[test]
fn a_profile_counts_what_happens() {
    let profile = |text: &str| {
        let Profile { spells, waves, deepest_chain, boards_emptied, overflows, .. } =
            Profile::of(&text.parse().unwrap());
        [spells, waves, deepest_chain, boards_emptied, overflows]
    };
    // 3 3 1 3 3 explodes whole, and the second spell finds the board empty already.
    assert_eq!(profile("3 2  0 0 0  3 0 3  3 1 3  2 1  2 1"), [2, 1, 1, 1, 0]);
    assert_eq!(profile("3 2  0 0 0  0 0 0  0 0 0  2 1  2 1"), [2, 0, 0, 0, 0]);
    // 1 2 3 1 2 3 1 2 loses its first marble and regroups into 14; then 2 1 3 1 1 1 2 into 10.
    assert_eq!(profile("3 2  2 1 3  1 0 2  2 3 1  3 1  3 1"), [2, 0, 0, 0, 2]);
}
