//! The fewest tests that catch every program: a set cover, by branch and bound.
//!
//! The hardest program to catch has few catchers, and one of them must be taken, so the tree is narrow.

use std::cmp::Reverse;

/// The problem is NP-hard, so the search has an end. It takes about a second.
const MAX_STEPS: usize = 200_000;

/// The fewest tests that include one of each program's `catchers`, which are in order and not
/// empty; and whether the search ended, so that no fewer will do.
pub(super) fn smallest(mut catchers: Vec<&[usize]>) -> (Vec<usize>, bool) {
    catchers.sort_by_key(|&tests| (tests.len(), tests));
    catchers.dedup();
    let mut search = Search { best: None, taken: Vec::new(), steps: 0 };
    search.catch(&catchers);
    let mut best = search.best.unwrap_or_default();
    best.sort_unstable();
    (best, search.steps < MAX_STEPS)
}

struct Search {
    best: Option<Vec<usize>>,
    taken: Vec<usize>,
    steps: usize,
}

impl Search {
    fn catch(&mut self, free: &[&[usize]]) {
        let Some(hardest) = free.first() else {
            self.best = Some(self.taken.clone());
            return;
        };
        let misses = |test, catchers: &[usize]| catchers.binary_search(&test).is_err();
        // With the greediest first, the first cover is already a good one.
        let mut choices = hardest.to_vec();
        choices.sort_by_cached_key(|&test| {
            Reverse(free.iter().filter(|it| !misses(test, it)).count())
        });
        for test in choices {
            let is_hopeless =
                |best: &Vec<_>| self.taken.len() + 1 >= best.len() || self.steps >= MAX_STEPS;
            if self.best.as_ref().is_some_and(is_hopeless) {
                return;
            }
            self.steps += 1;
            self.taken.push(test);
            self.catch(&free.iter().copied().filter(|it| misses(test, it)).collect::<Vec<_>>());
            self.taken.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_that_catches_most_need_not_be_among_the_fewest() {
        let catchers: [&[usize]; 6] =
            [&[0, 1], &[0, 1, 3], &[1, 4, 5], &[0, 2], &[0, 2, 6], &[2, 7, 8]];
        assert_eq!(smallest(catchers.into()), (vec![1, 2], true));
        assert_eq!(smallest(Vec::new()), (Vec::new(), true));
    }
}
