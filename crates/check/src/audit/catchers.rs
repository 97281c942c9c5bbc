//! The tests that would make a set whole.

use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Coverage, witnesses};
use rayon::prelude::*;

use super::{Audit, extremes};

impl Audit {
    /// Named cases that catch every survivor and cover every situation, with few to spare.
    pub fn catchers(&self) -> Vec<(String, Case)> {
        let (witnesses, mut tests) = (witnesses(), self.coverers());
        // A teacher can show a learner a witness, so one is written even if a long game would do.
        let long_games = tests.len();
        for mistake in self.survivors() {
            if !tests[long_games..].iter().any(|(_, case)| mistake.is_caught_by(case)) {
                let witness = witnesses.iter().find(|case| mistake.is_caught_by(case));
                let witness = witness.expect("every mistake has a witness");
                tests.push((format!("catches-{}", mistake.name()), witness.clone()));
            }
        }
        tests.rotate_left(long_games);
        tests
    }

    /// From the built-in suite, again and again the test that covers most of what is still open, and
    /// then one for each limit that is still not reached.
    fn coverers(&self) -> Vec<(String, Case)> {
        let suite = suite::builtin();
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
                _ => break,
            }
        }
        for limit in &self.limits_not_reached {
            let reaches = |test: &&Test| extremes::reached_by(test.case()).contains(limit);
            if !tests.iter().any(reaches) {
                tests.extend(suite.iter().find(reaches));
            }
        }
        let named = |test: &Test| (format!("covers-{}", test.bare_name()), test.case().clone());
        tests.into_iter().map(named).collect()
    }
}
