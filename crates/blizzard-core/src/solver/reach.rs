//! Computing only the marbles that later spells can reach.
//!
//! A spell looks no further than its last cut and the chains from there, and regrouping makes about
//! 13 marbles out of 10. Working backwards, each spell thus needs either its own reach or, to be
//! safe, 13/16 of what the next one needs. For random spells that nearly halves the work.
//!
//! That is a guess, since a chain can run any distance and a line can shrink. The solver notices
//! when it has been given too little, and the spells since the last checkpoint are cast again in
//! full. A wrong guess costs time, at most double, and never changes the answer. Bolder guesses gain
//! nothing: 51/64 saves one instruction in a hundred, and at 50/64 one case in seven falls back.

use super::state::{Shortfall, State};
use super::{Backend, Tally};
use crate::Spell;

/// The most spells between checkpoints. An official case needs only the first.
const BATCH: usize = 128;

/// After so many spells a line's growth has settled near Conway's constant, 1.3036, and past so many
/// marbles chance hardly moves it. The plan then keeps a thirty-second less.
const SETTLED: usize = 10;
const LONG: usize = 4096;

/// How much of the line to compute for each spell. It decides the speed, and never the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Spells between checkpoints.
    pub batch: usize,
    /// Marbles to spare, for those that a spell destroys and for a chain from its last cut.
    pub margin: usize,
    /// How many marbles it takes to make 16 by regrouping.
    pub sixteenths: usize,
}

impl Plan {
    /// The plan of [`Backend::solve`].
    pub const USUAL: Self = Self { batch: BATCH, margin: 16, sixteenths: 13 };

    /// Fills `wanted` with how many marbles to compute after each of `spells`, so as to end with
    /// `last`. They follow `earlier` spells.
    fn fill(self, wanted: &mut [usize], earlier: usize, spells: &[Spell], last: usize) {
        let mut needed = last;
        for (index, (wanted, spell)) in wanted.iter_mut().zip(spells).enumerate().rev() {
            *wanted = needed;
            let reach = spell.direction.cell_at(spell.distance);
            let mut source = needed * self.sixteenths / 16;
            if needed > LONG && earlier + index >= SETTLED {
                source = source.saturating_sub((needed - LONG) / 32);
            }
            needed = reach.max(source) + self.margin;
        }
    }
}

/// Why a batch of spells was cast again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// A spell came too near the end of the part that was computed.
    Outrun,
    /// The part did not grow back into the whole line, which the next checkpoint needs.
    NotRegrown,
}

/// Where a progress bar or an [inspection](super::inspect) comes in.
pub(super) trait Hooks {
    /// Casts a batch as planned.
    fn cast(
        &mut self,
        backend: Backend,
        state: &mut State,
        spells: &[Spell],
        wanted: &[usize],
    ) -> Result<(), Shortfall> {
        backend.cast(state, spells, wanted)
    }

    /// Hears that so many `spells` have now been cast for good.
    fn after_batch(&mut self, state: &State, spells: usize, fallback: Option<Fallback>);
}

impl<Progress: FnMut(usize)> Hooks for Progress {
    fn after_batch(&mut self, _: &State, spells: usize, _: Option<Fallback>) {
        self(spells);
    }
}

/// Casts `spells` on the state that `start` makes. That serves as the first checkpoint, at no cost.
pub(super) fn solve(
    backend: Backend,
    start: impl Fn() -> State,
    spells: &[Spell],
    plan: Plan,
    hooks: &mut impl Hooks,
) -> Tally {
    let (mut state, mut checkpoint, mut done) = (start(), None, 0);
    let mut wanted = [0; BATCH];
    for batch in spells.chunks(plan.batch) {
        done += batch.len();
        let more = done < spells.len();
        plan.fill(&mut wanted, done - batch.len(), batch, if more { state.capacity() } else { 0 });
        let fallback = match hooks.cast(backend, &mut state, batch, &wanted) {
            Err(Shortfall) => Some(Fallback::Outrun),
            Ok(()) => (more && !state.is_whole()).then_some(Fallback::NotRegrown),
        };
        if fallback.is_some() {
            match &checkpoint {
                Some(checkpoint) => state.restore(checkpoint),
                None => state = start(),
            }
            backend.cast_in_full(&mut state, batch);
        }
        checkpoint = more.then(|| state.checkpoint());
        hooks.after_batch(&state, done, fallback);
    }
    state.tally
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
        let mut wanted = [0; 3];
        Plan::USUAL.fill(&mut wanted, 0, &spells, 0);
        Backend::auto().cast(&mut state, &spells[..2], &wanted).ok()?;
        let given = state.cells().len();
        Backend::auto().cast(&mut state, &spells[2..], &wanted[2..]).ok().map(|()| given)
    }

    #[test]
    fn a_line_that_grows_is_computed_a_little_past_the_ice() {
        assert!((1660..1800).contains(&marbles_for_last_spell(&[1, 2, 3]).unwrap()));
    }

    #[test]
    fn a_line_that_does_not_grow_falls_short() {
        // This regroups into 222 1 222 1, and that into as many marbles again.
        assert_eq!(marbles_for_last_spell(&[1, 1, 2, 2]), None);
    }
}
