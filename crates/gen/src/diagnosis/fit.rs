//! Finding the theory that best explains what a program did.

use super::evidence::Observation;
use crate::Theory;
use crate::fault::{self, BugModel};

/// Enough models together fit anything, and each one more multiplies the search.
const MAX_BUGS: usize = 3;

/// A theory that explains under a fifth of the failures has missed the main bug: with at most three
/// models, the best one of a true theory explains a third, less what the others spoil.
const HOPELESS_SHARE: usize = 5;

impl Theory {
    /// The better of this theory, improved, and one that is formed afresh: either way of climbing
    /// can end short of the top.
    pub(super) fn revised_for(self, evidence: &[Observation]) -> Self {
        let is_fresh = self.is_empty();
        let (improved, misses) = self.climb(evidence);
        if is_fresh || misses == 0 {
            return improved;
        }
        let (fresh, fresh_misses) = Self::default().climb(evidence);
        if fresh_misses <= misses { fresh } else { improved }
    }

    /// Adds or swaps the model that explains most, while any explains more, and gives the misses
    /// left. Mistakes come first and win ties.
    fn climb(self, evidence: &[Observation]) -> (Self, usize) {
        let blameless = Self::default().misses(evidence, usize::MAX);
        let (mut fewest, mut best) = (self.misses(evidence, usize::MAX), self);
        while fewest > 0 {
            let before = fewest;
            let mut candidates = best.with_one_swapped();
            if best.models.len() < MAX_BUGS {
                candidates.extend(best.with_one_more());
            }
            for theory in candidates {
                let misses = theory.misses(evidence, fewest);
                // Any model explains a little of an unknown bug by chance, and would then crowd out
                // a known one beside it. So a small gain counts only if little speaks against it.
                let is_hopeless = blameless.saturating_sub(misses) * HOPELESS_SHARE < blameless;
                let newest = theory.models.len() - 1;
                if misses < fewest
                    && (!is_hopeless || theory.record(newest, evidence).is_promising())
                {
                    (best, fewest) = (theory, misses);
                }
            }
            if fewest == before {
                break;
            }
        }
        (best, fewest)
    }

    /// The theories that differ in one model, and explain `evidence` just as well.
    pub(super) fn rivals(&self, evidence: &[Observation]) -> Vec<Self> {
        let misses = self.misses(evidence, usize::MAX);
        let mut rivals = self.with_one_swapped();
        rivals.retain(|rival| rival.misses(evidence, misses + 1) == misses);
        rivals
    }

    /// The weight of the observations that it does not foretell, counted no further than `enough`.
    /// The failures go first: most theories are out after a few of them, which keeps a diagnosis quick.
    fn misses(&self, evidence: &[Observation], enough: usize) -> usize {
        let failures = evidence.iter().filter(|o| o.is_failure());
        let mut misses = 0;
        for observation in failures.chain(evidence.iter().filter(|o| !o.is_failure())) {
            if observation.seen.is_none() || self.run(&observation.case) != observation.seen {
                // To foretell a wrong answer says more than to foretell a right one.
                misses += if observation.is_failure() { 2 } else { 1 };
                if misses >= enough {
                    break;
                }
            }
        }
        misses
    }

    /// Never with two forms of one mistake.
    fn with_one_more(&self) -> Vec<Self> {
        let is_new = |new: &&BugModel| self.names().all(|known| known != new.family());
        let models = fault::all().iter().filter(is_new);
        models.map(|new| Self { models: [&self.models[..], &[new]].concat() }).collect()
    }

    /// Beside a second model, another first one may fit better than the one that fitted best alone.
    fn with_one_swapped(&self) -> Vec<Self> {
        let swaps = |index: usize| {
            let swaps = self.without(index).with_one_more().into_iter();
            let old = Some(self.models[index].name);
            swaps.filter(move |swap| swap.models.last().map(|model| model.name) != old)
        };
        (0..self.models.len()).flat_map(swaps).collect()
    }

    pub(super) fn without(&self, index: usize) -> Self {
        let mut rest = self.clone();
        rest.models.remove(index);
        rest
    }
}
