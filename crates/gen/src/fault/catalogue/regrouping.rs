//! Faults in turning groups into pairs.

use super::{BugModel, Simulator, form, misreading, mistake, unnamed};

pub(super) static MODELS: &[BugModel] = &[
    mistake("last-group-dropped", 2).regroup(|game| {
        game.pop_group();
        game.regroup();
    }),
    form("last-group-dropped", "last-group-split").regroup(|game| {
        let last = game.line.pop();
        regroup_then(game, last.map(|colour| [1, colour]));
    }),
    form("last-group-dropped", "last-group-twice").regroup(|game| {
        let group = game.pop_group();
        game.line.extend(&group);
        regroup_then(game, group.first().map(|&colour| [group.len() as u8, colour]));
    }),
    form("last-group-dropped", "last-single-dropped").regroup(|game| {
        drop_last_single(game);
        game.regroup();
    }),
    form("last-group-dropped", "last-group-copied").regroup(|game| {
        let group = game.pop_group();
        game.regroup();
        game.line.extend(group);
        game.line.truncate(game.capacity);
    }),
    form("last-group-dropped", "last-triple-split").regroup(|game| {
        let is_triple = matches!(game.line[..], [.., a, b, c] if a == b && b == c);
        let last = game.line.pop_if(|_| is_triple);
        regroup_then(game, last.map(|colour| [1, colour]));
    }),
    misreading("never-regroups").regroup(|_| {}),
    misreading("pair-swapped").regroup(|game| {
        game.regroup();
        game.line.chunks_mut(2).for_each(<[u8]>::reverse);
    }),
    unnamed("last-group-split-near-the-end").regroup(|game| {
        let last = if game.line.len() + 1 == game.capacity { game.line.pop() } else { None };
        regroup_then(game, last.map(|colour| [1, colour]));
    }),
    unnamed("no-group-starts-near-the-end").regroup(|game| {
        if game.line.len() + 1 == game.capacity {
            drop_last_single(game);
        }
        game.regroup();
    }),
    unnamed("no-regrouping-without-a-wave").regroup(|game| {
        if game.waves > 0 {
            game.regroup();
        }
    }),
    unnamed("stops-when-regrouping-changes-nothing")
        .regroup(|game| {
            let old = game.line.clone();
            game.regroup();
            game.buffer = if game.line == old { old } else { Vec::new() };
        })
        .skips(|game, _| !game.buffer.is_empty()),
    // What the last slide left behind the line.
    unnamed("regrouping-peeks-past-the-end")
        .regroup(|game| {
            if game.waves > 0 && game.buffer.get(game.line.len()) == game.line.last() {
                game.pop_group();
            }
            game.regroup();
        })
        .blast(|game, group| {
            game.blast(group);
            game.buffer.clone_from(&game.line);
        }),
];

fn regroup_then(game: &mut Simulator, pair: Option<[u8; 2]>) {
    game.regroup();
    game.line.extend(pair.into_iter().flatten());
    game.line.truncate(game.capacity);
}

fn drop_last_single(game: &mut Simulator) {
    let group = game.pop_group();
    game.line.extend(group.iter().filter(|_| group.len() > 1));
}
