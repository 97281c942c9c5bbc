//! What a stress test found, as data.

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, Finding, Mistake};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::subject::outcome;
use crate::judging::{Attempt, Slip, Verdict};
use crate::report::{Report, Status};

#[derive(Serialize)]
pub(super) struct Stress {
    pub(super) path: String,
    pub(super) seed: u64,
    pub(super) verdict: Verdict,
    /// The cases of the search. Runs for shrinking and diagnosing are not counted.
    pub(super) runs: u64,
    /// How many of those were not stored ones.
    pub(super) generated: u64,
    pub(super) counterexample: Option<Counterexample>,
    pub(super) mistakes: Vec<&'static str>,
    #[serde(serialize_with = "evidence")]
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) nondeterministic: bool,
    pub(super) slip: Option<Slip>,
    pub(super) compiler_message: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Counterexample {
    #[serde(skip)]
    pub(super) case: Case,
    pub(super) input: String,
    #[serde(flatten)]
    pub(super) attempt: Attempt,
    /// Whether shrinking ran to its end.
    pub(super) minimal: bool,
    /// A run on the same input that came to something else.
    pub(super) other_run: Option<Attempt>,
}

impl Report for Stress {
    fn status(&self) -> Status {
        Status::finding_if(self.verdict != Verdict::Accepted)
    }
}

impl Stress {
    pub(super) fn new(path: String, seed: u64) -> Self {
        Self {
            path,
            seed,
            verdict: Verdict::Accepted,
            runs: 0,
            generated: 0,
            counterexample: None,
            mistakes: Vec::new(),
            diagnosis: None,
            nondeterministic: false,
            slip: None,
            compiler_message: None,
        }
    }

    pub(super) fn set_diagnosis(&mut self, diagnosis: Diagnosis) {
        self.mistakes = diagnosis.findings.iter().map(|found| found.mistake.name()).collect();
        self.diagnosis = Some(diagnosis);
    }

    /// The named mistake that does on the counterexample just what the program did.
    pub(super) fn pictured_mistake(&self) -> Option<&'static Mistake> {
        let found = self.counterexample.as_ref()?;
        let mut mistakes = self.diagnosis.as_ref()?.findings.iter().map(|found| found.mistake);
        mistakes.find(|mistake| Some(mistake.run(&found.case)) == outcome(&found.attempt))
    }
}

fn evidence<S: Serializer>(diagnosis: &Option<Diagnosis>, to: S) -> Result<S::Ok, S::Error> {
    let finding = |found: &Finding| {
        json!({
            "name": found.mistake.name(),
            "explanation": found.mistake.explanation(),
            "hint": found.mistake.hint(),
            "only_close": found.is_only_close,
            "predicted": found.predicted,
            "confirmed": found.confirmed,
        })
    };
    let whole = |diagnosis: &Diagnosis| {
        let findings: Vec<_> = diagnosis.findings.iter().map(finding).collect();
        json!({
            "findings": findings,
            "misreadings": diagnosis.misreadings,
            "tried": diagnosis.tried,
            "unexplained": diagnosis.unexplained,
        })
    };
    diagnosis.as_ref().map(whole).serialize(to)
}
