//! Computing only the marbles that later spells can reach.
//!
//! A spell looks no further than its last cut and the chains from there, and regrouping makes about
//! 13 marbles out of 10. Working backwards, each spell thus needs either its own reach or, to be
//! safe, 13/16 of what the next one needs. For random spells that nearly halves the work.
//!
//! That is a guess, since a chain can run any distance and a line can shrink. The solver notices
//! when it has been given too little, and the spells since the last checkpoint are cast again in
//! full. A wrong guess costs time, at most double, and never changes the answer.

use super::state::State;
use super::{Backend, Tally};
use crate::{Case, Spell};

/// Spells between checkpoints. An official case needs only the first.
const BATCH: usize = 128;

/// Marbles to spare, for those that a spell destroys and for a chain from its last cut.
const MARGIN: usize = 16;

pub(super) fn solve(backend: Backend, case: &Case) -> Tally {
    solve_in_batches(backend, case, BATCH)
}

fn solve_in_batches(backend: Backend, case: &Case, batch: usize) -> Tally {
    let mut state = State::new(case.board());
    let mut batches = case.spells().chunks(batch).peekable();
    while let Some(spells) = batches.next() {
        let more = batches.peek().is_some();
        let wanted = plan(spells, if more { state.capacity() } else { 0 });
        let checkpoint = state.checkpoint();
        if backend.cast(&mut state, spells, &wanted).is_err() || (more && !state.is_whole()) {
            state.restore(checkpoint);
            backend.cast_in_full(&mut state, spells);
        }
    }
    state.tally()
}

/// How many marbles to compute after each of `spells`, so as to end with `last`.
fn plan(spells: &[Spell], last: usize) -> [usize; BATCH] {
    let mut wanted = [0; BATCH];
    let mut needed = last;
    for (wanted, spell) in wanted.iter_mut().zip(spells).rev() {
        *wanted = needed;
        let reach = spell.direction.cell_at(spell.distance);
        needed = reach.max(needed * 13 / 16) + MARGIN;
    }
    wanted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Direction};

    /// Casts three spells as planned on a full board of `pattern`, and tells how many marbles the
    /// last one was given. It reaches cell 1,660 of 2,400.
    fn marbles_for_last_spell(pattern: &[u8]) -> Option<usize> {
        let line = pattern.repeat(2400 / pattern.len());
        let mut state = State::new(&Board::from_line(49, &line).unwrap());
        let spells = [(Direction::Left, 1), (Direction::Right, 1), (Direction::Up, 20)];
        let spells = spells.map(|(direction, distance)| Spell::new(direction, distance));
        let wanted = plan(&spells, 0);
        Backend::auto().cast(&mut state, &spells[..2], &wanted).ok()?;
        let given = state.cells().len();
        Backend::auto().cast(&mut state, &spells[2..], &wanted[2..]).ok().map(|()| given)
    }

    #[test]
    fn a_line_that_grows_is_computed_a_little_past_the_ice() {
        assert!((1660..1800).contains(&marbles_for_last_spell(&[1, 2, 3]).unwrap()));
    }

    #[test]
    fn where_the_checkpoints_fall_does_not_matter() {
        let board = Board::from_line(49, &[1, 1, 2, 2].repeat(600)).unwrap();
        let spells = [1, 1, 24, 24, 24].map(|distance| Spell::new(Direction::Up, distance));
        let case = Case::new(board, spells.to_vec()).unwrap();
        let mut in_full = Backend::auto().play(&case);
        while in_full.cast_next().is_some() {}
        for batch in 1..=spells.len() {
            assert_eq!(solve_in_batches(Backend::auto(), &case, batch), in_full.tally(), "{batch}");
        }
    }

    #[test]
    fn a_line_that_does_not_grow_falls_short() {
        // This regroups into 222 1 222 1, and that into as many marbles again.
        assert_eq!(marbles_for_last_spell(&[1, 1, 2, 2]), None);
    }
}
