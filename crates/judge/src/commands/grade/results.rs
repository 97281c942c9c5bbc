//! What grading found, as data.

use std::ffi::OsStr;

use blizzard_check::Verdict;
use blizzard_check::grade::Grade;
use blizzard_messages::Message;
use blizzard_runner::Language;
use serde::{Serialize, Serializer};

use crate::program::Built;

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
    #[serde(serialize_with = "in_english")]
    pub(super) error: Option<anyhow::Error>,
    /// Out of 100.
    pub(super) score: Option<u8>,
    pub(super) language: Option<&'static str>,
    pub(super) time_limit_ms: Option<u128>,
    pub(super) memory_limit_kib: Option<u64>,
    pub(super) compiler_message: Option<Message>,
    #[serde(flatten)]
    pub(super) grade: Grade<'a>,
}

impl<'a> Graded<'a> {
    pub(super) fn new(name: &OsStr, built: Built, grade: Grade<'a>) -> Self {
        Self {
            path: name.display().to_string(),
            verdict: Some(grade.verdict()),
            error: None,
            score: Some(grade.score()),
            language: built.language.map(Language::name),
            time_limit_ms: Some(built.limits.cpu_time.as_millis()),
            memory_limit_kib: Some(built.limits.memory >> 10),
            compiler_message: built.program.err(),
            grade,
        }
    }

    pub(super) fn ungraded(name: &OsStr, error: anyhow::Error) -> Self {
        Self { path: name.display().to_string(), error: Some(error), ..Self::default() }
    }
}

pub(super) fn in_english<S: Serializer>(
    error: &Option<anyhow::Error>,
    to: S,
) -> Result<S::Ok, S::Error> {
    error.as_ref().map(|error| format!("{error:#}")).serialize(to)
}
