//! Faults of the spiral: its course, its last cells, and the cells that are empty.

use std::ops::RangeInclusive;

use blizzard_core::Direction::{self, Down, Left, Right, Up};

use super::{
    BugModel, Group, MARKER, Rules, Simulator, boundary, form, misdirected, mistake, unnamed,
};
use crate::fault::rules::WrongSpiral;

pub(super) static MODELS: &[BugModel] = &[
    mistake("last-cell-ignored", 5).ice(|game, spell| {
        game.take(game.capacity);
        game.ice(spell);
    }),
    form("last-cell-ignored", "last-colour-lost")
        .regroup(|game| game.regroup_into(game.capacity - 1)),
    mistake("capacity-over", 2).regroup(|game| game.regroup_into(game.capacity + 1)),
    form("capacity-over", "one-pair-too-many").regroup(|game| game.regroup_into(game.capacity + 2)),
    // Bounded, since the line would otherwise grow exponentially.
    form("capacity-over", "no-capacity").regroup(|game| game.regroup_into(game.capacity * 2)),
    form("capacity-over", "overflow-keeps-a-colour").regroup(|game| {
        game.regroup_into(game.capacity + 2);
        if game.line.len() > game.capacity {
            game.line.remove(game.capacity);
        }
    }),
    form("capacity-over", "overflow-keeps-a-colour-midway").regroup(|game| {
        game.regroup_into(game.capacity + 4);
        let kept = game.line.get(game.capacity + 2).map(|_| game.line[game.capacity + 1]);
        game.line.truncate(game.capacity);
        game.line.extend(kept);
    }),
    mistake("last-side-lost", 2).regroup(|game| game.regroup_into(last_turn(game))),
    form("last-side-lost", "last-side-never-read")
        .ice(|game, spell| {
            game.line.truncate(last_turn(game));
            game.ice(spell);
        })
        .regroup(|game| game.regroup_into(last_turn(game))),
    form("last-side-lost", "last-side-and-its-corner-lost")
        .regroup(|game| game.regroup_into(last_turn(game) - 1)),
    unnamed("outer-ring-lost").regroup(|game| game.regroup_into(game.capacity - 8 * game.radius)),
    mistake("zeros-grouped", 1).regroup(|game| {
        regroup_with_zeros(game, game.capacity.saturating_sub(game.line.len()), 2..=usize::MAX);
    }),
    mistake("input-zeros-grouped", 1)
        .ice(|game, spell| {
            let unstruck = |cell: &usize| spell.cells().all(|struck| struck != *cell);
            let zeros = (game.line.len() + 1..=game.capacity).filter(unstruck);
            game.buffer = if game.spell == 0 { zeros.map(|_| 0).collect() } else { Vec::new() };
            game.ice(spell);
        })
        .regroup(|game| regroup_with_zeros(game, game.buffer.len(), 2..=3)),
    // The input's top-left corner is not read.
    boundary("last-cell").ice(|game, spell| {
        if game.spell == 0 {
            game.take(game.capacity);
        }
        game.ice(spell);
    }),
    // Regrouping stops one pair early.
    boundary("last-pair").regroup(|game| game.regroup_into(game.capacity - 2)),
    unnamed("full-board-crashes").ice(|game, spell| {
        game.crashed = game.line.len() == game.capacity;
        game.ice(spell);
    }),
    unnamed("last-marble-repeats-after-ice").ice(|game, spell| {
        let was_full = game.line.len() == game.capacity;
        game.ice(spell);
        if was_full {
            game.line.push(game.line[game.capacity - 1]);
        }
    }),
    unnamed("regrouping-overlooks-two-cells").regroup(|game| {
        game.line.truncate(game.capacity - 2);
        game.regroup();
    }),
    unnamed("empty-input-cells-regroup")
        .ice(|game, spell| {
            if game.spell == 0 {
                game.line.resize(game.capacity, MARKER);
            }
            game.ice(spell);
        })
        .blast(blast_markers_too),
    unnamed("cleared-cells-regroup")
        .regroup(|game| {
            game.regroup();
            game.line.resize(game.capacity, MARKER);
        })
        .blast(blast_markers_too),
    unnamed("last-group-lost-at-the-brim").regroup(|game| {
        if game.line.chunk_by(u8::eq).count() * 2 == game.capacity {
            game.pop_group();
        }
        game.regroup();
    }),
    unnamed("four-at-the-brim-missed")
        .spares(|game, group| group.len() == 4 && group.end + 1 == game.capacity),
    unnamed("last-marble-does-not-slide").ice(|game, spell| {
        game.ice(spell);
        if spell.cells().any(|cell| cell + 1 == game.capacity) {
            game.take(game.capacity);
        }
    }),
    unnamed("buffer-short-of-double").regroup(|game| {
        game.crashed = 2 * game.line.chunk_by(u8::eq).count() > 4_700;
        game.regroup();
    }),
];

/// The seven spirals that start another way or turn the other way. The ice still falls where it
/// should on the grid, which along such a spiral is another direction.
pub(super) fn wrong_spirals() -> impl Iterator<Item = BugModel> {
    const RIGHT_LEGS: [Direction; 4] = [Left, Down, Right, Up];
    (1..8).map(move |n| {
        let turn = if n < 4 { 1 } else { 3 };
        let legs = [0, 1, 2, 3].map(|leg| RIGHT_LEGS[(n + leg * turn) % 4]);
        let mut aim = Direction::ALL;
        legs.iter().zip(RIGHT_LEGS).for_each(|(leg, role)| aim[leg.code() - 1] = role);
        let rules = Rules { spiral: Some(WrongSpiral([legs[0], legs[1]])), aim, ..Rules::RIGHT };
        misdirected("spiral-direction", legs, rules)
    })
}

/// The cell in the top-right corner, N² − N.
fn last_turn(game: &Simulator) -> usize {
    game.capacity - 2 * game.radius
}

/// Regroups, and adds the size of a run of `zeros` if it is among the `counted`.
fn regroup_with_zeros(game: &mut Simulator, zeros: usize, counted: RangeInclusive<usize>) {
    game.regroup();
    if counted.contains(&zeros) && game.line.len() < game.capacity {
        game.line.push(zeros.try_into().unwrap_or(u8::MAX));
    }
}

/// For a program that keeps a marker in empty cells, and takes it for a marble that scores nothing.
fn blast_markers_too(game: &mut Simulator, group: Group) {
    match game.line[group.start] {
        MARKER => game.line[group].fill(0),
        _ => game.blast(group),
    }
}
