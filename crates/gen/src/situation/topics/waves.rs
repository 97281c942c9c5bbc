//! The sizes, colours, places and neighbours of the groups that explode.

use super::{COLOURS, Topic, Trace, count, ends_ring, event, is_corner, some, variety};
use crate::fault::Blast;

#[rustfmt::skip]
pub(super) static TOPICS: &[Topic] = &[
    event("quiet", "there are marbles, and none explodes",
        |t| t.game.waves == 0 && t.settled() > 0),
    event("chain", "one wave sets off another",
        |t| t.game.waves > 1),
    count("waves", "the spell has # wave(s)", &[1, 2, 3, 4, 5, 6, 7, 8, 10],
        |t| t.game.waves),
    some("waves-over", "the spell has over # waves", &[10, 16, 32, 64, 128, 256],
        |t, n| t.game.waves > n),
    event("waves-over-n", "the spell has more than N waves",
        |t| t.game.waves > t.size()),
    count("blasts", "# groups explode in the spell", &[2, 3, 4, 5, 6, 7, 8],
        |t| t.game.blasts.len()),
    event("several", "several groups explode in one wave",
        |t| t.waves().any(|wave| wave.len() > 1)),
    some("at-once", "# groups explode in one wave", &[2, 3, 4, 5, 6],
        |t, n| t.waves().any(|wave| wave.len() == n)),
    some("at-once-over", "over # groups explode in one wave", &[6, 8, 16],
        |t, n| t.waves().any(|wave| wave.len() > n)),
    some("later-at-once", "# groups explode in one wave after the first", &[2, 3, 4],
        |t, n| t.waves().skip(1).any(|wave| wave.len() == n)),
    event("chain-outlasts", "of several chains, one goes on after another has ended",
        |t| t.waves().zip(t.waves().skip(1)).any(|(first, next)| next.len() < first.len())),
    count("exploded", "# marbles explode in the spell", &[8, 9, 10, 12, 16],
        |t| t.iced() - t.settled()),
    some("exploded-over", "over # marbles explode in the spell", &[16, 32, 64, 128, 256, 1024, 2048],
        |t, n| t.iced() - t.settled() > n),
    event("half-explodes", "exactly half of the marbles explode",
        |t| t.settled() > 0 && t.iced() == 2 * t.settled()),
    event("most-explodes", "most of the marbles explode, but not all",
        |t| t.settled() > 0 && t.iced() > 2 * t.settled()),

    some("blast", "a group of # explodes", &[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16, 17],
        |t, n| t.any_blast(|b| b.size == n)),
    event("long", "a group of five or more explodes",
        |t| t.any_blast(|b| b.size > 4)),
    event("blast-over-n", "a group of more than N explodes",
        |t| t.any_blast(|b| b.size > t.size())),
    some("later-blast", "a group of # explodes in a wave after the first", &[4, 5, 6],
        |t, n| t.any_blast(|b| b.wave > 0 && b.size == n)),
    some("colour", "a group of colour # explodes", COLOURS,
        |t, n| t.any_blast(|b| usize::from(b.colour) == n)),
    some("six-of", "a group of six explodes in colour #", COLOURS,
        |t, n| t.any_blast(|b| b.size == 6 && usize::from(b.colour) == n)),
    some("huge-of", "a group of seven or more explodes in colour #", COLOURS,
        |t, n| t.any_blast(|b| b.size > 6 && usize::from(b.colour) == n)),
    some("wave-colours", "several groups explode in one wave, in # colour(s)", &[1, 2, 3],
        |t, n| t.waves().any(|wave| wave.len() > 1 && colours(wave) == n)),
    some("spell-colours", "several groups explode in the spell, in # colour(s)", &[1, 2, 3],
        |t, n| t.game.blasts.len() > 1 && colours(&t.game.blasts) == n),
    event("colour-again", "one colour explodes in two waves running",
        |t| t.any_blast(|a| t.any_blast(|b| b.wave == a.wave + 1 && b.colour == a.colour))),
    some("chain-of", "a chain has # groups of five or more", &[2, 3],
        |t, n| t.game.waves > 1 && t.game.blasts.iter().filter(|b| b.size > 4).count() == n),
    event("long-at-once", "several groups of five or more explode in one wave",
        |t| t.waves().any(|wave| wave.iter().filter(|b| b.size > 4).count() > 1)),

    event("head", "the first group explodes",
        |t| t.any_blast(|b| b.before == 0)),
    event("tail", "the last group explodes",
        |t| t.any_blast(|b| b.after == 0)),
    some("head-size", "the first group explodes with # marbles", &[4, 5, 6],
        |t, n| t.any_blast(|b| b.before == 0 && b.size == n)),
    some("tail-size", "the last group explodes with # marbles", &[4, 5, 6, 7],
        |t, n| t.any_blast(|b| b.after == 0 && b.size == n)),
    some("head-wave", "the first group explodes in wave #", &[1, 2, 3],
        |t, n| t.any_blast(|b| b.before == 0 && b.wave + 1 == n)),
    some("tail-wave", "the last group explodes in wave #", &[1, 2, 3, 4],
        |t, n| t.any_blast(|b| b.after == 0 && b.wave + 1 == n)),
    event("head-in-company", "the first group explodes in the same wave as another",
        |t| t.waves().any(|wave| matches!(wave, [first, _, ..] if first.before == 0))),
    event("tail-in-company", "the last group explodes in the same wave as another",
        |t| t.waves().any(|wave| matches!(wave, [.., _, last] if last.after == 0))),
    event("head-early", "the first group explodes, and more waves follow",
        |t| t.any_blast(|b| b.before == 0 && b.wave + 1 < t.game.waves)),
    event("tail-early", "the last group explodes, and more waves follow",
        |t| t.any_blast(|b| b.after == 0 && b.wave + 1 < t.game.waves)),
    event("tail-twice", "the last group explodes, and later the one that has become last",
        |t| t.game.blasts.iter().filter(|b| b.after == 0).count() > 1),
    event("head-twice", "the first group explodes, and later the one that has become first",
        |t| t.game.blasts.iter().filter(|b| b.before == 0).count() > 1),
    event("both-ends", "the first and the last group explode in one wave, and marbles stay between them",
        |t| t.settled() > 0 && t.waves().any(|wave| wave[0].before == 0 && wave[wave.len() - 1].after == 0)),
    some("near-head", "a group explodes with just # marble(s) before it", &[1, 2, 3],
        |t, n| t.any_blast(|b| b.before == n)),
    some("near-tail", "a group explodes with just # marble(s) behind it", &[1, 2, 3],
        |t, n| t.any_blast(|b| b.after == n)),
    some("near-brim", "a group explodes that ends # cell(s) short of the last cell", &[3],
        |t, n| t.any_blast(|b| t.room(b.end()) == n)),
    event("from-corner", "a group explodes that starts in a corner of the spiral",
        |t| t.any_blast(|b| b.before > 0 && is_corner(b.before + 1))),
    event("to-corner", "a group explodes that ends in a corner of the spiral",
        |t| t.any_blast(|b| is_corner(b.end()))),
    some("turns", "a group explodes that bends around # corner(s)", &[0, 1, 2, 3],
        |t, n| t.any_blast(|b| (b.before + 2..b.end()).filter(|&cell| is_corner(cell)).count() == n)),
    event("from-ring", "a group explodes that starts a ring",
        |t| t.any_blast(|b| ends_ring(b.before))),
    event("to-ring", "a group explodes that ends a ring",
        |t| t.any_blast(|b| ends_ring(b.end()))),
    some("across", "a group explodes that runs on past cell #", &[8, 16, 24, 32, 48, 64],
        |t, n| t.any_blast(|b| b.before < n && n < b.end())),
    event("top-row", "a group explodes that reaches the top row",
        |t| t.any_blast(|b| t.room(b.end()) < t.size())),

    event("touch", "two groups that touch explode in one wave",
        |t| t.holes().any(|hole| hole.len() > 1)),
    some("touching", "# groups in a row explode in one wave", &[2, 3],
        |t, n| t.holes().any(|hole| hole.len() == n)),
    some("touch-first", "of two touching groups that explode, the nearer has # marbles", &[4, 5, 6],
        |t, n| side_by_side(t, 0).any(|[first, _]| first.size == n)),
    some("touch-second", "of two touching groups that explode, the farther has # marbles", &[4, 5, 6],
        |t, n| side_by_side(t, 0).any(|[_, second]| second.size == n)),
    event("touch-head", "two touching groups explode at the head of the line",
        |t| side_by_side(t, 0).any(|[first, _]| first.before == 0)),
    event("touch-tail", "two touching groups explode at the end of the line",
        |t| side_by_side(t, 0).any(|[_, second]| second.after == 0)),
    some("join-across", "equal colours meet across # touching groups, and explode", &[2, 3],
        |t, n| t.holes().any(|hole| hole.len() == n && is_joined(hole) && sets_off(t, hole))),
    event("join-across-short", "equal colours meet across touching groups, and are too few to explode",
        |t| t.holes().any(|hole| hole.len() > 1 && is_joined(hole) && !sets_off(t, hole))),
    some("between", "two groups explode in one wave with # marble(s) between them", &[1, 2, 3, 4],
        |t, n| side_by_side(t, n).next().is_some()),
    event("alike-between", "two groups of one colour explode in one wave with under four marbles between them",
        |t| (1..4).any(|gap| side_by_side(t, gap).any(|[first, second]| first.colour == second.colour))),
    some("hole", "a wave leaves a hole of # cells", &[8, 9, 10, 12],
        |t, n| t.holes().any(|hole| hole.iter().map(|b| b.size).sum::<usize>() == n)),
    event("hole-over-2n", "a wave leaves a hole of 2N cells or more",
        |t| t.holes().any(|hole| hole.iter().map(|b| b.size).sum::<usize>() >= 2 * t.size())),
    some("last-join", "the last wave's hole closes to a group of only #", &[2, 3],
        |t, n| t.game.last_wave().any(|b| b.joins_its_neighbours() && closing_group(t, b) == n)),

    event("wiped", "the waves empty the board",
        |t| t.game.waves > 0 && t.settled() == 0).emptying(),
    some("wiped-in", "the board is emptied by wave #", &[1, 2],
        |t, n| t.game.waves == n && t.settled() == 0).emptying(),
    some("wiped-size", "the whole line is one group of #", &[4, 5],
        |t, n| t.any_blast(|b| (b.before, b.size, b.after) == (0, n, 0))).emptying(),
    some("survivors", "the waves leave # marble(s)", &[1, 2, 3],
        |t, n| t.game.waves > 0 && t.settled() == n),
];

fn colours(blasts: &[Blast]) -> usize {
    variety(blasts.iter().map(|blast| blast.colour))
}

/// The groups that explode in one wave with `gap` marbles between them.
pub(super) fn side_by_side(trace: &Trace, gap: usize) -> impl Iterator<Item = &[Blast; 2]> {
    let pairs = trace.game.blasts.array_windows();
    pairs.filter(move |[first, next]| first.wave == next.wave && first.end() + gap == next.before)
}

/// Whether the marbles on both sides of `hole` are of one colour.
pub(super) fn is_joined(hole: &[Blast]) -> bool {
    hole[0].before > 0 && hole[0].neighbours[0] == hole[hole.len() - 1].neighbours[1]
}

/// Whether the next wave has a group that lies across the place of `hole`.
fn sets_off(trace: &Trace, hole: &[Blast]) -> bool {
    let place = place_after_slide(trace, &hole[0]);
    trace.any_blast(|next| {
        next.wave == hole[0].wave + 1 && next.before < place && place < next.end()
    })
}

/// How many marbles lie before the hole of `blast` once its wave is over.
fn place_after_slide(trace: &Trace, blast: &Blast) -> usize {
    let nearer =
        trace.game.blasts.iter().filter(|b| b.wave == blast.wave && b.before < blast.before);
    blast.before - nearer.map(|b| b.size).sum::<usize>()
}

/// The size of the group that closes the hole of `blast`, which is in the last wave.
fn closing_group(trace: &Trace, blast: &Blast) -> usize {
    let (before, after) = trace.game.settled.split_at(place_after_slide(trace, blast));
    let is_alike = |marble: &&u8| **marble == blast.neighbours[0];
    before.iter().rev().take_while(is_alike).count() + after.iter().take_while(is_alike).count()
}
