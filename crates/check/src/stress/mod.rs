//! Stress-testing: a program's smallest failing input, and the mistake behind it.
//!
//! [`run`] goes through the steps in this order, a module for each: `search` finds a failure,
//! `examine` repeats it, has `shrink` cut it down, and diagnoses it; `notes` puts it into words.

mod examine;
mod notes;
mod search;
mod shrink;
mod tester;

use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, Finding, Mistake};
use blizzard_messages::Message;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::{Attempt, Budget, Host, Slip, Subject, Trouble, Verdict};
use tester::Tester;

/// What to try, and for how long.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The seed of the generated cases.
    pub seed: u64,
    /// How many of them follow the stored ones, which always run.
    pub budget: Budget,
    /// How long a failure is shrunk at most.
    pub shrink_time: Duration,
}

impl Plan {
    /// Ten seconds of searching, and thirty of shrinking.
    pub const fn new(seed: u64) -> Self {
        let budget = Budget::Time(Duration::from_secs(10));
        Self { seed, budget, shrink_time: Duration::from_secs(30) }
    }
}

/// What a stress test found.
#[derive(Debug, Serialize)]
pub struct Stress {
    /// The seed of the generated cases.
    pub seed: u64,
    /// The verdict on the counterexample, or AC if there is none.
    pub verdict: Verdict,
    /// The cases of the search. Runs for shrinking and diagnosing are not counted.
    pub runs: u64,
    /// How many of those were not stored ones.
    pub generated: u64,
    /// The smallest failing input found.
    pub counterexample: Option<Counterexample>,
    /// The names in the diagnosis.
    pub mistakes: Vec<&'static str>,
    /// Which known faults the program's answers fit.
    #[serde(serialize_with = "evidence")]
    pub diagnosis: Option<Diagnosis>,
    /// Whether two runs on the counterexample differed.
    pub nondeterministic: bool,
    /// A failure that has nothing to do with marbles.
    pub slip: Option<Slip>,
    /// Why the program does not compile.
    pub compiler_message: Option<Message>,
}

/// An input that the program fails.
#[derive(Debug, Serialize)]
pub struct Counterexample {
    /// The input.
    #[serde(rename = "input", serialize_with = "as_text")]
    pub case: Case,
    /// What the program made of it.
    #[serde(flatten)]
    pub attempt: Attempt,
    /// Whether shrinking ran to its end.
    pub minimal: bool,
    /// A run on the same input that came to something else.
    pub other_run: Option<Attempt>,
}

/// Looks for an input that `subject` fails, and finds out what it can about the cause.
pub fn run(subject: &dyn Subject, plan: &Plan, host: &dyn Host) -> Result<Stress, Trouble> {
    let tester = Tester::new(subject, host);
    let search = tester.search(plan)?;
    let mut stress =
        Stress { runs: search.runs, generated: search.generated, ..Stress::passed(plan.seed) };
    if let Some(failure) = search.failure {
        tester.examine(failure, plan, &mut stress)?;
    }
    Ok(stress)
}

impl Stress {
    /// The result for a program that its compiler refused with `message`.
    pub fn not_compiled(seed: u64, message: Message) -> Self {
        Self {
            verdict: Verdict::CompileError,
            compiler_message: Some(message),
            ..Self::passed(seed)
        }
    }

    fn passed(seed: u64) -> Self {
        Self {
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

    /// The case to draw, unless a picture of the right game would not help.
    pub fn pictured_case(&self) -> Option<&Case> {
        let found = self.counterexample.as_ref()?;
        (self.slip.is_none() && !self.nondeterministic).then_some(&found.case)
    }

    /// The named mistake that does on the counterexample just what the program did.
    pub fn pictured_mistake(&self) -> Option<&'static Mistake> {
        let found = self.counterexample.as_ref()?;
        let mut mistakes = self.diagnosis.as_ref()?.findings.iter().map(|found| found.mistake);
        mistakes.find(|mistake| Some(mistake.run(&found.case)) == found.attempt.outcome())
    }
}

fn as_text<S: Serializer>(case: &Case, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(case)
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
