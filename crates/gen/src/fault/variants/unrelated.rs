//! Faults that are no form of a known mistake. A program that has one is given no name.

use super::{Group, Rules, Simulator, blast, drop_last_single, ice, regroup, regroup_then, spares};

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
    (
        "first-group-waits",
        spares(|game, group| group.start == 0 && game.next_group(group.end, 4).is_some()),
    ),
    ("whole-line-never-explodes", spares(|game, group| group.len() == game.line.len())),
    ("first-four-missed", spares(|_, group| group.start == 0 && group.len() == 4)),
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
        "no-regrouping-without-a-wave",
        regroup(|game| {
            if game.waves > 0 {
                game.regroup();
            }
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
    (
        "four-at-the-brim-missed",
        spares(|game, group| group.len() == 4 && group.end + 1 == game.capacity),
    ),
    (
        "last-marble-does-not-slide",
        ice(|game, spell| {
            game.ice(spell);
            if spell.cells().any(|cell| cell + 1 == game.capacity) {
                game.take(game.capacity);
            }
        }),
    ),
    ("eight-marbles-cleared", blast(|game, group| clear_at_most(game, group, 8))),
    ("sixteen-marbles-cleared", blast(|game, group| clear_at_most(game, group, 16))),
    (
        "slide-stops-at-a-long-hole",
        blast(|game, group| {
            game.blast(group.clone());
            if game.line[..group.end].ends_with(&[0; 10]) {
                game.line[group.end..].fill(0);
            }
        }),
    ),
    (
        "lone-last-marble-lost-in-a-wave",
        blast(|game, group| {
            game.blast(group);
            if let [.., before, last] = &mut game.line[..]
                && before != last
            {
                *last = 0;
            }
        }),
    ),
    (
        "no-join-across-touching-groups",
        Rules {
            regroup: |game| {
                game.line.retain(|&marble| marble != MARKER);
                game.regroup();
            },
            ..blast(|game, group| {
                let (start, touches) = (group.start, game.line[..group.start].ends_with(&[0]));
                game.blast(group);
                game.line[start] = if touches { MARKER } else { 0 };
            })
        },
    ),
    (
        "stops-when-regrouping-changes-nothing",
        Rules {
            skips: |game, _| !game.buffer.is_empty(),
            ..regroup(|game| {
                let old = game.line.clone();
                game.regroup();
                game.buffer = if game.line == old { old } else { Vec::new() };
            })
        },
    ),
    (
        "buffer-short-of-double",
        regroup(|game| {
            game.crashed = 2 * game.line.chunk_by(u8::eq).count() > 4_700;
            game.regroup();
        }),
    ),
    (
        "ice-bounded-by-the-old-length",
        ice(|game, spell| {
            let length = game.line.len();
            for (gone, cell) in
                spell.cells().enumerate().filter(|(gone, cell)| cell - gone <= length)
            {
                game.take((cell - gone).min(game.line.len()).max(1));
                game.slide();
            }
        }),
    ),
    (
        "regrouping-peeks-past-the-end",
        Rules {
            // What the last slide left behind the line.
            blast: |game, group| {
                game.blast(group);
                game.buffer.clone_from(&game.line);
            },
            ..regroup(|game| {
                if game.waves > 0 && game.buffer.get(game.line.len()) == game.line.last() {
                    game.pop_group();
                }
                game.regroup();
            })
        },
    ),
];

/// The group scores in full, but up to three of its marbles past the first `most` stay.
fn clear_at_most(game: &mut Simulator, group: Group, most: usize) {
    let colour = game.line[group.start];
    game.blast(group.clone());
    game.line[group.start..][..group.len().saturating_sub(most).min(3)].fill(colour);
}

/// Something on the line that is no marble, but parts its neighbours as one would.
const MARKER: u8 = 9;

/// For a program that keeps a marker in empty cells, and takes it for a marble that scores nothing.
fn blast_markers_too(game: &mut Simulator, group: Group) {
    match game.line[group.start] {
        MARKER => game.line[group].fill(0),
        _ => game.blast(group),
    }
}
