//! The findings in the form that `judge stress --json` documents.

use blizzard_check::{Trial, Verdict};
use blizzard_messages::Message;
use serde::{Serialize, Serializer};

use super::Findings;
use crate::name::{Diagnosis, NamedMistake};
use crate::place::{Overrun, Place, Unplaced};
use crate::{Counterexample, Fix, Slip};

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            seed: u64,
            verdict: Verdict,
            runs: u64,
            generated: u64,
            counterexample: &'a Option<Counterexample>,
            mistakes: Vec<&'a str>,
            diagnosis: &'a Option<Diagnosis>,
            unplaced: Option<&'a Unplaced>,
            place: Option<Place>,
            out_of_bounds: &'a Option<Overrun>,
            fix: &'a Option<Fix>,
            nondeterministic: bool,
            slip: Option<&'a Slip>,
            slips: &'a [Slip],
            passed_past_slips: Option<u64>,
            compiler_message: &'a Option<Message>,
        }
        let place = self.best_place();
        let json = Json {
            seed: self.seed,
            verdict: self.verdict(),
            runs: self.grade.stored + self.grade.generated,
            generated: self.grade.generated,
            counterexample: &self.counterexample,
            mistakes: self.mistakes().iter().map(|named| named.mistake.name()).collect(),
            diagnosis: &self.diagnosis,
            unplaced: self
                .place
                .as_ref()
                .and_then(|it| it.as_ref().err())
                .filter(|_| place.is_none()),
            place,
            out_of_bounds: &self.out_of_bounds,
            fix: &self.fix,
            nondeterministic: self.counterexample.as_ref().is_some_and(|it| it.other_run.is_some()),
            slip: self.slips.found.first(),
            slips: &self.slips.found,
            passed_past_slips: self.slips.passed_behind(),
            compiler_message: &self.compiler_message,
        };
        json.serialize(to)
    }
}

impl Serialize for Counterexample {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            input: String,
            #[serde(flatten)]
            run: &'a Trial,
            minimal: bool,
            official: bool,
            past_slips: Option<&'a Trial>,
            hidden_by_slips: bool,
            other_run: &'a Option<Trial>,
        }
        let json = Json {
            input: self.trial.case.to_string(),
            run: self.as_judged(),
            minimal: self.minimal,
            official: self.trial.case.check_official().is_ok(),
            past_slips: self.with_slips.as_ref().and(Some(&self.trial)),
            hidden_by_slips: self.with_slips.as_ref().is_some_and(|trial| !trial.failed()),
            other_run: &self.other_run,
        };
        json.serialize(to)
    }
}

impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            findings: &'a [NamedMistake],
            misreadings: Vec<Message>,
            tried: usize,
            unexplained: usize,
        }
        let misreadings = self.misreadings.iter().map(|it| it.description()).collect();
        let (tried, unexplained) = (self.tried, self.unexplained);
        Json { findings: &self.mistakes, misreadings, tried, unexplained }.serialize(to)
    }
}

impl Serialize for NamedMistake {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            name: &'static str,
            explanation: Message,
            hint: Message,
            only_close: bool,
            predicted: usize,
            confirmed: usize,
            input: Option<String>,
        }
        let json = Json {
            name: self.mistake.name(),
            explanation: self.description(),
            hint: self.hint().unwrap_or_else(|| Message::verbatim("")),
            only_close: self.is_only_close(),
            predicted: self.predicted,
            confirmed: self.confirmed,
            input: self.own_example.as_ref().map(|trial| trial.case.to_string()),
        };
        json.serialize(to)
    }
}
