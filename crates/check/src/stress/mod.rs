//! Stress-testing: a program's smallest failing input, and the mistake behind it.
//!
//! [`run`] goes through these steps. Each has a module, which adds its methods to `Tester`.
//!
//! 1. `search` finds a failure. If a slip is in the way, `past_slips` searches again behind it.
//! 2. `examine` repeats the failure, has `shrink` cut it down, confirms it and diagnoses it.
//! 3. `locate` places the bug, and has `corroborate` hold the place against the other evidence.
//!
//! `notes` puts the result into words.

mod corroborate;
mod examine;
mod focus;
mod locate;
mod notes;
mod past_slips;
mod search;
mod shrink;
mod sparing;
mod tester;

use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::{Beside, Diagnosis, Finding};
use blizzard_messages::{Lang, Message};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::place::Symptom;
use crate::slip::Leniency;
use crate::wording;
use crate::{Attempt, Budget, Host, Slip, Subject, Trouble, Verdict};
use examine::Examined;
pub use focus::Focus;
pub use locate::Located;
use search::{Search, Trial};
pub use sparing::run_sparing;
use tester::{Pace, Tester};

/// What to try, and for how long.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The seed of the generated cases.
    pub seed: u64,
    /// How many of them follow the stored ones, which always run.
    pub budget: Budget,
    /// What they must be.
    pub focus: Focus,
    /// How long a failure is shrunk at most.
    pub shrink_time: Duration,
}

impl Plan {
    /// Ten seconds of searching, and thirty of shrinking.
    pub fn new(seed: u64) -> Self {
        let budget = Budget::Time(Duration::from_secs(10));
        Self { seed, budget, focus: Focus::default(), shrink_time: Duration::from_secs(30) }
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
    /// Where the program goes wrong.
    #[serde(flatten)]
    pub located: Located,
    /// Whether two runs on the counterexample differed.
    pub nondeterministic: bool,
    /// Failures that have nothing to do with marbles.
    #[serde(flatten, serialize_with = "first_and_all")]
    pub slips: Vec<Slip>,
    /// How many cases the program passed with its slips set aside, if it then failed none.
    pub passed_past_slips: Option<u64>,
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
    /// Whether the input is within the official limits, which only a [`Focus`] can leave.
    pub official: bool,
    /// What the program makes of it with its slips set aside, if a bug lies behind them.
    pub past_slips: Option<Attempt>,
    /// Whether the slips happen to give the right answer here. `attempt` is then the run without them.
    pub hidden_by_slips: bool,
    /// A run on the same input that came to something else.
    pub other_run: Option<Attempt>,
}

impl Counterexample {
    /// The run that shows the bug in the game, rather than a slip in front of it.
    pub fn telling_attempt(&self) -> &Attempt {
        self.past_slips.as_ref().unwrap_or(&self.attempt)
    }
}

/// Looks for an input that `subject` fails, and finds out what it can about the cause.
pub fn run(subject: &dyn Subject, plan: &Plan, host: &dyn Host) -> Result<Stress, Trouble> {
    if let Some(stress) = Tester::new(subject, host, Pace::Quick).investigate(plan)? {
        return Ok(stress);
    }
    // Quick runs have misled, so nothing that they showed is kept.
    let stress = Tester::new(subject, host, Pace::Exact).investigate(plan)?;
    Ok(stress.expect("an exact run needs no confirming"))
}

impl Tester<'_> {
    /// `None` if what it finds is not confirmed.
    fn investigate(&self, plan: &Plan) -> Result<Option<Stress>, Trouble> {
        let mut search = self.search(plan, |_| true)?;
        let so_far = Stress::after(&search, plan);
        let Some(failure) = search.failure.take() else {
            return Ok(Some(Stress { located: self.check_indices()?, ..so_far }));
        };
        match Leniency::find(self.subject, &failure.case, self.pace == Pace::Quick)? {
            Some(leniency) => self.past_slips(&leniency, failure, plan, so_far),
            None => self.find_cause(failure, plan, so_far),
        }
    }

    /// All that can be told from `failure`, if it is confirmed.
    fn find_cause(
        &self,
        failure: Trial,
        plan: &Plan,
        so_far: Stress,
    ) -> Result<Option<Stress>, Trouble> {
        let Some(found) = self.examine(failure, plan)? else { return Ok(None) };
        // Watching waits for a compiler, and diagnosing for runs.
        let (examined, observed) = rayon::join(|| self.diagnose(&found), || self.observe(&found));
        let Examined { mut diagnosis, trials } = examined?;
        let located = self.locate(&found, observed?, &trials, &mut diagnosis)?;
        let attempts: Vec<_> = trials.into_iter().map(|trial| trial.attempt).collect();
        let findings = diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings);
        Ok(Some(Stress {
            mistakes: findings.map(|found| found.mistake.name()).collect(),
            located,
            diagnosis,
            slips: Slip::find(self.subject.source(), &attempts).into_iter().collect(),
            ..so_far.failing(found)
        }))
    }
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

    fn after(search: &Search, plan: &Plan) -> Self {
        Self { runs: search.runs, generated: search.generated, ..Self::passed(plan.seed) }
    }

    fn failing(self, found: Counterexample) -> Self {
        let (verdict, nondeterministic) = (found.attempt.verdict, found.other_run.is_some());
        Self { verdict, nondeterministic, counterexample: Some(found), ..self }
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
            located: Located::default(),
            nondeterministic: false,
            slips: Vec::new(),
            passed_past_slips: None,
            compiler_message: None,
        }
    }

    /// The stable names of all that was recognised: mistakes, misreadings and slips.
    pub fn names(&self) -> Vec<String> {
        let misreadings = self.diagnosis.iter().flat_map(|found| &found.misread).map(|it| it.id);
        let slips = self.slips.iter().map(Slip::name);
        self.mistakes.iter().copied().chain(misreadings).chain(slips).map(str::to_owned).collect()
    }

    /// What each of the [`names`](Self::names) means, in a sentence.
    pub fn meanings(&self, lang: Lang) -> Vec<String> {
        let diagnosed = self.diagnosis.iter().flat_map(|found| {
            let mistakes = found.findings.iter().map(|it| wording::explanation(it.mistake, lang));
            mistakes.chain(found.misread.iter().map(|it| wording::misreading(it, lang)))
        });
        diagnosed.chain(self.slips.iter().map(|slip| slip.note(lang).headline)).collect()
    }

    /// The case on which the game goes wrong, unless only a slip shows or the program is unsteady.
    pub fn pictured_case(&self) -> Option<&Case> {
        let found = self.counterexample.as_ref()?;
        let is_behind_slip = !self.slips.is_empty() && found.past_slips.is_none();
        (!is_behind_slip && !self.nondeterministic).then_some(&found.case)
    }

    /// What to draw beside the right game: the program's own board, or else a model that does on the
    /// counterexample just what the program did.
    pub fn beside(&self) -> Beside {
        let model = || {
            let (found, diagnosis) = (self.counterexample.as_ref()?, self.diagnosis.as_ref()?);
            let (case, outcome) = (&found.case, found.telling_attempt().outcome()?);
            let mut named = diagnosis.findings.iter().map(|finding| finding.mistake);
            named.find(|mistake| mistake.run(case) == outcome).map(Beside::Mistake).or_else(|| {
                let fits = diagnosis.theory.run(case) == Some(outcome);
                fits.then(|| Beside::Model(diagnosis.theory.play(case.board())))
            })
        };
        // A model may crash in another phase than the program was seen to.
        let crash =
            self.located.place.as_ref().filter(|it| matches!(it.symptom, Symptom::Crash(_)));
        (self.located.own_board().map(Beside::Program))
            .or(crash.map(|_| Beside::Nothing))
            .or_else(model)
            .unwrap_or(Beside::Nothing)
    }

    /// The line of the source that most deserves a look.
    pub fn line(&self) -> Option<usize> {
        let Located { place, out_of_bounds, .. } = &self.located;
        let opening = self.slips.iter().find_map(|slip| match slip {
            Slip::ReadsLocalFile { opened_at } => Some(opened_at.as_ref()?.line),
            _ => None,
        });
        (place.as_ref().and_then(|place| place.code.line))
            .or(opening)
            .or_else(|| out_of_bounds.as_ref()?.code.line)
    }
}

fn first_and_all<S: Serializer>(slips: &[Slip], to: S) -> Result<S::Ok, S::Error> {
    json!({ "slip": slips.first(), "slips": slips }).serialize(to)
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
