//! Misreadings of the statement. Nearly any test catches one, so it is no mistake for a set of tests to
//! be measured by, but a learner is glad to be told of it.

use blizzard_core::Direction::{self, Down, Left, Right, Up};
use blizzard_core::Spell;

use super::{Rules, Simulator, blast, ice, regroup};

const DIRECTIONS: &str = "The ice falls the wrong way: d = 1, 2, 3, 4 are up, down, left, right.";

/// The name, what to tell the learner, and the fault.
pub(super) static ALL: &[(&str, &str, Rules)] = &[
    ("ice-clockwise", DIRECTIONS, ice(|game, spell| aimed(game, spell, [Up, Right, Down, Left]))),
    (
        "ice-as-the-spiral",
        DIRECTIONS,
        ice(|game, spell| aimed(game, spell, [Left, Down, Right, Up])),
    ),
    ("ice-transposed", DIRECTIONS, ice(|game, spell| aimed(game, spell, [Left, Right, Up, Down]))),
    ("ice-upside-down", DIRECTIONS, ice(|game, spell| aimed(game, spell, [Down, Up, Left, Right]))),
    ("ice-mirrored", DIRECTIONS, ice(|game, spell| aimed(game, spell, [Up, Down, Right, Left]))),
    (
        "ice-one-short",
        "The ice stops one cell short: it takes the distances 1 to s, both included.",
        ice(|game, spell| game.ice(Spell { distance: spell.distance - 1, ..spell })),
    ),
    (
        "ice-on-one-cell",
        "The ice takes only the cell at distance s: it takes every distance from 1 to s.",
        ice(|game, spell| _ = game.take(spell.direction.cell_at(spell.distance))),
    ),
    (
        "score-reset",
        "Only the last spell scores: the answer adds up all of them.",
        ice(|game, spell| {
            game.score = 0;
            game.ice(spell);
        }),
    ),
    (
        "threshold-five",
        "Groups of exactly four stay: four marbles are enough to explode.",
        Rules { threshold: 5, ..Rules::RIGHT },
    ),
    (
        "marbles-counted",
        "Each marble that explodes scores 1: it should score its colour.",
        blast(|game, group| {
            game.line[group.clone()].fill(1);
            game.blast(group);
        }),
    ),
    (
        "groups-counted",
        "A group that explodes scores its colour once: each of its marbles should.",
        blast(|game, group| {
            game.line[group.start + 1..group.end].fill(0);
            game.blast(group.start..group.start + 1);
        }),
    ),
    (
        "pair-swapped",
        "A group becomes its colour and then its size: the size comes first.",
        regroup(|game| {
            game.regroup();
            game.line.chunks_mut(2).for_each(<[u8]>::reverse);
        }),
    ),
];

/// The ice of a program whose table for d = 1 to 4 is `ways`.
fn aimed(game: &mut Simulator, spell: Spell, ways: [Direction; 4]) {
    game.ice(Spell { direction: ways[spell.direction.code() - 1], ..spell });
}
