//! Faults at the end of the spiral: its last cells, and the cells that are empty.

use super::{BugModel, Group, MARKER, Simulator, boundary, form, mistake, unnamed};

pub(super) static MODELS: &[BugModel] = &[
    mistake(
        "last-cell-ignored",
        5,
        "The marble in the last cell, the top-left corner, is lost at every spell.",
        "Check that the spiral, and every loop along it, includes cell N²−1.",
    )
    .ice(|game, spell| {
        game.take(game.capacity);
        game.ice(spell);
    }),
    form("last-cell-ignored", "last-colour-lost")
        .regroup(|game| game.regroup_into(game.capacity - 1)),
    mistake(
        "capacity-over",
        2,
        "Regrouping keeps N² marbles, one more than the board holds.",
        "The shark takes a cell: cut the new line to N²−1 marbles.",
    )
    .regroup(|game| game.regroup_into(game.capacity + 1)),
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

/// For a program that keeps a marker in empty cells, and takes it for a marble that scores nothing.
fn blast_markers_too(game: &mut Simulator, group: Group) {
    match game.line[group.start] {
        MARKER => game.line[group].fill(0),
        _ => game.blast(group),
    }
}
