//! What grading found, as data.

use std::ffi::OsStr;

use blizzard_check::grade::Grade;
use blizzard_check::{Limits, Verdict};
use blizzard_diagnose::place::Overrun;
use blizzard_diagnose::{Findings, Slip};
use blizzard_messages::Message;
use blizzard_runner::Language;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub(super) struct Grades {
    pub(super) programs: Vec<Graded>,
    pub(super) test_count: usize,
    pub(super) seed: u64,
    #[serde(skip)]
    pub(super) verbose: bool,
}

#[derive(Default)]
pub(super) struct Graded {
    pub(super) path: String,
    pub(super) language: Option<Language>,
    pub(super) limits: Limits,
    pub(super) findings: Findings,
    /// Why the program could not be graded, which is not its fault.
    pub(super) error: Option<anyhow::Error>,
}

impl Graded {
    pub(super) fn failed_with(name: &OsStr, error: anyhow::Error) -> Self {
        Self { path: name.display().to_string(), error: Some(error), ..Self::default() }
    }

    /// `None` goes with an error.
    pub(super) fn grade(&self) -> Option<&Grade> {
        self.error.is_none().then_some(&self.findings.grade)
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.grade().is_some_and(|grade| grade.verdict() == Verdict::Accepted)
    }
}

impl Serialize for Graded {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            path: &'a str,
            verdict: Option<Verdict>,
            #[serde(serialize_with = "in_english")]
            error: &'a Option<anyhow::Error>,
            score: Option<u8>,
            language: Option<&'static str>,
            time_limit_ms: Option<u128>,
            memory_limit_kib: Option<u64>,
            compiler_message: &'a Option<Message>,
            slip: Option<&'a Slip>,
            out_of_bounds: &'a Option<Overrun>,
            #[serde(flatten)]
            grade: &'a Grade,
        }
        let limits = self.grade().and(Some(self.limits));
        let json = Json {
            path: &self.path,
            verdict: self.grade().map(Grade::verdict),
            error: &self.error,
            score: self.grade().map(Grade::score),
            language: self.language.map(Language::name),
            time_limit_ms: limits.map(|limits| limits.cpu_time.as_millis()),
            memory_limit_kib: limits.map(|limits| limits.memory >> 10),
            compiler_message: &self.findings.compiler_message,
            slip: self.findings.slips.found.first(),
            out_of_bounds: &self.findings.out_of_bounds,
            grade: &self.findings.grade,
        };
        json.serialize(to)
    }
}

pub(super) fn in_english<S: Serializer>(
    error: &Option<anyhow::Error>,
    to: S,
) -> Result<S::Ok, S::Error> {
    error.as_ref().map(|error| format!("{error:#}")).serialize(to)
}
