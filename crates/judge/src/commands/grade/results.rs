//! What grading found, as data.

use std::ffi::OsStr;

use blizzard_runner::Language;
use serde::Serialize;

use super::test_set::Test;
use crate::judging::{Attempt, Entry, Slip, Verdict};
use crate::report::{Report, Status};

#[derive(Serialize)]
pub(super) struct Grades<'a> {
    pub(super) programs: Vec<Graded<'a>>,
    pub(super) test_count: usize,
    #[serde(skip)]
    pub(super) verbose: bool,
}

#[derive(Default, Serialize)]
pub(super) struct Graded<'a> {
    pub(super) path: String,
    /// That of the first test that failed. `None` goes with an `error`.
    pub(super) verdict: Option<Verdict>,
    /// Why the program could not be graded, which is not its fault.
    pub(super) error: Option<String>,
    pub(super) language: Option<&'static str>,
    pub(super) time_limit_ms: Option<u128>,
    pub(super) memory_limit_kib: Option<u64>,
    pub(super) compiler_message: Option<String>,
    pub(super) slip: Option<Slip>,
    pub(super) tests: Vec<TestResult<'a>>,
}

#[derive(Serialize)]
pub(super) struct TestResult<'a> {
    #[serde(flatten)]
    pub(super) test: &'a Test,
    #[serde(flatten)]
    pub(super) attempt: Attempt,
}

impl Report for Grades<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.programs.iter().any(|p| p.verdict != Some(Verdict::Accepted)))
    }
}

impl<'a> Graded<'a> {
    pub(super) fn new(name: &OsStr, entry: &Entry, tests: Vec<TestResult<'a>>) -> Self {
        let attempts = || tests.iter().map(|result| &result.attempt);
        let verdict = match entry.program {
            Ok(_) => attempts().find(|a| a.failed()).map_or(Verdict::Accepted, |a| a.verdict),
            Err(_) => Verdict::CompileError,
        };
        Self {
            path: name.display().to_string(),
            verdict: Some(verdict),
            error: None,
            language: entry.submission.language().map(Language::name),
            time_limit_ms: Some(entry.limits.cpu_time.as_millis()),
            memory_limit_kib: Some(entry.limits.memory >> 10),
            compiler_message: entry.program.as_ref().err().cloned(),
            slip: Slip::find(entry.submission.source(), attempts()),
            tests,
        }
    }

    pub(super) fn ungraded(name: &OsStr, error: &anyhow::Error) -> Self {
        let (path, error) = (name.display().to_string(), Some(format!("{error:#}")));
        Self { path, error, ..Self::default() }
    }

    pub(super) fn first_failure(&self) -> Option<&TestResult<'a>> {
        self.tests.iter().find(|result| result.attempt.failed())
    }

    pub(super) fn passed(&self) -> usize {
        self.tests.iter().filter(|result| !result.attempt.failed()).count()
    }

    /// The longest time in ms and the most memory in KiB, if any test was run.
    pub(super) fn worst(&self) -> Option<(u64, u64)> {
        let most = |of: fn(&Attempt) -> u64| self.tests.iter().map(|r| of(&r.attempt)).max();
        most(|attempt| attempt.time_ms).zip(most(|attempt| attempt.memory_kib))
    }
}
