//! Asking where the program goes wrong on its counterexample.

use blizzard_check::grade::Plan;
use blizzard_check::sweep::map_while;
use blizzard_check::{Host, Instrument, Log, RunOptions, Trial, Trouble, Verdict, patience};
use blizzard_core::Case;
use blizzard_messages::message;

use super::{Overrun, Place, Unplaced};
use crate::Counterexample;

fn under(log: &Log<'_>, instrument: Instrument, case: &Case) -> Option<Trial> {
    let patience = (instrument == Instrument::Sanitizers).then(|| patience(case));
    let options = RunOptions { instrument: Some(instrument), patience, ..RunOptions::default() };
    log.subject().offers(instrument).then(|| log.unlogged(case, options).ok())?
}

pub(crate) fn overrun(log: &Log<'_>, plan: &Plan, host: &dyn Host) -> Option<Overrun> {
    host.announce(message!("place-sanitizing"));
    let name = log.subject().source()?.name;
    let check = |test: &blizzard_gen::suite::Test| {
        let trial = under(log, Instrument::Sanitizers, test.case());
        Ok(trial.and_then(|it| Overrun::find(&it.run.stderr, name, &it.case.to_string())))
    };
    map_while(&plan.stored, || true, check).ok()?.into_iter().flatten().next()
}

pub(crate) fn locate(
    log: &Log<'_>,
    bug: &Counterexample,
    _: &Plan,
    host: &dyn Host,
) -> Result<(Result<Place, Unplaced>, Option<Overrun>), Trouble> {
    host.announce(message!("place-watching"));
    let Trial { case, run, verdict, .. } = &bug.trial;
    let name = log.subject().source().map_or("", |source| source.name);
    let report = under(log, Instrument::Sanitizers, case).map(|it| it.run.stderr.clone());
    let report = report.unwrap_or_default();
    let watched = under(log, Instrument::Watcher, case).ok_or(Unplaced::NoWatcher);
    let place = match verdict {
        Verdict::WrongAnswer => watched
            .and_then(|it| match it.is_like(&bug.trial) {
                true => Place::of_answer(case, &it.run.trace),
                false => Err(Unplaced::AnsweredDifferently),
            })
            .or_else(|why| Place::of_printed(case, &run.stderr).ok_or(why)),
        Verdict::RunTimeError => Place::of_crash(&report, name)
            .or(Place::of_crash(&run.stderr, name))
            .ok_or(Unplaced::Unclear),
        _ => watched.and_then(|it| Place::of_hang(case, &it.run.trace).ok_or(Unplaced::TooLong)),
    };
    let overrun = Overrun::find(&report, name, &case.to_string());
    Ok((place, overrun.filter(|_| *verdict != Verdict::RunTimeError)))
}
