//! Computing only the marbles that later spells can reach.
//!
//! A spell looks no further than its last cut and the chains from there, and regrouping makes about
//! 13 marbles out of 10. Working backwards, each spell thus needs either its own reach or three
//! quarters of what the next one needs: about half the board for random spells.
//!
//! That is a guess, since a chain can run any distance and a line can shrink. The engine notices
//! when it has been given too little, and the spells since the last checkpoint are cast again in
//! full. A wrong guess costs time, at most double, and never changes the answer.

use super::engine::Engine;
use super::{Backend, Tally};
use crate::{Case, Spell};

/// Spells between checkpoints. An official case needs only the first.
const BATCH: usize = 128;

/// Marbles kept beyond a spell's last cut, for the chain that may start there.
const CHAIN_ROOM: usize = 24;

pub(super) fn solve(backend: Backend, case: &Case) -> Tally {
    let mut engine = Engine::new(case.board());
    let mut batches = case.spells().chunks(BATCH).peekable();
    while let Some(spells) = batches.next() {
        let more = batches.peek().is_some();
        let wanted = plan(spells, if more { engine.capacity() } else { 0 });
        let checkpoint = engine.checkpoint();
        if backend.cast(&mut engine, spells, &wanted).is_err() || (more && !engine.is_whole()) {
            engine.restore(checkpoint);
            backend.cast_in_full(&mut engine, spells);
        }
    }
    engine.tally()
}

/// How many marbles to compute after each of `spells`, so as to end with `last`.
fn plan(spells: &[Spell], last: usize) -> [usize; BATCH] {
    let mut wanted = [0; BATCH];
    let mut needed = last;
    for (wanted, spell) in wanted.iter_mut().zip(spells).rev() {
        *wanted = needed;
        let to_regroup = needed * 25 / 32 + 2 * spell.distance + 8;
        needed = to_regroup.max(spell.direction.cell_at(spell.distance) + CHAIN_ROOM);
    }
    wanted
}
