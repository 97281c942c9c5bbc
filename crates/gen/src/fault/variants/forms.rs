//! The known mistakes in other forms. A program that has one is told that it is close to the mistake.

use super::{Rules, Simulator, blast, drop_last_single, ice, regroup, regroup_then, spares};

/// The mistake, the form's own name, and the form.
pub(super) static ALL: &[(&str, &str, Rules)] = &[
    (
        "stale-tail",
        "stale-tail-after-a-gap",
        regroup(|game| {
            let old = game.line.clone();
            game.regroup();
            game.line.extend(old.iter().skip(game.line.len() + 1));
        }),
    ),
    (
        "stale-tail",
        "stale-tail-of-one",
        regroup(|game| {
            let old = game.line.clone();
            game.regroup();
            game.line.extend(old.get(game.line.len()));
        }),
    ),
    (
        "stale-tail",
        "stale-tail-from-before-the-waves",
        regroup(|game| {
            game.regroup();
            game.line.extend(game.before_waves.iter().skip(game.line.len()));
        }),
    ),
    ("stale-tail", "buffer-never-cleared", regroup(|game| regroup_over_buffer(game, 0))),
    (
        "stale-tail",
        "buffer-keeps-its-last-cell",
        regroup(|game| regroup_over_buffer(game, game.capacity - 1)),
    ),
    (
        "stale-tail",
        "buffer-cleared-by-length",
        regroup(|game| regroup_over_buffer(game, game.capacity.min(2 * game.line.len()))),
    ),
    ("stale-tail", "stale-left-column", regroup(|game| regroup_keeping_edge(game, 0))),
    ("stale-tail", "stale-bottom-row", regroup(|game| regroup_keeping_edge(game, 1))),
    ("stale-tail", "stale-right-column", regroup(|game| regroup_keeping_edge(game, 2))),
    ("stale-tail", "stale-top-row", regroup(|game| regroup_keeping_edge(game, 3))),
    (
        "adjacent-blast",
        "any-adjacent-group-waits",
        spares(|game, group| game.line[..group.start].ends_with(&[0])),
    ),
    (
        "adjacent-blast",
        "adjacent-group-one-short",
        blast(|game, group| {
            let follows_a_blast = game.line[..group.start].ends_with(&[0]);
            game.blast(group.start + usize::from(follows_a_blast)..group.end);
        }),
    ),
    ("last-cell-ignored", "last-colour-lost", regroup(|game| game.regroup_into(game.capacity - 1))),
    (
        "tail-run-missed",
        "last-four-missed",
        spares(|game, group| game.is_last(group) && group.len() == 4),
    ),
    (
        "tail-run-missed",
        "last-five-missed",
        spares(|game, group| game.is_last(group) && group.len() > 4),
    ),
    (
        "tail-run-missed",
        "last-group-missed-in-later-waves",
        spares(|game, group| game.is_last(group) && game.waves > 0),
    ),
    (
        "eager-collapse",
        "collapse-from-the-back",
        spares(|game, group| game.next_group(group.end, 4).is_some()),
    ),
    (
        "emptied-board-kept",
        "emptied-board-regrouped",
        regroup(|game| {
            if game.line.is_empty() {
                game.line.clone_from(&game.before_waves);
            }
            game.regroup();
        }),
    ),
    (
        "empty-phantom",
        "phantom-after-waves",
        regroup(|game| match game.line[..] {
            [] if game.waves > 0 => game.line.push(1),
            _ => game.regroup(),
        }),
    ),
    (
        "empty-crash",
        "emptied-by-waves-crashes",
        regroup(|game| {
            game.crashed = game.line.is_empty() && game.waves > 0;
            game.regroup();
        }),
    ),
    (
        "single-marble",
        "single-marble-crashes",
        regroup(|game| {
            game.crashed = game.line.len() == 1;
            game.regroup();
        }),
    ),
    (
        "single-marble",
        "single-marble-stays",
        regroup(|game| {
            if game.line.len() != 1 {
                game.regroup();
            }
        }),
    ),
    (
        "single-marble",
        "single-survivor-lost",
        regroup(|game| match game.line[..] {
            [_] if game.waves > 0 => game.line.clear(),
            _ => game.regroup(),
        }),
    ),
    ("capacity-over", "one-pair-too-many", regroup(|game| game.regroup_into(game.capacity + 2))),
    // Bounded, since the line would otherwise grow exponentially.
    ("capacity-over", "no-capacity", regroup(|game| game.regroup_into(game.capacity * 2))),
    (
        "capacity-over",
        "overflow-keeps-a-colour",
        regroup(|game| {
            game.regroup_into(game.capacity + 2);
            if game.line.len() > game.capacity {
                game.line.remove(game.capacity);
            }
        }),
    ),
    (
        "capacity-over",
        "overflow-keeps-a-colour-midway",
        regroup(|game| {
            game.regroup_into(game.capacity + 4);
            let kept = game.line.get(game.capacity + 2).map(|_| game.line[game.capacity + 1]);
            game.line.truncate(game.capacity);
            game.line.extend(kept);
        }),
    ),
    (
        "last-group-dropped",
        "last-group-split",
        regroup(|game| {
            let last = game.line.pop();
            regroup_then(game, last.map(|colour| [1, colour]));
        }),
    ),
    (
        "last-group-dropped",
        "last-group-twice",
        regroup(|game| {
            let group = game.pop_group();
            game.line.extend(&group);
            regroup_then(game, group.first().map(|&colour| [group.len() as u8, colour]));
        }),
    ),
    (
        "last-group-dropped",
        "last-single-dropped",
        regroup(|game| {
            drop_last_single(game);
            game.regroup();
        }),
    ),
    (
        "tail-run-missed",
        "missed-tail-keeps-its-size",
        Rules { regroup: regroup_true_sizes, ..spares(|game, group| game.is_last(group)) },
    ),
    (
        "exactly-four",
        "longer-group-keeps-its-size",
        Rules { regroup: regroup_true_sizes, ..spares(|_, group| group.len() > 4) },
    ),
    (
        "single-wave",
        "late-group-keeps-its-size",
        Rules { regroup: regroup_true_sizes, ..spares(|game, _| game.waves > 0) },
    ),
    (
        "eager-collapse",
        "colours-in-turn",
        // It does all the waves itself, and leaves none for the simulator.
        ice(|game, spell| {
            game.ice(spell);
            game.slide();
            while (1..=3).filter(|&colour| blast_colour(game, colour)).count() > 0 {}
        }),
    ),
    (
        "empty-crash",
        "emptied-by-ice-crashes",
        ice(|game, spell| {
            game.crashed = game.line.len() == 1 && spell.cells().next() == Some(1);
            game.ice(spell);
        }),
    ),
];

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

/// Clears all but one edge of the grid: the left one is edge 0, and the spiral goes on from there.
fn regroup_keeping_edge(game: &mut Simulator, edge: usize) {
    let old = game.line.clone();
    game.regroup();
    let side = 2 * game.radius;
    let corner = game.capacity - (4 - edge) * side;
    // Each edge but the first shares a corner with the one before it.
    let stale = (corner - edge.min(1)).max(game.line.len())..old.len().min(corner + side);
    if !stale.is_empty() {
        game.line.resize(stale.start, 0);
        game.line.extend(&old[stale]);
    }
}

/// A long group that was left over becomes a marble of a colour that does not exist.
fn regroup_true_sizes(game: &mut Simulator) {
    let pair = |group: &[u8]| [group.len().try_into().unwrap_or(u8::MAX), group[0]];
    game.line = game.line.chunk_by(u8::eq).flat_map(pair).take(game.capacity).collect();
}

/// Regroups through a lasting buffer, of which only the first `cleared` cells are cleared beforehand.
fn regroup_over_buffer(game: &mut Simulator, cleared: usize) {
    game.regroup();
    game.buffer.resize(game.capacity, 0);
    game.buffer[..cleared].fill(0);
    game.buffer[..game.line.len()].copy_from_slice(&game.line);
    game.line.clone_from(&game.buffer);
}
