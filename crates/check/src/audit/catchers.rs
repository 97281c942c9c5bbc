//! The tests that would make a set whole.

use blizzard_core::Case;
use blizzard_gen::suite::Test;
use blizzard_gen::{Boundary, Coverage, Subtask};
use rayon::prelude::*;

use super::{Audit, extremes};

impl Audit {
    /// Named cases from `suite`, which runs from small to large, that give the set all that it lacks,
    /// with few to spare.
    pub fn catchers(&self, suite: &[Test]) -> Vec<(String, Case)> {
        let mut chosen: Vec<(String, Case)> = Vec::new();
        // Adds the smallest test that `serves`, unless one that is already chosen does.
        let ensure = |chosen: &mut Vec<(String, Case)>,
                      name: Option<String>,
                      serves: &dyn Fn(&Case) -> bool| {
            if !chosen.iter().any(|(_, case)| serves(case))
                && let Some(test) = suite.iter().find(|test| serves(test.case()))
            {
                let name = name.unwrap_or_else(|| format!("covers-{}", test.bare_name()));
                chosen.push((name, test.case().clone()));
            }
        };
        // These come first, so that a teacher has a small test to show for each mistake.
        for mistake in self.survivors() {
            let name = format!("catches-{}", mistake.name());
            ensure(&mut chosen, Some(name), &|case| mistake.is_caught_by(case));
        }
        for test in self.coverers(suite) {
            ensure(&mut chosen, None, &|case| case == test.case());
        }
        for limit in &self.limits_not_reached {
            ensure(&mut chosen, None, &|case| extremes::reached_by(case).contains(limit));
        }
        for edge in
            Boundary::all().iter().filter(|it| self.boundaries_not_reached.contains(&it.name()))
        {
            ensure(&mut chosen, None, &|case| edge.reaches_answer_of(case));
        }
        for subtask in
            Subtask::ALL.iter().filter(|it| self.subtasks_not_tested.contains(&it.number))
        {
            ensure(&mut chosen, None, &|case| subtask.needs_every_rule([case]));
        }
        chosen
    }

    /// Again and again, the test of `suite` that covers most of the situations that are still open.
    fn coverers<'a>(&self, suite: &'a [Test]) -> Vec<&'a Test> {
        let offers: Vec<_> =
            suite.par_iter().map(|test| (test, Coverage::of(test.case()))).collect();
        let (mut coverage, mut tests) = (self.coverage.clone(), Vec::new());
        loop {
            let sums = offers
                .iter()
                .map(|(test, more)| (test, [&coverage, more].into_iter().sum::<Coverage>()));
            match sums.min_by_key(|(_, sum)| sum.uncovered().count()) {
                Some((test, sum)) if sum.covered().count() > coverage.covered().count() => {
                    tests.push(*test);
                    coverage = sum;
                }
                _ => return tests,
            }
        }
    }
}
