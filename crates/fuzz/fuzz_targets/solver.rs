//! Any case is played by every back end as the reference plays it.

#![no_main]

use std::iter;

use blizzard_core::{Backend, Board, Case, Direction, Spell};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(case) = case_from(bytes) {
        check(&case);
    }
});

/// A byte for N, a byte for M, a byte for each spell, and then a byte for each stretch of the line.
fn case_from(bytes: &[u8]) -> Option<Case> {
    let ([radius, count], rest) = bytes.split_first_chunk()?;
    let (spells, stretches) = rest.split_at_checked(usize::from(*count))?;
    let radius = 1 + usize::from(*radius) % 16;
    let size = 2 * radius + 1;
    let spells = spells.iter().map(|&byte| usize::from(byte));
    let spells = spells.map(|byte| Spell::new(Direction::ALL[byte % 4], 1 + byte / 4 % radius));
    let cells = stretches.iter().flat_map(|&byte| iter::repeat_n(byte % 4, length(byte / 4)));
    let line: Vec<u8> = cells.take(size * size - 1).collect();
    Some(Case::new(Board::from_line(size, &line).unwrap(), spells.collect()).unwrap())
}

/// Mostly the official 1 to 3, and sometimes about as many as a kernel's block or step.
fn length(code: u8) -> usize {
    match usize::from(code) {
        code @ ..56 => 1 + code % 3,
        code => [4, 5, 9, 31, 32, 33, 48, 64][code - 56],
    }
}

fn check(case: &Case) {
    let mut reference = blizzard_reference::Game::new(case.board());
    let mut games: Vec<_> = Backend::available().map(|backend| backend.play(case)).collect();
    for &spell in case.spells() {
        reference.cast(spell);
        for game in &mut games {
            game.cast_next();
            assert_eq!(game.tally().exploded(), reference.exploded(), "{game:?} in\n{case}");
        }
    }
    for (game, backend) in games.iter().zip(Backend::available()) {
        assert!(game.board().rows().eq(reference.rows()), "the board of {game:?} in\n{case}");
        assert_eq!(backend.solve(case).exploded(), reference.exploded(), "{backend:?} in\n{case}");
    }
}
