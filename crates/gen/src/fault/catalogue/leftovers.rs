//! Faults of a line that shrinks: old marbles that stay, and a line of one marble or none.

use super::{BugModel, Simulator, form, mistake, unnamed};

pub(super) static MODELS: &[BugModel] = &[
    mistake("stale-tail", 24).regroup(|game| {
        let old = game.line.clone();
        game.regroup();
        game.line.extend(old.iter().skip(game.line.len()));
    }),
    form("stale-tail", "stale-tail-after-a-gap").regroup(|game| {
        let old = game.line.clone();
        game.regroup();
        game.line.extend(old.iter().skip(game.line.len() + 1));
    }),
    form("stale-tail", "stale-tail-of-one").regroup(|game| {
        let old = game.line.clone();
        game.regroup();
        game.line.extend(old.get(game.line.len()));
    }),
    form("stale-tail", "stale-tail-from-before-the-waves").regroup(|game| {
        game.regroup();
        let before_waves = game.struck.iter().filter(|&&marble| marble != 0);
        game.line.extend(before_waves.skip(game.line.len()));
    }),
    form("stale-tail", "buffer-never-cleared").regroup(|game| regroup_over_buffer(game, 0)),
    form("stale-tail", "buffer-keeps-its-last-cell")
        .regroup(|game| regroup_over_buffer(game, game.capacity - 1)),
    form("stale-tail", "buffer-cleared-by-length")
        .regroup(|game| regroup_over_buffer(game, game.capacity.min(2 * game.line.len()))),
    form("stale-tail", "stale-left-column").regroup(|game| regroup_keeping_edge(game, 0)),
    form("stale-tail", "stale-bottom-row").regroup(|game| regroup_keeping_edge(game, 1)),
    form("stale-tail", "stale-right-column").regroup(|game| regroup_keeping_edge(game, 2)),
    form("stale-tail", "stale-top-row").regroup(|game| regroup_keeping_edge(game, 3)),
    mistake("emptied-board-kept", 3).regroup(|game| match game.line[..] {
        [] => game.line.clone_from(&game.struck),
        _ => game.regroup(),
    }),
    form("emptied-board-kept", "emptied-board-kept-without-holes").regroup(|game| {
        match game.line[..] {
            [] => game.line.extend(game.struck.iter().filter(|&&marble| marble != 0)),
            _ => game.regroup(),
        }
    }),
    form("emptied-board-kept", "emptying-wave-undone").regroup(|game| {
        if game.line.is_empty() {
            let groups = game.last_wave().flat_map(|blast| vec![blast.colour; blast.size]);
            game.line = groups.collect();
        }
        game.regroup();
    }),
    form("emptied-board-kept", "emptied-board-regrouped").regroup(|game| {
        if game.line.is_empty() {
            game.line.clone_from(&game.struck);
            game.slide();
        }
        game.regroup();
    }),
    mistake("empty-phantom", 3).regroup(|game| match game.line[..] {
        [] => game.line.push(1),
        _ => game.regroup(),
    }),
    form("empty-phantom", "phantom-after-waves").regroup(|game| match game.line[..] {
        [] if game.waves > 0 => game.line.push(1),
        _ => game.regroup(),
    }),
    mistake("empty-crash", 2).regroup(|game| match game.line[..] {
        [] => game.crashed = true,
        _ => game.regroup(),
    }),
    form("empty-crash", "emptied-by-waves-crashes").regroup(|game| {
        game.crashed = game.line.is_empty() && game.waves > 0;
        game.regroup();
    }),
    form("empty-crash", "emptied-by-ice-crashes").ice(|game, spell| {
        game.crashed = game.line.len() == 1 && spell.cells().next() == Some(1);
        game.ice(spell);
    }),
    mistake("single-marble", 2).regroup(|game| match game.line[..] {
        [_] => game.line.clear(),
        _ => game.regroup(),
    }),
    form("single-marble", "single-marble-crashes").regroup(|game| {
        game.crashed = game.line.len() == 1;
        game.regroup();
    }),
    form("single-marble", "single-marble-stays").regroup(|game| {
        if game.line.len() != 1 {
            game.regroup();
        }
    }),
    form("single-marble", "single-survivor-lost").regroup(|game| match game.line[..] {
        [_] if game.waves > 0 => game.line.clear(),
        _ => game.regroup(),
    }),
    form("single-marble", "single-marble-lost-after-ice").ice(|game, spell| {
        game.ice(spell);
        if game.marbles().count() == 1 {
            game.line.clear();
        }
    }),
    unnamed("single-group-lost").regroup(|game| {
        game.regroup();
        if game.line.len() == 2 && game.line[0] > 1 {
            game.line.clear();
        }
    }),
    unnamed("emptied-board-loses-the-score").regroup(|game| {
        if game.line.is_empty() {
            game.score = 0;
        }
        game.regroup();
    }),
];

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

/// Regroups through a lasting buffer, of which only the first `cleared` cells are cleared beforehand.
fn regroup_over_buffer(game: &mut Simulator, cleared: usize) {
    game.regroup();
    game.buffer.resize(game.capacity, 0);
    game.buffer[..cleared].fill(0);
    game.buffer[..game.line.len()].copy_from_slice(&game.line);
    game.line.clone_from(&game.buffer);
}
