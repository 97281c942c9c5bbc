//! Finding the theory that best explains what a program did.

use blizzard_gen::Theory;
use blizzard_gen::fault::{self, BugModel};

use super::evidence::Evidence;

/// Enough models together fit anything, and each one more multiplies the search.
const MAX_BUGS: usize = 3;

/// A theory that explains under a fifth of the failures has missed the main bug: with at most three
/// models, the best one of a true theory explains a third, less what the others spoil.
const HOPELESS_SHARE: usize = 5;

/// The better of `theory`, improved, and one that is formed afresh: either way of climbing
/// can end short of the top.
pub(super) fn revised(theory: Theory, evidence: &Evidence) -> Theory {
    let is_fresh = theory.is_empty();
    let (improved, misses) = climb(theory, evidence);
    if is_fresh || misses == 0 {
        return improved;
    }
    let (fresh, fresh_misses) = climb(Theory::default(), evidence);
    if fresh_misses <= misses { fresh } else { improved }
}

/// Adds or swaps the model that explains most, while any explains more, and gives the misses
/// left. Mistakes come first and win ties.
fn climb(theory: Theory, evidence: &Evidence) -> (Theory, usize) {
    let blameless = count_misses(&Theory::default(), evidence, usize::MAX);
    let (mut fewest, mut best) = (count_misses(&theory, evidence, usize::MAX), theory);
    while fewest > 0 {
        let before = fewest;
        let mut candidates = with_one_swapped(&best);
        if best.models.len() < MAX_BUGS {
            candidates.extend(with_one_more(&best));
        }
        for candidate in candidates {
            let misses = count_misses(&candidate, evidence, fewest);
            // Any model explains a little of an unknown bug by chance, and would then crowd out
            // a known one beside it. So a small gain counts only if little speaks against it.
            let is_hopeless = blameless.saturating_sub(misses) * HOPELESS_SHARE < blameless;
            let newest = candidate.models.len() - 1;
            if misses < fewest
                && (!is_hopeless || evidence.record(&candidate, newest).is_promising())
            {
                (best, fewest) = (candidate, misses);
            }
        }
        if fewest == before {
            break;
        }
    }
    (best, fewest)
}

/// The theories that differ in one model, and explain `evidence` just as well.
pub(super) fn rivals(theory: &Theory, evidence: &Evidence) -> Vec<Theory> {
    let misses = count_misses(theory, evidence, usize::MAX);
    let mut rivals = with_one_swapped(theory);
    rivals.retain(|rival| count_misses(rival, evidence, misses + 1) == misses);
    rivals
}

/// The weight of the observations that it does not foretell, counted no further than `enough`.
/// The failures go first: most theories are out after a few of them, which keeps a diagnosis quick.
fn count_misses(theory: &Theory, evidence: &Evidence, enough: usize) -> usize {
    let failures = evidence.failures();
    let mut misses = 0;
    for observation in failures.chain(evidence.observations.iter().filter(|o| !o.trial.failed())) {
        if observation.seen.is_none() || theory.run(&observation.trial.case) != observation.seen {
            // To foretell a wrong answer says more than to foretell a right one.
            misses += if observation.trial.failed() { 2 } else { 1 };
            if misses >= enough {
                break;
            }
        }
    }
    misses
}

/// Never with two forms of one mistake.
fn with_one_more(theory: &Theory) -> Vec<Theory> {
    let is_new = |new: &&BugModel| theory.names().all(|known| known != new.family());
    let models = fault::all().iter().filter(is_new);
    models.map(|new| Theory { models: [&theory.models[..], &[new]].concat() }).collect()
}

/// Beside a second model, another first one may fit better than the one that fitted best alone.
fn with_one_swapped(theory: &Theory) -> Vec<Theory> {
    let swaps = |index: usize| {
        let swaps = with_one_more(&theory.without(index)).into_iter();
        let old = Some(theory.models[index].name);
        swaps.filter(move |swap| swap.models.last().map(|model| model.name) != old)
    };
    (0..theory.models.len()).flat_map(swaps).collect()
}
