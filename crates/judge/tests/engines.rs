//! Every back end against the reference, both spell by spell and for the answer alone.

use blizzard_core::{Backend, Board, Case, Direction, Spell};
use blizzard_gen::Shape;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn assert_engines_agree(case: &Case) {
    let mut reference = blizzard_reference::Game::new(case.board());
    let mut games: Vec<_> = Backend::available().map(|backend| backend.play(case)).collect();
    for &spell in case.spells() {
        reference.cast(spell);
        for game in &mut games {
            assert_eq!(game.cast_next(), Some(spell));
            assert!(game.board().rows().eq(reference.rows()), "the board of {game:?} in\n{case}");
            assert_eq!(game.tally().exploded(), reference.exploded(), "{game:?} in\n{case}");
        }
    }
    for backend in Backend::available() {
        let tally = backend.solve(case);
        assert_eq!(tally.exploded(), reference.exploded(), "{} in\n{case}", backend.name());
        assert_eq!(tally.score(), reference.score());
    }
}

/// Any spell leaves one of these boards again, so this settles N = 3 for any M.
#[test]
fn every_smallest_board_under_every_spell() {
    for digits in 0..4_u32.pow(8) {
        let line: Vec<u8> = (0..8).map(|cell| (digits >> (2 * cell) & 3) as u8).collect();
        let board = Board::from_line(3, &line).unwrap();
        for direction in Direction::ALL {
            assert_engines_agree(
                &Case::new(board.clone(), vec![Spell::new(direction, 1)]).unwrap(),
            );
        }
    }
}

const SIZE: usize = 49;
const CAPACITY: usize = SIZE * SIZE - 1;

fn spell(radius: usize) -> impl Strategy<Value = Spell> {
    (select(&Direction::ALL[..]), 1..=radius).prop_map(|(d, s)| Spell::new(d, s))
}

/// A number of cells within three of the edge of a kernel's block or step.
fn boundary() -> impl Strategy<Value = usize> {
    (select(&[32, 48, 64][..]), 0..=50_usize, 0..=6_usize)
        .prop_map(|(width, count, jitter)| (width * count + jitter).saturating_sub(3).min(CAPACITY))
}

/// A full line in which the last cut of `spell` starts a chain that runs to the index `edge`.
fn chain_to(edge: usize, spell: Spell) -> Vec<u8> {
    let cut = spell.direction.cell_at(spell.distance) - 1;
    let is_ice = |index: usize| spell.cells().any(|cell| cell == index + 1);
    let before: Vec<usize> = (0..cut).rev().filter(|&index| !is_ice(index)).collect();
    let after: Vec<usize> = (cut + 1..CAPACITY).collect();
    let depth =
        before.iter().take_while(|&&index| index >= edge).count() + edge.saturating_sub(cut);

    let mut line: Vec<u8> = [3, 1, 2].into_iter().cycle().take(CAPACITY).collect();
    for side in [before, after] {
        // Pairs of 1s and 2s mirror each other, around a three if the depth is odd.
        for (offset, index) in side.into_iter().take(depth).enumerate() {
            line[index] = 1 + (offset.saturating_sub(depth % 2) / 2 % 2) as u8;
        }
    }
    line
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(21611), ..ProptestConfig::default() })]

    #[test]
    fn chains_and_lines_that_end_on_boundaries(
        first in spell(SIZE / 2),
        edge in boundary(),
        length in prop_oneof![Just(CAPACITY), boundary()],
        later in vec(spell(SIZE / 2), 0..4),
    ) {
        let board = Board::from_line(SIZE, &chain_to(edge, first)[..length]).unwrap();
        assert_engines_agree(&Case::new(board, [vec![first], later].concat()).unwrap());
    }

    #[test]
    fn gaps_and_long_groups_that_end_on_boundaries(
        mut stretches in vec((boundary(), 0..=3_u8), 1..80),
        spells in vec(spell(SIZE / 2), 1..4),
    ) {
        stretches.sort_unstable();
        let mut line = Vec::new();
        for (end, colour) in stretches {
            line.resize(end, colour);
        }
        assert_engines_agree(&Case::new(Board::from_line(SIZE, &line).unwrap(), spells).unwrap());
    }

    /// Short spells make the answer-only path skip most of the line, which a chain may then need.
    #[test]
    fn every_shape_under_short_spells(
        shape in select(Shape::all()),
        seed: u64,
        spells in (1..=SIZE / 2).prop_flat_map(|radius| vec(spell(radius), 1..8)),
    ) {
        let opening = shape.generate(SIZE, 2, seed).unwrap();
        let spells = [opening.spells(), &spells].concat();
        assert_engines_agree(&Case::new(opening.board().clone(), spells).unwrap());
    }

    #[test]
    fn every_shape_past_the_official_number_of_spells(
        shape in select(Shape::all()),
        radius in 1..=8_usize,
        spells in 101..400_usize,
        seed: u64,
    ) {
        assert_engines_agree(&shape.generate(2 * radius + 1, spells, seed).unwrap());
    }
}
