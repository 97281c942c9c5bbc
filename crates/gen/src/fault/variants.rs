//! Near relations of the mistakes. No two real programs go wrong in quite the same way, so the suite
//! must catch these as well.

use blizzard_core::Spell;

use super::simulator::{Group, Rules, Simulator};

pub(super) static ALL: &[(&str, Rules)] = &[
    (
        "ice-slides-after-each-hit",
        ice(|game, spell| {
            for cell in spell.cells() {
                game.take(cell);
                game.slide();
            }
        }),
    ),
    (
        "ice-past-the-end-takes-the-last-marble",
        ice(|game, spell| {
            let last = game.line.len().max(1);
            spell.cells().for_each(|cell| _ = game.take(cell.min(last)));
        }),
    ),
    (
        "ice-just-past-the-end-crashes",
        ice(|game, spell| {
            game.crashed = spell.cells().any(|cell| cell == game.line.len() + 1);
            game.ice(spell);
        }),
    ),
    (
        "full-board-crashes",
        ice(|game, spell| {
            game.crashed = game.line.len() == game.capacity;
            game.ice(spell);
        }),
    ),
    (
        "last-marble-repeats-after-ice",
        ice(|game, spell| {
            let was_full = game.line.len() == game.capacity;
            game.ice(spell);
            if was_full {
                game.line.push(game.line[game.capacity - 1]);
            }
        }),
    ),
    ("two-waves-at-most", spares(|game, _| game.waves >= 2)),
    ("waves-limited-by-n", spares(|game, _| game.waves > 2 * game.radius)),
    ("500-waves-at-most", spares(|game, _| game.waves >= 500)),
    ("twenty-groups-a-wave", spares(|game, _| game.blasts >= 20)),
    ("collapse-from-the-back", spares(|game, group| game.next_group(group.end, 4).is_some())),
    ("any-adjacent-group-waits", spares(|game, group| game.line[..group.start].ends_with(&[0]))),
    (
        "first-group-waits",
        spares(|game, group| group.start == 0 && game.next_group(group.end, 4).is_some()),
    ),
    ("whole-line-never-explodes", spares(|game, group| group.len() == game.line.len())),
    ("last-four-missed", spares(|game, group| game.is_last(group) && group.len() == 4)),
    ("last-five-missed", spares(|game, group| game.is_last(group) && group.len() > 4)),
    ("first-four-missed", spares(|_, group| group.start == 0 && group.len() == 4)),
    (
        "last-group-missed-in-later-waves",
        spares(|game, group| game.is_last(group) && game.waves > 0),
    ),
    ("four-marbles-a-blast", blast(|game, group| game.blast(group.start..group.start + 4))),
    (
        "six-marbles-a-blast",
        blast(|game, group| game.blast(group.start..group.end.min(group.start + 6))),
    ),
    (
        "eight-marbles-a-blast",
        blast(|game, group| game.blast(group.start..group.end.min(group.start + 8))),
    ),
    (
        "adjacent-group-one-short",
        blast(|game, group| {
            let follows_a_blast = game.line[..group.start].ends_with(&[0]);
            game.blast(group.start + usize::from(follows_a_blast)..group.end);
        }),
    ),
    (
        "first-marble-stays",
        blast(|game, group| {
            let first = game.line[0];
            game.blast(group);
            game.line[0] = first;
        }),
    ),
    (
        "last-group-scores-as-colour-1",
        blast(|game, group| {
            if game.is_last(&group) {
                game.line[group.clone()].fill(1);
            }
            game.blast(group);
        }),
    ),
    ("one-pair-too-many", regroup(|game| game.regroup_into(game.capacity + 2))),
    ("last-colour-lost", regroup(|game| game.regroup_into(game.capacity - 1))),
    (
        "overflow-keeps-a-colour",
        regroup(|game| {
            game.regroup_into(game.capacity + 2);
            if game.line.len() > game.capacity {
                game.line.remove(game.capacity);
            }
        }),
    ),
    (
        "regrouping-overlooks-two-cells",
        regroup(|game| {
            game.line.truncate(game.capacity - 2);
            game.regroup();
        }),
    ),
    (
        "last-group-split-near-the-end",
        regroup(|game| {
            let last = if game.line.len() + 1 == game.capacity { game.line.pop() } else { None };
            regroup_then(game, last.map(|colour| [1, colour]));
        }),
    ),
    (
        "overflow-keeps-a-colour-midway",
        regroup(|game| {
            game.regroup_into(game.capacity + 4);
            let kept = game.line.get(game.capacity + 2).map(|_| game.line[game.capacity + 1]);
            game.line.truncate(game.capacity);
            game.line.extend(kept);
        }),
    ),
    (
        "no-group-starts-near-the-end",
        regroup(|game| {
            if game.line.len() + 1 == game.capacity {
                drop_last_single(game);
            }
            game.regroup();
        }),
    ),
    (
        "empty-input-cells-regroup",
        Rules {
            blast: blast_markers_too,
            ..ice(|game, spell| {
                if game.spell == 0 {
                    game.line.resize(game.capacity, MARKER);
                }
                game.ice(spell);
            })
        },
    ),
    (
        "cleared-cells-regroup",
        Rules {
            blast: blast_markers_too,
            ..regroup(|game| {
                game.regroup();
                game.line.resize(game.capacity, MARKER);
            })
        },
    ),
    ("buffer-never-cleared", regroup(|game| regroup_over_buffer(game, 0))),
    ("buffer-keeps-its-last-cell", regroup(|game| regroup_over_buffer(game, game.capacity - 1))),
    // Bounded, since the line would otherwise grow exponentially.
    ("no-capacity", regroup(|game| game.regroup_into(game.capacity * 2))),
    (
        "last-group-lost-at-the-brim",
        regroup(|game| {
            if game.line.chunk_by(u8::eq).count() * 2 == game.capacity {
                game.pop_group();
            }
            game.regroup();
        }),
    ),
    (
        "last-group-split",
        regroup(|game| {
            let last = game.line.pop();
            regroup_then(game, last.map(|colour| [1, colour]));
        }),
    ),
    (
        "last-group-twice",
        regroup(|game| {
            let group = game.pop_group();
            game.line.extend(&group);
            regroup_then(game, group.first().map(|&colour| [group.len() as u8, colour]));
        }),
    ),
    (
        "last-single-dropped",
        regroup(|game| {
            drop_last_single(game);
            game.regroup();
        }),
    ),
    (
        "stale-tail-after-a-gap",
        regroup(|game| {
            let old = game.line.clone();
            game.regroup();
            game.line.extend(old.iter().skip(game.line.len() + 1));
        }),
    ),
    (
        "stale-tail-of-one",
        regroup(|game| {
            let old = game.line.clone();
            game.regroup();
            game.line.extend(old.get(game.line.len()));
        }),
    ),
    (
        "stale-tail-from-before-the-waves",
        regroup(|game| {
            game.regroup();
            game.line.extend(game.before_waves.iter().skip(game.line.len()));
        }),
    ),
    (
        "no-regrouping-without-a-wave",
        regroup(|game| {
            if game.waves > 0 {
                game.regroup();
            }
        }),
    ),
    (
        "single-marble-crashes",
        regroup(|game| {
            game.crashed = game.line.len() == 1;
            game.regroup();
        }),
    ),
    (
        "single-marble-stays",
        regroup(|game| {
            if game.line.len() != 1 {
                game.regroup();
            }
        }),
    ),
    (
        "single-survivor-lost",
        regroup(|game| match game.line[..] {
            [_] if game.waves > 0 => game.line.clear(),
            _ => game.regroup(),
        }),
    ),
    (
        "single-group-lost",
        regroup(|game| {
            game.regroup();
            if game.line.len() == 2 && game.line[0] > 1 {
                game.line.clear();
            }
        }),
    ),
    (
        "emptied-by-waves-crashes",
        regroup(|game| {
            game.crashed = game.line.is_empty() && game.waves > 0;
            game.regroup();
        }),
    ),
    (
        "phantom-after-waves",
        regroup(|game| match game.line[..] {
            [] if game.waves > 0 => game.line.push(1),
            _ => game.regroup(),
        }),
    ),
    (
        "emptied-board-regrouped",
        regroup(|game| {
            if game.line.is_empty() {
                game.line.clone_from(&game.before_waves);
            }
            game.regroup();
        }),
    ),
    (
        "emptied-board-loses-the-score",
        regroup(|game| {
            if game.line.is_empty() {
                game.score = 0;
            }
            game.regroup();
        }),
    ),
    (
        "last-marble-survives-the-ice",
        ice(|game, spell| {
            if game.line.len() > 1 {
                game.ice(spell);
            }
        }),
    ),
];

const fn ice(ice: fn(&mut Simulator, Spell)) -> Rules {
    Rules { ice, ..Rules::RIGHT }
}

const fn spares(spares: fn(&Simulator, &Group) -> bool) -> Rules {
    Rules { spares, ..Rules::RIGHT }
}

const fn blast(blast: fn(&mut Simulator, Group)) -> Rules {
    Rules { blast, ..Rules::RIGHT }
}

const fn regroup(regroup: fn(&mut Simulator)) -> Rules {
    Rules { regroup, ..Rules::RIGHT }
}

fn regroup_then(game: &mut Simulator, pair: Option<[u8; 2]>) {
    game.regroup();
    game.line.extend(pair.into_iter().flatten());
    game.line.truncate(game.capacity);
}

/// Regroups through a lasting buffer, of which only the first `cleared` cells are cleared beforehand.
fn regroup_over_buffer(game: &mut Simulator, cleared: usize) {
    game.regroup();
    game.buffer.resize(game.capacity, 0);
    game.buffer[..cleared].fill(0);
    game.buffer[..game.line.len()].copy_from_slice(&game.line);
    game.line.clone_from(&game.buffer);
}

fn drop_last_single(game: &mut Simulator) {
    let group = game.pop_group();
    game.line.extend(group.iter().filter(|_| group.len() > 1));
}

/// What a program keeps in an empty cell, and then takes for a marble that scores nothing.
const MARKER: u8 = 9;

fn blast_markers_too(game: &mut Simulator, group: Group) {
    match game.line[group.start] {
        MARKER => game.line[group].fill(0),
        _ => game.blast(group),
    }
}
