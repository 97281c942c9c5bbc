//! The stages, in their order.

use std::time::Duration;

use blizzard_check::grade::{self, Plan};
use blizzard_check::{Host, Log, Trouble};
use blizzard_messages::message;

use crate::mend::Mending;
use crate::{Findings, mend, name, place, shrink, slip};

/// A program on its way to a report.
pub struct Pipeline<'a> {
    /// How long a failure is shrunk at most.
    pub shrink_time: Duration,
    /// How long a fix is sought at most. Proving one that is found takes a few seconds more.
    pub mend_time: Duration,
    log: Log<'a>,
    plan: &'a Plan,
    host: &'a dyn Host,
    done: Stage,
    findings: Findings,
}

/// A step of the [`Pipeline`]. One that has nothing to work on does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The tests, the search for a failure, and the score.
    Grade,
    /// Failures that have nothing to do with marbles, and the search behind them.
    Slips,
    /// A small failing input.
    Shrink,
    /// The known mistakes that the answers fit.
    Name,
    /// Where the program is seen to go wrong, or to reach outside an array.
    Place,
    /// A small change to the source that makes it pass.
    Mend,
}

impl Stage {
    /// In their order.
    pub const ALL: [Self; 6] =
        [Self::Grade, Self::Slips, Self::Shrink, Self::Name, Self::Place, Self::Mend];
}

impl<'a> Pipeline<'a> {
    /// Grades the program of `log`, which may already hold some of its runs.
    pub fn start(log: Log<'a>, plan: &'a Plan, host: &'a dyn Host) -> Result<Self, Trouble> {
        let findings = Findings {
            seed: plan.seed(),
            source: log.subject().source().map(|source| source.text.to_owned()),
            grade: grade::run(&log, plan, host)?,
            ..Findings::default()
        };
        let [shrink_time, mend_time] = [30, 60].map(Duration::from_secs);
        Ok(Self { shrink_time, mend_time, log, plan, host, done: Stage::Grade, findings })
    }

    /// Goes on to the end of `last`. After trouble, the earlier stages' findings still stand.
    pub fn run_to(&mut self, last: Stage) -> Result<&Findings, Trouble> {
        for stage in Stage::ALL {
            if self.done < stage && stage <= last {
                self.run(stage)?;
                self.done = stage;
            }
        }
        Ok(&self.findings)
    }

    /// What has been found so far.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Stops here.
    pub fn into_findings(self) -> Findings {
        self.findings
    }

    fn run(&mut self, stage: Stage) -> Result<(), Trouble> {
        let (log, Self { plan, host, findings: found, .. }) = (&self.log_past_slips(), &*self);
        let (plan, host) = (*plan, *host);
        match (stage, found.grade.any_failure(), found.bug()) {
            (Stage::Slips, Some(failure), _) => {
                self.findings.slips = slip::find(log, failure, plan, host)?;
            }
            (Stage::Shrink, Some(failure), _) => {
                let failure = found.slips.failure_behind().unwrap_or(failure);
                self.findings.counterexample =
                    shrink::counterexample(log, failure, plan, self.shrink_time, host)?;
            }
            (Stage::Name, _, Some(bug)) => {
                self.findings.diagnosis = name::diagnose(log, bug, plan, host)?;
            }
            (Stage::Place, None, _) => {
                host.announce(message!("place-sanitizing"));
                self.findings.out_of_bounds = place::overrun(log);
            }
            (Stage::Place, _, Some(bug)) => {
                let (place, overrun) = place::locate(log, bug, host);
                (self.findings.place, self.findings.out_of_bounds) = (Some(place), overrun);
            }
            (Stage::Mend, ..) => match mend::mend(log, found, plan, self.mend_time, host)? {
                Mending::Found(fix) => self.findings.fix = Some(fix),
                Mending::NothingHelps => self.findings.no_edit_helps = true,
                Mending::NotTried => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// The log on the terms on which the bug shows.
    fn log_past_slips(&self) -> Log<'a> {
        let Findings { slips, counterexample, .. } = &self.findings;
        let log = match slips.failure_behind() {
            Some(_) => self.log.with(slips.workaround.clone()),
            None => self.log.clone(),
        };
        let is_misled = counterexample.as_ref().is_some_and(|it| it.quick_runs_mislead);
        if is_misled { log.without_quick_runs() } else { log }
    }
}
