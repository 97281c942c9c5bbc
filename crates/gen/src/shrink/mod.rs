//! Making a failing case as small as it can be while it still fails.
//!
//! Dropping spells and marbles is not enough here, for two reasons. A failure late in a game needs
//! every spell before it, so we also *fast-forward*: start from the board that the reference has by
//! then. And the ice falls on fixed cells, so a failure at a far cut needs a large board around it;
//! we *transplant* the marbles around that cut to where a shorter spell cuts a smaller board.

mod passes;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use blizzard_core::Case;

use crate::draft::CaseDraft;
use crate::{Mix, SMALL_SIZE, witnesses};
use passes::{BOLD, FINE, Pass};

/// How many fresh small cases are tried, after the witnesses, when a failure will not move to a small board.
const FRESH_STARTS: u64 = 300;

/// The smallest case found for which `fails` holds, given that it holds for `case`.
///
/// Smaller means a lower N, then fewer spells, fewer marbles, shorter ice and lower colours. The result
/// is locally minimal, and official if `case` is. `fails` never sees a case twice; to stop early,
/// let it answer `false` from then on.
pub fn shrink(case: &Case, fails: impl FnMut(&Case) -> bool) -> Case {
    let mut shrinker = Shrinker { best: case.clone(), tried: HashSet::new(), fails };
    shrinker.descend(BOLD);
    if shrinker.best.board().size() > SMALL_SIZE {
        let fresh = (0..FRESH_STARTS).map(|index| Mix::Small.case(0, index));
        shrinker.adopt_first(witnesses().into_iter().chain(fresh).map(|case| CaseDraft::of(&case)));
    }
    shrinker.descend(&[BOLD, FINE].concat());
    shrinker.best
}

struct Shrinker<F> {
    best: Case,
    /// Hashes of the cases that have been tried.
    tried: HashSet<u64>,
    fails: F,
}

impl<F: FnMut(&Case) -> bool> Shrinker<F> {
    /// Runs the passes until none of them finds anything.
    fn descend(&mut self, passes: &[Pass]) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for pass in passes {
                // After a success, going on from the same place saves retrying what came before it.
                let mut place = 0;
                while let Some(skipped) =
                    self.adopt_first(pass(&CaseDraft::of(&self.best)).skip(place))
                {
                    place += skipped;
                    improved = true;
                }
            }
        }
    }

    /// Moves to the first candidate that is smaller and still fails, and returns its position.
    fn adopt_first(&mut self, candidates: impl Iterator<Item = CaseDraft>) -> Option<usize> {
        let bound = weight(&CaseDraft::of(&self.best));
        let build = if self.best.check_official().is_ok() {
            CaseDraft::official_case
        } else {
            CaseDraft::case
        };
        let (position, smaller) = candidates
            .enumerate()
            .filter(|(_, draft)| weight(draft) < bound && self.tried.insert(fingerprint(draft)))
            .filter_map(|(position, draft)| Some((position, build(&draft)?)))
            .find(|(_, case)| (self.fails)(case))?;
        self.best = smaller;
        Some(position)
    }
}

/// Falls with every step, so that shrinking ends.
fn weight(case: &CaseDraft) -> [usize; 6] {
    [
        case.size,
        case.spells.len(),
        case.line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1),
        case.spells.iter().map(|spell| spell.distance).sum(),
        case.line.iter().copied().map(usize::from).sum(),
        case.spells.iter().map(|spell| spell.direction.code()).sum(),
    ]
}

fn fingerprint(case: &CaseDraft) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(case)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_measure_of_size_outweighs_all_the_later_ones() {
        let rising = [
            "3; ; 4,1 4,1 4,1",
            "5; 333; 4,2",
            "5; ; 4,2 4,2",
            "5; 3; 4,1 4,1",
            "5; 1; 4,2 4,1",
            "5; 2; 1,2 1,1",
            "5; 2; 1,2 2,1",
            "5; 11; 1,1 1,1",
        ];
        let weights = rising.map(|text| weight(&CaseDraft::parse(text).unwrap()));
        assert!(weights.is_sorted_by(|a, b| a < b), "{weights:?}");
    }
}
