//! What a program is tried on, and what of that counts.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mix, is_easy_to_follow, witnesses};
use blizzard_messages::message;

use super::Focus;
use crate::Budget;

/// How many cases are generated. It is a count and the same for every language, so that neither a busy
/// machine nor a slow runtime lets a wrong program through.
pub const FRESH_CASES: u64 = 1000;

/// What a program is tried on. One plan serves a whole class.
#[derive(Clone, Debug)]
pub struct Plan {
    /// What decides the score.
    pub scoring: Scoring,
    /// What is searched before the generated cases, small to large. None of it is secret.
    pub stored: Vec<Test>,
    /// The generated cases.
    pub fresh: FreshCases,
    /// What those must be.
    pub focus: Focus,
    /// How many of them are searched. With none, tests are followed by no search at all.
    pub budget: Budget,
    /// Whether every test is run, however many have passed a limit.
    pub keep_going: bool,
    /// The statement's time limit, if the program may have been given more.
    pub stated_time_limit: Option<Duration>,
}

/// What decides the score.
#[derive(Clone, Debug)]
pub enum Scoring {
    /// The built-in tests, and every failure that a search finds.
    Usual,
    /// These tests alone.
    Only(Vec<Test>),
    /// Nothing: the first failure is all that is wanted.
    Off,
}

/// The cases of one seed. Clones share them, so that each is made once.
#[derive(Clone, Debug)]
pub struct FreshCases {
    seed: u64,
    made: Arc<[OnceLock<Case>]>,
}

impl Plan {
    /// The stored cases, and [`FRESH_CASES`] generated from `seed`.
    pub fn new(scoring: Scoring, seed: u64) -> Self {
        let witness = |(number, case)| {
            Test::solved(format!("stored-{number}"), case).because(message!("why-stored"))
        };
        let mut stored = suite::builtin();
        stored.extend((1..).zip(witnesses()).map(witness));
        small_to_large(&mut stored);
        Self {
            scoring,
            stored,
            fresh: FreshCases { seed, made: (0..FRESH_CASES).map(|_| OnceLock::new()).collect() },
            focus: Focus::default(),
            budget: Budget::Cases(FRESH_CASES),
            keep_going: false,
            stated_time_limit: None,
        }
    }

    /// The seed of the generated cases.
    pub fn seed(&self) -> u64 {
        self.fresh.seed
    }

    /// The tests that are run as a judge runs them.
    pub fn tests(&self) -> Vec<Test> {
        match &self.scoring {
            Scoring::Usual => suite::builtin(),
            Scoring::Only(tests) => tests.clone(),
            Scoring::Off => Vec::new(),
        }
    }

    /// Generated case number `index`, from 0.
    pub fn generated(&self, index: u64) -> Test {
        let usual = || Mix::Steered.case(self.seed(), index);
        let case = self.focus.case(self.seed(), index).unwrap_or_else(|| {
            let made = usize::try_from(index).ok().and_then(|index| self.fresh.made.get(index));
            made.map_or_else(usual, |made| made.get_or_init(usual).clone())
        });
        Test::solved(format!("fresh-{}", index + 1), case).because(message!("why-fresh"))
    }

    /// Whether a student must not see `case`: it is one of the teacher's tests, and not of ours.
    pub fn is_secret(&self, case: &Case) -> bool {
        let is_among = |tests: &[Test]| tests.iter().any(|test| test.case() == case);
        matches!(&self.scoring, Scoring::Only(tests) if is_among(tests) && !is_among(&suite::builtin()))
    }
}

/// The order of a search. Long games come last: in one, a line with no cap is slow before it is wrong.
pub fn small_to_large(tests: &mut [Test]) {
    tests.sort_by_key(|test| {
        let case = test.case();
        (!is_easy_to_follow(case), case.board().size(), case.spells().len())
    });
}
