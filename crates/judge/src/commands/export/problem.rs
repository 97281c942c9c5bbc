//! The one description of the problem, from which every format is made.

use uuid::Uuid;

use super::files::fingerprint;
use super::submissions::{self, Submission, Verdict};
use super::test_set::Test;

/// What a judge calls the problem when the setter gives it no usable name.
pub(super) const SHORT_NAME: &str = "blizzard";
pub(super) const SOURCE: &str = "Baekjoon Online Judge 21611";
pub(super) const SOURCE_URL: &str = "https://www.acmicpc.net/problem/21611";
pub(super) const AUTHORS: &str = "The Blizzard contributors";
pub(super) const TAGS: [&str; 2] = ["implementation", "simulation"];

/// The limits of the original problem.
pub(super) const TIME_LIMIT_SECONDS: u32 = 1;
pub(super) const MEMORY_LIMIT_MIB: u32 = 1024;

pub(super) struct Problem {
    /// The samples come first.
    pub(super) tests: Vec<Test>,
    pub(super) submissions: Vec<Submission>,
}

impl Problem {
    pub(super) fn new(tests: Vec<Test>) -> Self {
        Self { tests, submissions: submissions::all() }
    }

    pub(super) fn samples(&self) -> &[Test] {
        &self.tests[..self.tests.partition_point(|test| test.is_sample)]
    }

    pub(super) fn secret_tests(&self) -> &[Test] {
        &self.tests[self.samples().len()..]
    }

    pub(super) fn accepted(&self) -> impl Iterator<Item = &Submission> {
        self.submissions.iter().filter(|submission| submission.verdict == Verdict::Accepted)
    }

    /// Differs between test sets, without giving away the seed of a private one.
    pub(super) fn uuid(&self) -> Uuid {
        fingerprint(self.tests.iter().map(|test| &*test.input).collect::<String>())
    }
}
