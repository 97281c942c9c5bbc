//! Asking where the program goes wrong on its counterexample.

use std::time::Duration;

use blizzard_core::Case;
use blizzard_gen::{Diagnosis, OwnBoard, Stage};
use blizzard_messages::{Lang, Note, message};
use serde::Serialize;

use super::corroborate::{belies, is_same_bug};
use super::search::{self, Trial};
use super::{Counterexample, Tester, tester};
use crate::host::within;
use crate::place::{Overrun, Phase, Place, Symptom, Unplaced};
use crate::{Attempt, Instrument, Instrumented, Request, Trouble, Verdict, sweep};

/// How long a program that passes is tried with the sanitizers.
const SANITIZING_TIME: Duration = Duration::from_secs(3);

/// What looking inside the program showed.
#[derive(Debug, Default, Serialize)]
pub struct Located {
    /// Where it first goes wrong on the counterexample.
    pub place: Option<Place>,
    /// Why there is no place, if one was looked for.
    pub unplaced: Option<Unplaced>,
    /// An index outside its array that does not crash the program.
    pub out_of_bounds: Option<Overrun>,
    #[serde(skip)]
    source: Option<String>,
}

/// A run under each instrument.
pub(super) struct Observed {
    watched: Option<Instrumented>,
    /// The sanitizers'.
    report: String,
}

impl Located {
    /// The program's first wrong board.
    pub(super) fn own_board(&self) -> Option<OwnBoard> {
        let place = self.place.as_ref()?;
        let Symptom::Board { cells: Some(cells), .. } = &place.symptom else { return None };
        let after = match place.phase {
            Some(Phase::Read) => Stage::Read,
            Some(Phase::Ice) => Stage::Ice,
            Some(Phase::Explode) => Stage::Explode,
            _ => Stage::Regroup,
        };
        Some(OwnBoard { spell: place.spell.unwrap_or(1), after, line: cells.clone() })
    }

    /// What to tell the author, who `has_name` for the mistake or not.
    pub(super) fn notes(&self, has_name: bool, lang: Lang) -> Vec<Note> {
        let source = self.source.as_deref();
        let has_counterexample = self.place.is_some() || self.unplaced.is_some();
        let unplaced = self.unplaced.filter(|&why| !has_name || why == Unplaced::AnotherBug);
        let notes = [
            self.place.as_ref().map(|place| place.note(source, lang)),
            unplaced.map(|why| why.note(lang)),
            self.out_of_bounds.as_ref().map(|found| found.note(source, has_counterexample, lang)),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl Tester<'_> {
    /// Runs the program on `found` under each instrument that it has.
    pub(super) fn observe(&self, found: &Counterexample) -> Result<Observed, Trouble> {
        let Counterexample { case, attempt, other_run, .. } = found;
        let input = &case.to_string();
        // Only a watcher stops a program that hangs by itself.
        let patience = (attempt.verdict == Verdict::TimeLimit).then(|| tester::patience(case));
        let sanitizing = Request { input, patience, ..Request::default() };
        let (watched, sanitized) = rayon::join(
            || if other_run.is_none() { self.watch(case) } else { Ok(None) },
            || self.subject.run_instrumented(Instrument::Sanitizers, sanitizing),
        );
        let report = sanitized?.map(|sanitized| sanitized.run.stderr).unwrap_or_default();
        Ok(Observed { watched: watched?, report })
    }

    /// Where the program goes wrong on `found`, if its other `trials` bear that out and it is the bug
    /// which `diagnosis` names. A doubtful name gives way to a board that belies it.
    pub(super) fn locate(
        &self,
        found: &Counterexample,
        Observed { watched, report }: Observed,
        trials: &[Trial],
        diagnosis: &mut Option<Diagnosis>,
    ) -> Result<Located, Trouble> {
        self.announce(message!("place-watching"));
        let Counterexample { case, attempt, .. } = found;
        let place = match found.other_run {
            None => self.place(case, attempt, watched, &report)?,
            Some(_) => Err(Unplaced::AnsweredDifferently),
        };
        let mut place = self.corroborate(place, case, trials)?;
        if let (Ok(seen), Some(diagnosis)) = (&place, diagnosis) {
            if belies(seen, diagnosis, found) {
                diagnosis.withdraw();
            } else if !is_same_bug(seen, &diagnosis.theory, found) {
                place = Err(Unplaced::AnotherBug);
            }
        }
        let name = self.subject.file_name().unwrap_or_default();
        let is_the_crash = attempt.verdict == Verdict::RunTimeError && place.is_ok();
        Ok(Located {
            unplaced: place.as_ref().err().copied(),
            place: place.ok(),
            out_of_bounds: Overrun::find(&report, name, &case.to_string())
                .filter(|_| !is_the_crash),
            source: self.subject.source().map(str::to_owned),
        })
    }

    /// For a program that passed: the first stored case on which it reaches outside an array.
    pub(super) fn check_indices(&self) -> Result<Located, Trouble> {
        self.announce(message!("place-sanitizing"));
        let check = |case: &Case| {
            let (input, name) = (case.to_string(), self.subject.file_name().unwrap_or_default());
            let request = Request { input: &input, ..Request::default() };
            let sanitized = self.subject.run_instrumented(Instrument::Sanitizers, request)?;
            Ok(sanitized.map(|sanitized| Overrun::find(&sanitized.run.stderr, name, &input)))
        };
        // The first run waits for the build, so it is not timed.
        let cases = search::stored_cases();
        let Some(first) = check(&cases[0])? else { return Ok(Located::default()) };
        let later = sweep::map_while(&cases[1..], within(self.host, SANITIZING_TIME), check)?;
        Ok(Located {
            out_of_bounds: first.or(later.into_iter().flatten().flatten().next()),
            source: self.subject.source().map(str::to_owned),
            ..Located::default()
        })
    }

    fn place(
        &self,
        case: &Case,
        attempt: &Attempt,
        watched: Option<Instrumented>,
        sanitizers: &str,
    ) -> Result<Result<Place, Unplaced>, Trouble> {
        let trace =
            watched.as_ref().ok_or(Unplaced::NoWatcher).and_then(|Instrumented { run, trace }| {
                // A run that was cut short has no answer to compare.
                let is_alike = attempt.verdict == Verdict::TimeLimit && trace.ends_with("!\n")
                    || Attempt::new(run, attempt.expected).is_like(attempt);
                let why = if trace.ends_with("!\n") {
                    Unplaced::TooLong
                } else {
                    Unplaced::AnsweredDifferently
                };
                match (is_alike, trace.is_empty()) {
                    (true, false) => Ok(trace.as_str()),
                    (true, true) => Err(Unplaced::NoWatcher),
                    (false, _) => Err(why),
                }
            });
        let during = |place: Place| trace.map_or(place.clone(), |trace| place.during(case, trace));
        let plain = || self.subject.run(Request { input: &case.to_string(), ..Request::default() });
        let crash = |report: &str| Place::of_crash(report, self.subject.file_name()?).map(during);
        let by_boards = || trace.and_then(|trace| Place::of_answer(case, trace));
        Ok(match attempt.verdict {
            Verdict::WrongAnswer => match by_boards() {
                Ok(place) => Ok(place),
                Err(why) => {
                    let run = plain()?;
                    Place::of_printed(case, &format!("{}\n{}", run.stdout, run.stderr)).ok_or(why)
                }
            },
            Verdict::RunTimeError => match crash(sanitizers) {
                Some(place) => Ok(place),
                None => crash(&plain()?.stderr).ok_or(trace.err().unwrap_or(Unplaced::Unclear)),
            },
            // A loop that never ends may run out of memory or of room to print before it runs out of time.
            _ => {
                let cut = watched.as_ref().map(|watched| &*watched.trace).unwrap_or_default();
                let stuck = Place::of_hang(case, cut).map(|place| place.during(case, cut));
                let wrong = Place::of_answer(case, cut).ok().filter(|place| place.spell.is_some());
                stuck.or(wrong).ok_or(trace.err().unwrap_or(Unplaced::TooLong))
            }
        })
    }

    pub(super) fn watch(&self, case: &Case) -> Result<Option<Instrumented>, Trouble> {
        let request = Request { input: &case.to_string(), ..Request::default() };
        self.subject.run_instrumented(Instrument::Watcher, request)
    }
}
