//! Java, which runs on the learner's computer: what java/Check.java holds, and what its result tells.
//!
//! The result is `blizzard:EDITION:OUTCOMES.`, with an outcome for each case and commas between them.
//! An outcome is empty for the right answer, and else the number printed, the verdict's first letter,
//! or `N` for a case that was not run.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use blizzard_check::grade::{self, Plan, Scoring};
use blizzard_check::{
    Budget, Ending, Limit, Limits, Log, Run, Trial, Trouble, Unattended, Verdict,
};
use blizzard_core::{Case, solve};
use blizzard_diagnose::name::Diagnosis;
use blizzard_diagnose::{Counterexample, Findings};
use blizzard_gen::suite::{self, Test};
use blizzard_gen::{Mistake, Mix, Outcome, is_easy_to_follow};
use blizzard_messages::{Lang, Message, Note, Tone, message};

use crate::Report;
use crate::report::score_notes;

/// As in Check.java.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// Nothing can be asked of the program afterwards, so each mistake shows in this many small cases.
const CASES_FOR_A_MISTAKE: usize = 8;
/// Among so many, those are sought.
const CANDIDATES: u64 = 3000;

/// What Check.java holds: records with a NUL between them, and a tab between their fields.
pub fn checker_data() -> String {
    let suite = suite::builtin();
    let cases = PLAN.stored.iter().map(|test| {
        let kind = if suite.contains(test) { "test" } else { "case" };
        format!("{kind}\t{}\t{}", test.answer(), test.case())
    });
    let words = Lang::ALL.into_iter().flat_map(|lang| {
        messages().map(move |(id, text)| format!("{}\t{id}\t{}", lang.code(), text.say(lang)))
    });
    let edition = format!("edition\t{}", edition());
    cases.chain(words).chain([edition]).collect::<Vec<_>>().join("\0")
}

/// Each by the name that Check.java knows it by, with the gaps of `String.format`.
fn messages() -> impl Iterator<Item = (&'static str, Message)> {
    let [a, b, c] = ["%1$s", "%2$s", "%3$s"];
    let own = [
        ("java-usage", message!("java-usage")),
        ("java-no-file", message!("java-no-file", file = a)),
        ("java-not-compiled", message!("java-not-compiled")),
        ("java-no-main", message!("java-no-main")),
        ("java-running", message!("java-running", count = a)),
        ("java-passed", message!("java-passed", tests = a, others = b)),
        ("java-failed", message!("java-failed", verdict = a, passed = b, tests = c)),
        ("java-answers", message!("java-answers", expected = a, got = b)),
        ("java-paste", message!("java-paste")),
    ];
    use Verdict::{MemoryLimit, OutputLimit, RunTimeError, TimeLimit, WrongAnswer};
    let verdicts = [WrongAnswer, RunTimeError, TimeLimit, MemoryLimit, OutputLimit];
    own.into_iter().chain(verdicts.map(|verdict| (verdict.code(), verdict.spelt_out())))
}

/// The tests and the small cases that Check.java holds, small to large, and no others.
static PLAN: LazyLock<Plan> = LazyLock::new(|| {
    let mut plan = Plan { budget: Budget::Cases(0), ..Plan::new(Scoring::Usual, 0) };
    let candidates: Vec<_> = (0..CANDIDATES).map(|index| Mix::Small.case(0, index)).collect();
    for mistake in Mistake::all() {
        // Every fault that loses points gives 0 sooner or later, so that tells little.
        let shows =
            |case: &&Case| mistake.run(case) != Outcome::Score(0) && mistake.is_caught_by(case);
        let held: Vec<_> = plan.stored.iter().map(|test| test.case().clone()).collect();
        let shown = held.iter().filter(|case| is_easy_to_follow(case)).filter(shows).count();
        let new = candidates.iter().filter(shows).filter(|case| !held.contains(case));
        for case in new.take(CASES_FOR_A_MISTAKE.saturating_sub(shown)) {
            plan.stored.push(Test::new("small", "", case.clone(), solve(case).score()));
        }
    }
    plan.stored.sort_by_key(|test| {
        let case = test.case();
        (!is_easy_to_follow(case), case.board().size(), case.spells().len())
    });
    plan
});

/// Tells the result of a Check.java that holds other cases.
fn edition() -> String {
    let mut hasher = DefaultHasher::new();
    PLAN.stored.iter().for_each(|test| hasher.write(test.case().to_string().as_bytes()));
    format!("{:04x}", hasher.finish() as u16)
}

/// The report on the result that stands somewhere in `pasted`.
pub(crate) fn report(pasted: &str) -> Result<Report, Trouble> {
    let trials = match trials(pasted) {
        Ok(trials) => trials,
        Err(why) => return Ok(Report::new(|lang| vec![Note::new(Tone::Bad, why.say(lang))], None)),
    };
    let mut findings = Findings::default();
    let is_whole = trials.len() == PLAN.stored.len();
    if is_whole {
        let runs: HashMap<_, _> = trials.iter().map(|it| (it.case.to_string(), &*it.run)).collect();
        findings.grade =
            grade::run(&Log::new(&|input: &str| runs[input].clone()), &PLAN, &Unattended)?;
    }
    if let Some(first) = trials.iter().find(|trial| trial.failed()) {
        let others =
            trials.iter().filter(|it| it.case != first.case && is_easy_to_follow(&it.case));
        let evidence = [first].into_iter().chain(others).cloned().collect();
        findings.diagnosis = first.outcome().map(|_| Diagnosis::of(evidence));
        findings.counterexample = Some(Counterexample::of(first.clone()));
    }
    let notes = |lang| {
        let score = is_whole.then(|| score_notes(&findings.grade, lang));
        findings.notes("Main.java", lang).into_iter().chain(score.into_iter().flatten()).collect()
    };
    Ok(Report::new(notes, findings.pictured_case().map(|case| (case, findings.wrong_game()))))
}

/// Those of the cases that were run.
fn trials(pasted: &str) -> Result<Vec<Trial>, Message> {
    // A terminal breaks a long line.
    let text: String = pasted.split_whitespace().collect();
    let (_, result) = text.rsplit_once("blizzard:").ok_or(message!("java-no-result"))?;
    let cut = || message!("java-cut-result");
    let (its_edition, rest) = result.split_once(':').ok_or_else(cut)?;
    if its_edition != edition() {
        return Err(message!("java-old-result"));
    }
    let outcomes: Vec<_> = rest.split_once('.').ok_or_else(cut)?.0.split(',').collect();
    if outcomes.len() != PLAN.stored.len() {
        return Err(cut());
    }
    let trial = |(test, outcome): (&Test, &str)| {
        let ended = |ending| Run { ending, ..Run::printing("") };
        let run = match outcome {
            "" => Run::printing(test.answer()),
            "W" => Run::printing("…"),
            "R" => ended(Ending::Exited(1)),
            "T" => ended(Ending::Exceeded(Limit::ClockTime)),
            "M" => ended(Ending::Exceeded(Limit::Memory)),
            "O" => ended(Ending::Exceeded(Limit::Output)),
            number => Run::printing(number.parse::<i64>().map(|_| number).map_err(|_| cut())?),
        };
        let limits = Limits { cpu_time: TIME_LIMIT, ..Limits::default() };
        Ok(Trial::new(test.case(), Arc::new(Run { limits, ..run })))
    };
    PLAN.stored.iter().zip(outcomes).filter(|&(_, outcome)| outcome != "N").map(trial).collect()
}
