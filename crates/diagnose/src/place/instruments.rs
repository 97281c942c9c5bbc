//! Running the program under whichever instrument can show where it fails.

use std::time::Duration;

use blizzard_check::sweep::map_while;
use blizzard_check::{Host, Instrument, Log, RunOptions, Source, Trial, Verdict};
use blizzard_core::Case;
use blizzard_gen::suite;
use blizzard_messages::message;
use rayon::prelude::*;

use super::{Overrun, PLAIN_GAMES, Place, Symptom, Unplaced, printed, traceback};
use crate::Counterexample;

/// Enough for some hundreds of a profiler's samples, and for a sanitizer to write out its report.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Where the program goes wrong on `bug`, and any index outside its array that does not crash it.
pub(crate) fn locate(
    log: &Log<'_>,
    bug: &Counterexample,
    host: &dyn Host,
) -> (Result<Place, Unplaced>, Option<Overrun>) {
    host.announce(message!("place-watching"));
    let (trial, source) = (&bug.trial, log.subject().source());
    let (seen, sanitized) = rayon::join(
        || match trial.verdict {
            _ if bug.is_slow() => slow_code(log, &trial.case),
            Verdict::WrongAnswer => wrong_board(log, trial),
            Verdict::RunTimeError => crash(source, trial),
            // A loop that never ends may run out of memory or of room to print before it runs out of time.
            _ => endless_loop(log, &trial.case),
        },
        || under(log, Instrument::Sanitizers, &trial.case).ok().filter(|_| !bug.is_slow()),
    );
    let (place, bad_index) = match sanitized {
        Some(it) if trial.verdict == Verdict::RunTimeError => (crash(source, &it).or(seen), None),
        Some(it) => (
            seen,
            source
                .and_then(|source| Overrun::of(source, &it))
                .or_else(|| (it.verdict == Verdict::WrongAnswer).then(|| overrun(log))?),
        ),
        None => (seen, None),
    };
    let is_real = |place: &Place| source.is_none_or(|source| place.code.is_in(source.text));
    (place.and_then(|place| Some(place).filter(is_real).ok_or(Unplaced::Unclear)), bad_index)
}

/// The first built-in test on which the program reaches outside an array.
pub(crate) fn overrun(log: &Log<'_>) -> Option<Overrun> {
    let source = log.subject().source().filter(|_| log.subject().offers(Instrument::Sanitizers))?;
    suite::builtin().par_iter().find_map_first(|test| {
        Overrun::of(source, &under(log, Instrument::Sanitizers, test.case()).ok()?)
    })
}

fn under(log: &Log<'_>, instrument: Instrument, case: &Case) -> Result<Trial, Unplaced> {
    if !log.subject().offers(instrument) {
        return Err(Unplaced::NoWatcher);
    }
    // A watcher ends a run by counting its steps.
    let patience = (instrument != Instrument::Watcher).then_some(PATIENCE);
    let options = RunOptions { instrument: Some(instrument), patience, ..RunOptions::default() };
    log.unlogged(case, options).map_err(|trouble| Unplaced::WatcherFailed(trouble.0))
}

fn wrong_board(log: &Log<'_>, trial: &Trial) -> Result<Place, Unplaced> {
    let watch = |case| under(log, Instrument::Watcher, case);
    let watched = watch(&trial.case).and_then(|watched| {
        let trace = &watched.run.trace;
        match (watched.run.cause(), trace.is_empty()) {
            (Some(cause), true) => {
                return Err(Unplaced::WatcherFailed(message!("place-watched-run", cause = cause)));
            }
            _ if !watched.is_like(trial) && !trace.ends_with("!\n") => {
                return Err(Unplaced::AnsweredDifferently);
            }
            _ => {}
        }
        let plain =
            map_while(&*PLAIN_GAMES, || true, |case| Ok(watch(case).ok())).unwrap_or_default();
        let plain: Vec<_> =
            plain.iter().map(|it| it.as_ref().map_or("", |it| &it.run.trace)).collect();
        Place::of_answer(&trial.case, trace, &plain)
    });
    let output = || format!("{}\n{}", trial.run.printed(), trial.run.stderr);
    watched.or_else(|why| printed::place(&trial.case, &output()).ok_or(why))
}

fn crash(source: Option<Source<'_>>, trial: &Trial) -> Result<Place, Unplaced> {
    let (source, report) = (source.ok_or(Unplaced::NoWatcher)?, &trial.run.stderr);
    let code = traceback::innermost(report, source.name).ok_or(Unplaced::Unclear)?;
    Ok(Place::in_code(code, Symptom::Crash(traceback::finding(report).map(str::to_owned))))
}

fn endless_loop(log: &Log<'_>, case: &Case) -> Result<Place, Unplaced> {
    match under(log, Instrument::Watcher, case) {
        Ok(watched) => Place::of_hang(case, &watched.run.trace).ok_or(Unplaced::Unclear),
        Err(_) => slow_code(log, case).map(|place| Place { symptom: Symptom::Hang, ..place }),
    }
}

fn slow_code(log: &Log<'_>, case: &Case) -> Result<Place, Unplaced> {
    let run = under(log, Instrument::Profiler, case)
        .or_else(|_| under(log, Instrument::Watcher, case))?
        .run;
    Place::of_time(&run.trace).ok_or(Unplaced::Unclear)
}

impl Overrun {
    /// The one in a run under the sanitizers, if that is what they found.
    fn of(source: Source<'_>, trial: &Trial) -> Option<Self> {
        let Place { code, symptom: Symptom::Crash(finding), .. } =
            crash(Some(source), trial).ok()?
        else {
            return None;
        };
        let is_real = traceback::is_out_of_bounds(&trial.run.stderr) && code.is_in(source.text);
        is_real.then(|| Self { code, finding, case: trial.case.clone() })
    }
}
