//! Faults in which spells are cast, and where their ice falls.

use blizzard_core::Direction::{self, Down, Left, Right, Up};
use blizzard_core::Spell;
use blizzard_core::limits::OFFICIAL_MAX_SPELLS;

use super::{BugModel, Rules, Simulator, boundary, misdirected, misreading, mistake, unnamed};

pub(super) static MODELS: &[BugModel] = &[
    mistake("ice-scored", 0).ice(|game, spell| {
        game.score += spell.cells().map(|cell| u64::from(game.take(cell))).sum::<u64>();
    }),
    // The ice misses the last marble of the line.
    boundary("ice-on-last-marble").ice(|game, spell| {
        let last = game.line.pop();
        game.ice(spell);
        game.line.extend(last);
    }),
    // A spell whose ice hits no marble does not regroup.
    boundary("ice-on-nothing").skips(|game, spell| spell.direction.cell_at(1) > game.line.len()),
    boundary("farthest-up").ice(|game, s| stop_short(game, s, Up)),
    boundary("farthest-down").ice(|game, s| stop_short(game, s, Down)),
    boundary("farthest-left").ice(|game, s| stop_short(game, s, Left)),
    boundary("farthest-right").ice(|game, s| stop_short(game, s, Right)),
    boundary("first-spell").skips(|game, _| game.spell == 0),
    boundary("hundredth-spell").skips(|game, _| game.spell == OFFICIAL_MAX_SPELLS - 1),
    misreading("ice-one-short")
        .ice(|game, spell| game.ice(Spell { distance: spell.distance - 1, ..spell })),
    misreading("ice-on-one-cell")
        .ice(|game, spell| _ = game.take(spell.direction.cell_at(spell.distance))),
    // Index 4 is past the end of a table of four.
    misreading("ice-direction-from-one").ice(|game, spell| {
        match Direction::ALL.get(spell.direction.code()) {
            Some(&direction) => game.ice(Spell { direction, ..spell }),
            None => game.crashed = true,
        }
    }),
    misreading("ice-deletes-in-turn").ice(|game, spell| {
        for cell in spell.cells() {
            game.take(cell);
            game.slide();
        }
    }),
    unnamed("ice-stops-after-one-cell").ice(|game, spell| game.ice(Spell { distance: 1, ..spell })),
    unnamed("ice-past-the-end-takes-the-last-marble").ice(|game, spell| {
        let last = game.line.len().max(1);
        spell.cells().for_each(|cell| _ = game.take(cell.min(last)));
    }),
    unnamed("ice-just-past-the-end-crashes").ice(|game, spell| {
        game.crashed = spell.cells().any(|cell| cell == game.line.len() + 1);
        game.ice(spell);
    }),
    unnamed("last-marble-survives-the-ice").ice(|game, spell| {
        if game.line.len() > 1 {
            game.ice(spell);
        }
    }),
    unnamed("ice-bounded-by-the-old-length").ice(|game, spell| {
        let length = game.line.len();
        for (gone, cell) in spell.cells().enumerate().filter(|(gone, cell)| cell - gone <= length) {
            game.take((cell - gone).min(game.line.len()).max(1));
            game.slide();
        }
    }),
];

/// The 23 ways to list the four directions in the wrong order.
pub(super) fn wrong_tables() -> impl Iterator<Item = BugModel> {
    let tables =
        (0..4 * 4 * 4 * 4).map(|n| [64, 16, 4, 1].map(|unit| Direction::ALL[n / unit % 4]));
    tables
        .filter(|table| Direction::ALL.iter().all(|way| table.contains(way)))
        .filter(|&table| table != Direction::ALL)
        .map(move |aim| misdirected("ice-directions", aim, Rules { aim, ..Rules::RIGHT }))
}

/// Ice that never reaches the edge of the board on one `side`.
fn stop_short(game: &mut Simulator, mut spell: Spell, side: Direction) {
    if spell == Spell::new(side, game.radius) {
        spell.distance -= 1;
    }
    game.ice(spell);
}
