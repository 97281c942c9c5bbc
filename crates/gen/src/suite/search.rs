//! Finding the case that a recipe asks for.

use std::cell::LazyCell;

use blizzard_core::Case;

use super::steer::{Aim, steer};
use crate::draft::CaseDraft;
use crate::fault::{self, Rules};
use crate::rng::SeededRng;
use crate::{Shape, shrink};

/// A search gives up after so many cells of candidates, which takes about a minute.
const PATIENCE: usize = 1 << 30;

/// What one test must be and do.
pub(super) struct TestRecipe {
    pub(super) name: &'static str,
    pub(super) why: &'static str,
    pub(super) size: usize,
    /// How many spells a candidate has. The rarer the event, the fewer, since candidates come cheaper.
    pub(super) spells: usize,
    /// Where candidates come from; none means every official shape.
    pub(super) shapes: &'static [Shape],
    pub(super) accepts: fn(&Case) -> bool,
    /// The faults that the test must catch, by name.
    pub(super) catches: &'static [&'static str],
    pub(super) finish: Finish,
}

/// What becomes of a case that catches the faults.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    /// Of this many, the one that catches the most other faults is kept.
    Strongest(usize),
    /// It is cut down until a person can follow it.
    Shrunk,
    /// Random spells follow, up to this many in all, to bring other faults to the answer too.
    Prolonged(usize),
    /// Of this many, with their later spells chosen for the aim, the best is kept.
    Steered(usize, Aim),
}

impl TestRecipe {
    pub(super) fn search(&self, rng: &mut SeededRng) -> Option<Case> {
        let faults: Vec<_> = self.catches.iter().map(|name| fault::named(name).rules).collect();
        let suits = |case: &Case| {
            let right = LazyCell::new(|| Rules::RIGHT.run(case));
            case.board().size() == self.size
                && faults.iter().all(|rules| rules.run(case) != *right)
                && (self.accepts)(case)
        };
        let candidates = PATIENCE / (self.size * self.size * self.spells);
        let mut extra = SeededRng::new(rng.seed(), 0);
        let mut found = (0..candidates).filter_map(|_| self.candidate(rng)).filter(suits);
        match self.finish {
            Finish::Strongest(count) => found.take(count).max_by_key(strength),
            Finish::Shrunk => found.next().map(|case| shrink(&case, suits)),
            Finish::Prolonged(count) => found.find_map(|case| {
                (0..8).filter_map(|_| prolonged(&case, count, &mut extra)).find(suits)
            }),
            Finish::Steered(count, aim) => {
                let steered = found.take(count).filter_map(|case| steer(&case, aim));
                steered.max_by_key(|&(_, merit)| merit).map(|(case, _)| case)
            }
        }
    }

    fn candidate(&self, rng: &mut SeededRng) -> Option<Case> {
        let shapes = if self.shapes.is_empty() { Shape::all() } else { self.shapes };
        let shape = rng.pick_where(shapes, Shape::is_official)?;
        shape.draw(self.size, self.spells, rng).ok()
    }
}

/// How many faults `case` catches.
fn strength(case: &Case) -> usize {
    let right = Rules::RIGHT.run(case);
    fault::all().iter().filter(|fault| fault.rules.run(case) != right).count()
}

fn prolonged(case: &Case, count: usize, rng: &mut SeededRng) -> Option<Case> {
    let mut longer = CaseDraft::of(case);
    longer.spells.resize_with(count, || rng.spell(case.board().radius()));
    longer.case()
}
