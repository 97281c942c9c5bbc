//! The extremes that a test set should reach at least once.

use blizzard_core::limits::{MIN_SIZE, OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};
use blizzard_core::{Board, Case};
use blizzard_gen::Profile;

type IsReached = fn(&Case, &Profile) -> bool;

const LIMITS: &[(&str, IsReached)] = &[
    ("N = 3", |case, _| case.board().size() == MIN_SIZE),
    ("N = 49", |case, _| case.board().size() == OFFICIAL_MAX_SIZE),
    ("M = 1", |case, _| case.spells().len() == 1),
    ("M = 100", |case, _| case.spells().len() == OFFICIAL_MAX_SPELLS),
    ("s = 24", |case, _| case.spells().iter().any(|spell| spell.distance == OFFICIAL_MAX_SIZE / 2)),
    ("an empty board", |case, _| case.board().marbles().is_empty()),
    ("a full board", |case, _| is_full(case.board())),
    ("a full board with N = 49 and M = 100", |case, _| {
        is_full(case.board())
            && (case.board().size(), case.spells().len())
                == (OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS)
    }),
    ("a board that a spell empties", |_, profile| profile.boards_emptied > 0),
    ("an overflow", |_, profile| profile.overflows > 0),
    ("a chain of over 500 waves", |_, profile| profile.deepest_chain > 500),
];

pub(super) fn all() -> impl Iterator<Item = &'static str> {
    LIMITS.iter().map(|&(name, _)| name)
}

pub(super) fn reached_by(case: &Case) -> Vec<&'static str> {
    let profile = Profile::of(case);
    LIMITS
        .iter()
        .filter(|(_, is_reached)| is_reached(case, &profile))
        .map(|&(name, _)| name)
        .collect()
}

fn is_full(board: &Board) -> bool {
    board.marbles().len() == board.capacity()
}
