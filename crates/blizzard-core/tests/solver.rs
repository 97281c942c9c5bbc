//! The solver on worked examples, and against the rules on a plain list.

use blizzard_core::Direction::{Down, Left, Right, Up};
use blizzard_core::limits::{MAX_SIZE, MAX_SPELLS};
use blizzard_core::{Backend, Board, Case, Direction, Spell, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn cells(digits: &str) -> Vec<u8> {
    digits.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

fn case(size: usize, line: &[u8], spells: &[Spell]) -> Case {
    Case::new(Board::from_line(size, line).unwrap(), spells.to_vec()).unwrap()
}

/// Checks the marbles and the counts at the end of `case`, by both paths of every back end.
#[track_caller]
fn assert_ends_with(case: &Case, marbles: &[u8], exploded: [u64; 3]) {
    for backend in Backend::available() {
        let mut game = backend.play(case);
        assert_eq!(&game.board(), case.board(), "{game:?}");
        let cast: Vec<_> = std::iter::from_fn(|| game.cast_next()).collect();
        assert_eq!(cast, case.spells());
        assert_eq!(game.board().marbles(), marbles, "{game:?}");
        assert_eq!(game.tally().exploded(), exploded, "{game:?}");
        assert_eq!(backend.solve(case).exploded(), exploded, "{}", backend.name());
    }
}

#[track_caller]
fn assert_follows_the_rules(case: &Case) {
    let (mut line, mut exploded) = (case.board().marbles(), [0; 3]);
    for spell in case.spells() {
        line.resize(case.board().capacity(), 0);
        spell.cells().for_each(|cell| line[cell - 1] = 0);
        line.retain(|&cell| cell != 0);
        while line.chunk_by(u8::eq).any(|group| group.len() >= 4) {
            let (long, short): (Vec<_>, Vec<_>) =
                line.chunk_by(u8::eq).partition(|group| group.len() >= 4);
            long.concat().into_iter().for_each(|colour| exploded[usize::from(colour) - 1] += 1);
            line = short.concat();
        }
        line = line.chunk_by(u8::eq).flat_map(|group| [group.len() as u8, group[0]]).collect();
        line.truncate(case.board().capacity());
    }
    assert_ends_with(case, &line, exploded);
}

#[test]
fn a_chain_scores_each_marble_by_its_colour() {
    let case = case(5, &cells("1 22 333 1 3 222 1"), &[Spell::new(Up, 1)]);
    assert_ends_with(&case, &[2, 1], [0, 5, 4]);
    assert_eq!(solve(&case).score(), 22);
}

#[test]
fn chains_that_meet_keep_their_timing() {
    let case = case(5, &cells("11 22 3 22 11 333 0 3 1"), &[Spell::new(Right, 1)]);
    assert_ends_with(&case, &[], [5, 4, 4]);
}

#[test]
fn the_ice_falls_before_a_gap_closes_or_a_long_group_explodes() {
    assert_ends_with(&case(3, &cells("0 0 1 2"), &[Spell::new(Down, 1)]), &[1, 2], [0; 3]);
    assert_ends_with(&case(3, &cells("1111"), &[Spell::new(Left, 1)]), &[3, 1], [0; 3]);
    assert_ends_with(&case(3, &cells("0 2 11111"), &[Spell::new(Down, 1)]), &[1, 2], [4, 0, 0]);
}

/// The answer-only path expects regrouping to lengthen the line. These lines outrun its plan.
#[test]
fn lines_that_barely_grow_or_burn_far() {
    for pattern in ["11 22", "111 222 333", "1 22", "1 22 1 22 1 22 1 3"].map(cells) {
        let line = pattern.repeat(2400 / pattern.len());
        for distance in 1..=24 {
            let spells = [(Left, 1), (Right, 1), (Up, distance), (Down, distance)];
            assert_follows_the_rules(&case(49, &line, &spells.map(|(d, s)| Spell::new(d, s))));
        }
    }
}

#[test]
fn a_long_group_explodes_wherever_it_lies() {
    let quiet = cells("1 2").repeat(70);
    for start in 1..130 {
        for length in [4, 5, 33, 65, 170] {
            let line = [&quiet[..start], &vec![3; length], &quiet[start..]].concat();
            for spell in [Spell::new(Left, 1), Spell::new(Up, 9)] {
                assert_follows_the_rules(&case(19, &line, &[spell]));
            }
        }
    }
}

/// The ice's table has an entry for every three marbles before a cut and three after it.
#[test]
fn every_six_marbles_around_a_cut() {
    for digits in 0..3_u32.pow(6) {
        let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(|i| 1 + (digits / 3_u32.pow(i) % 3) as u8);
        for length in 5..=8 {
            let line = [a % 3 + 1, a, b, c, c % 3 + 1, d, e, f];
            assert_follows_the_rules(&case(5, &line[..length], &[Spell::new(Right, 1)]));
        }
    }
}

#[test]
fn a_million_spells_on_the_largest_board_cost_no_more_than_its_marbles() {
    let spells = vec![Spell::new(Up, MAX_SIZE / 2); MAX_SPELLS];
    // Two 2s regroup to two 2s.
    assert_ends_with(&case(MAX_SIZE, &[2, 2], &spells), &[2, 2], [0; 3]);
}

#[test]
fn each_back_end_is_found_where_it_can_run_and_the_fastest_is_picked() {
    #[cfg(target_arch = "x86_64")]
    let (wide, narrow) = (
        is_x86_feature_detected!("avx512vbmi2"),
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2"),
    );
    #[cfg(not(target_arch = "x86_64"))]
    let (wide, narrow) = (false, cfg!(target_arch = "aarch64"));
    let expected = [wide.then_some("tuned-512"), narrow.then_some("tuned"), Some("portable")];
    let expected: Vec<_> = expected.into_iter().flatten().collect();
    assert_eq!(Backend::available().map(Backend::name).collect::<Vec<_>>(), expected);
    assert_eq!(Backend::auto().name(), expected[0]);
}

/// Cases whose lines are stretches of these lengths, each of a colour from `lowest_colour` to 3.
fn cases(
    lengths: &'static [usize],
    lowest_colour: u8,
    most_spells: usize,
) -> impl Strategy<Value = Case> {
    (1..=12_usize, 1..=12_usize).prop_flat_map(move |(radius, reach)| {
        let size = 2 * radius + 1;
        let stretches = vec((lowest_colour..=3, select(lengths)), 0..size * size / 2);
        let spell = (select(&Direction::ALL[..]), 1..=radius.min(reach));
        let spells = vec(spell.prop_map(|(d, s)| Spell::new(d, s)), 0..most_spells);
        (stretches, spells).prop_map(move |(stretches, spells)| {
            let cells = stretches.into_iter().flat_map(|(colour, length)| vec![colour; length]);
            case(size, &cells.take(size * size - 1).collect::<Vec<_>>(), &spells)
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21611), ..ProptestConfig::default() })]

    #[test]
    fn many_spells(case in cases(&[1, 1, 2, 3], 1, 300)) {
        assert_follows_the_rules(&case);
    }

    #[test]
    fn two_colours(case in cases(&[1, 2], 2, 12)) {
        assert_follows_the_rules(&case);
    }

    #[test]
    fn holes_that_meet(case in cases(&[1, 2, 2, 2, 3, 4], 2, 3)) {
        assert_follows_the_rules(&case);
    }

    #[test]
    fn gaps_and_long_groups(case in cases(&[1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 31, 32, 33, 65], 0, 4)) {
        assert_follows_the_rules(&case);
    }
}
