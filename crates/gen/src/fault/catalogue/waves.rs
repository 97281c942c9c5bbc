//! Faults in which groups explode, when, and what they score.

use super::{BugModel, Group, MARKER, Simulator, boundary, form, misreading, mistake, unnamed};
use crate::fault::Blast;

pub(super) static MODELS: &[BugModel] = &[
    mistake("adjacent-blast", 5)
        .spares(|game, group| group.len() == 4 && game.line[..group.start].ends_with(&[0])),
    form("adjacent-blast", "any-adjacent-group-waits")
        .spares(|game, group| game.line[..group.start].ends_with(&[0])),
    form("adjacent-blast", "adjacent-group-one-short").blast(|game, group| {
        let follows_a_blast = game.line[..group.start].ends_with(&[0]);
        game.blast(group.start + usize::from(follows_a_blast)..group.end);
    }),
    mistake("tail-run-missed", 4).spares(|game, group| game.is_last(group)),
    form("tail-run-missed", "last-four-missed")
        .spares(|game, group| game.is_last(group) && group.len() == 4),
    form("tail-run-missed", "last-five-missed")
        .spares(|game, group| game.is_last(group) && group.len() > 4),
    form("tail-run-missed", "last-group-missed-in-later-waves")
        .spares(|game, group| game.is_last(group) && game.waves > 0),
    form("tail-run-missed", "missed-tail-keeps-its-size")
        .spares(|game, group| game.is_last(group))
        .regroup(regroup_true_sizes),
    mistake("tail-run-not-cleared", 4).blast(|game, group| {
        let colour = game.line[group.start];
        game.blast(group.clone());
        if game.is_last(&group) {
            game.line[group.end - 1] = colour;
        }
    }),
    mistake("eager-collapse", 3).spares(|game, _| game.in_wave > 0),
    form("eager-collapse", "collapse-from-the-back")
        .spares(|game, group| game.next_group(group.end, 4).is_some()),
    // It does all the waves itself, and leaves none for the simulator.
    form("eager-collapse", "colours-in-turn").ice(|game, spell| {
        game.ice(spell);
        game.slide();
        while (1..=3).filter(|&colour| blast_colour(game, colour)).count() > 0 {}
    }),
    mistake("tail-blast-postponed", 2)
        .spares(|game, group| game.is_last(group) && game.in_wave > 0),
    mistake("chain-cut-short", 1)
        .spares(|game, _| game.waves > 0 && !game.last_wave().any(Blast::joins_its_neighbours)),
    mistake("tail-run-rescored", 1)
        .spares(|game, group| game.is_last(group))
        .blast(|game, group| {
            if game.in_wave == 0 {
                score_last_group(game);
            }
            game.blast(group);
        })
        .regroup(|game| {
            score_last_group(game);
            game.regroup();
        }),
    mistake("exactly-four", 0).spares(|_, group| group.len() > 4),
    form("exactly-four", "longer-group-keeps-its-size")
        .spares(|_, group| group.len() > 4)
        .regroup(regroup_true_sizes),
    mistake("threshold-three", 0).threshold(3),
    mistake("single-wave", 0).spares(|game, _| game.waves > 0),
    form("single-wave", "late-group-keeps-its-size")
        .spares(|game, _| game.waves > 0)
        .regroup(regroup_true_sizes),
    // A group that starts in cell 1 never explodes.
    boundary("first-cell").spares(|_, group| group.start == 0),
    misreading("score-reset").ice(|game, spell| {
        game.score = 0;
        game.ice(spell);
    }),
    misreading("never-scores").spares(|_, _| true),
    misreading("threshold-five").threshold(5),
    misreading("marbles-counted").blast(|game, group| {
        game.line[group.clone()].fill(1);
        game.blast(group);
    }),
    misreading("groups-counted").blast(|game, group| {
        game.line[group.start + 1..group.end].fill(0);
        game.blast(group.start..group.start + 1);
    }),
    // The real programs loop for ever, which also prints nothing.
    unnamed("last-group-in-company-hangs").blast(|game, group| {
        game.crashed |= game.is_last(&group) && game.in_wave > 0;
        game.blast(group);
    }),
    unnamed("two-waves-at-most").spares(|game, _| game.waves >= 2),
    unnamed("waves-limited-by-n").spares(|game, _| game.waves > 2 * game.radius),
    unnamed("500-waves-at-most").spares(|game, _| game.waves >= 500),
    unnamed("twenty-groups-a-wave").spares(|game, _| game.in_wave >= 20),
    unnamed("first-group-waits")
        .spares(|game, group| group.start == 0 && game.next_group(group.end, 4).is_some()),
    unnamed("whole-line-never-explodes").spares(|game, group| group.len() == game.line.len()),
    unnamed("first-four-missed").spares(|_, group| group.start == 0 && group.len() == 4),
    unnamed("four-marbles-a-blast").blast(|game, group| game.blast(group.start..group.start + 4)),
    unnamed("six-marbles-a-blast")
        .blast(|game, group| game.blast(group.start..group.end.min(group.start + 6))),
    unnamed("eight-marbles-a-blast")
        .blast(|game, group| game.blast(group.start..group.end.min(group.start + 8))),
    unnamed("first-marble-stays").blast(|game, group| {
        let first = game.line[0];
        game.blast(group);
        game.line[0] = first;
    }),
    unnamed("last-group-scores-as-colour-1").blast(|game, group| {
        if game.is_last(&group) {
            game.line[group.clone()].fill(1);
        }
        game.blast(group);
    }),
    unnamed("eight-marbles-cleared").blast(|game, group| clear_at_most(game, group, 8)),
    unnamed("sixteen-marbles-cleared").blast(|game, group| clear_at_most(game, group, 16)),
    unnamed("slide-stops-at-a-long-hole").blast(|game, group| {
        game.blast(group.clone());
        if game.line[..group.end].ends_with(&[0; 10]) {
            game.line[group.end..].fill(0);
        }
    }),
    unnamed("lone-last-marble-lost-in-a-wave").blast(|game, group| {
        game.blast(group);
        if let [.., before, last] = &mut game.line[..]
            && before != last
        {
            *last = 0;
        }
    }),
    unnamed("no-join-across-touching-groups")
        .blast(|game, group| {
            let (start, touches) = (group.start, game.line[..group.start].ends_with(&[0]));
            game.blast(group);
            game.line[start] = if touches { MARKER } else { 0 };
        })
        .regroup(|game| {
            game.line.retain(|&marble| marble != MARKER);
            game.regroup();
        }),
];

/// Scores the last group if it is long enough, and leaves it where it is.
fn score_last_group(game: &mut Simulator) {
    if let Some(group @ [colour, _, _, _, ..]) = game.line.chunk_by(u8::eq).next_back() {
        game.score += u64::from(*colour) * group.len() as u64;
    }
}

/// Explodes the long groups of one colour and slides. Tells whether there was one.
fn blast_colour(game: &mut Simulator, colour: u8) -> bool {
    let (score, mut from) = (game.score, 0);
    while let Some(group) = game.next_group(from, 4) {
        from = group.end;
        if game.line[group.start] == colour {
            game.blast(group);
        }
    }
    game.slide();
    game.score > score
}

/// A long group that was left over becomes a marble of a colour that does not exist.
fn regroup_true_sizes(game: &mut Simulator) {
    let pair = |group: &[u8]| [group.len().try_into().unwrap_or(u8::MAX), group[0]];
    game.line = game.line.chunk_by(u8::eq).flat_map(pair).take(game.capacity).collect();
}

/// The group scores in full, but up to three of its marbles past the first `most` stay.
fn clear_at_most(game: &mut Simulator, group: Group, most: usize) {
    let colour = game.line[group.start];
    game.blast(group.clone());
    game.line[group.start..][..group.len().saturating_sub(most).min(3)].fill(colour);
}
