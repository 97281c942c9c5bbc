//! What Check.java prints for the site, and the report on it.
//!
//! The result is `blizzard:EDITION:OUTCOMES.`, with an outcome for each case and commas between them.
//! An outcome is empty for the right answer, and else the number printed, the verdict's first letter,
//! or `N` for a case that was not run.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use blizzard_check::{Ending, Limit, Limits, Log, Run, Trial, Trouble, Unattended, grade};
use blizzard_diagnose::name::Diagnosis;
use blizzard_diagnose::{Counterexample, Findings};
use blizzard_gen::is_easy_to_follow;
use blizzard_gen::suite::Test;
use blizzard_messages::{Message, Note, Tone, message};

use super::{PLAN, edition};
use crate::Report;
use crate::report::score_notes;

/// As in Check.java.
const TIME_LIMIT: Duration = Duration::from_secs(10);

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
