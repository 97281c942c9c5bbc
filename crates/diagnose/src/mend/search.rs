//! Looking among the edits for one that is complete, or else for the one that helps the most.

use std::cmp::Reverse;
use std::time::Duration;

use blizzard_check::grade::{self, FRESH_CASES, Focus, Plan, Scoring};
use blizzard_check::sweep::{Sweep, map_while};
use blizzard_check::{Budget, Host, Log, Progress, Subject, Trouble, Unattended, Workaround};
use blizzard_core::Case;
use blizzard_messages::message;

use super::batch::Batch;
use super::edit::{Edit, Kind};
use super::pool::Pool;
use super::syntax::Tree;
use crate::{Findings, place};

/// The first batch is small, since the fix is usually in it. No more edits are tried for one bug.
const BATCH_SIZES: [usize; 5] = [250, 500, 750, 750, 750];
/// How many edits that need a build of their own are tried.
const MAX_ALONE: usize = 6;
/// The edits that mend the first failure are ranked on so many others, and the best tried on all.
const SAMPLE: usize = 12;
const FINALISTS: usize = 24;
/// One bug can hide another, so an edit that is right may still fail this many cases that passed.
const MAX_BROKEN: usize = 3;

pub(super) struct Search<'a> {
    subject: &'a dyn Subject,
    /// All that `grade` would run.
    plan: Plan,
    pool: Pool,
    /// The cases of the pool that the author's own program fails.
    failed_at_first: Option<Vec<usize>>,
    may_overrun: bool,
    host: &'a dyn Host,
    started: Duration,
    time: Duration,
}

pub(super) enum Found {
    /// This source passes everything.
    Complete(String),
    Partial {
        source: String,
        /// Whether it mends the counterexample and most other failures, and breaks nothing. An edit
        /// that only switches off the faulty code mends a few too.
        is_worth_showing: bool,
    },
}

impl<'a> Search<'a> {
    pub(super) fn new(
        subject: &'a dyn Subject,
        example: &Case,
        findings: &Findings,
        plan: &Plan,
        time: Duration,
        host: &'a dyn Host,
    ) -> Self {
        let scoring =
            if let Scoring::Off = plan.scoring { Scoring::Usual } else { plan.scoring.clone() };
        let budget = Budget::Cases(FRESH_CASES.max(findings.grade.generated));
        let plan = Plan { scoring, budget, focus: Focus::default(), ..plan.clone() };
        let pool = Pool::new(example, &plan, findings.slips.workaround.clone());
        let may_overrun = findings.out_of_bounds.is_some();
        Self {
            subject,
            plan,
            pool,
            failed_at_first: None,
            may_overrun,
            host,
            started: host.now(),
            time,
        }
    }

    /// Whether any slip is still worked around.
    pub(super) fn has_slips(&self) -> bool {
        self.pool.workaround != Workaround::default()
    }

    /// The first of `edits` with which the program does, for a judge, what it did past its slips.
    pub(super) fn without_slips(&mut self, edits: &[Edit<'_>]) -> Result<Option<String>, Trouble> {
        let before = Log::new(self.subject).with(self.pool.workaround.clone());
        for source in edits.iter().map(Edit::source) {
            let Ok(program) = self.subject.with_source(&source)? else { continue };
            let after = Log::new(&*program);
            let is_alike = |case: &&Case| Ok(before.quick(case)?.is_like(&after.quick(case)?));
            let cases: Vec<_> = self.pool.cases.iter().step_by(8).collect();
            if !map_while(&cases, || true, is_alike)?.contains(&false) {
                self.pool.workaround = Workaround::default();
                return Ok(Some(source));
            }
        }
        Ok(None)
    }

    pub(super) fn best(
        &mut self,
        tree: &Tree,
        edits: &[Edit<'_>],
    ) -> Result<Option<Found>, Trouble> {
        let Some(unedited) = Batch::build(self.subject, tree, Vec::new())?.pop() else {
            return Ok(None);
        };
        // A bug that shows only in an optimised build cannot be searched for in a batch.
        let Some(target) = self.pool.first_failure(&unedited, 0, 0..self.pool.cases.len())? else {
            return Ok(None);
        };

        // Each batch, with the numbers of its edits that mend the target.
        let mut hopeful = Vec::new();
        for edits in in_batches(edits) {
            if self.spent() >= 1.0 {
                break;
            }
            for batch in Batch::build(self.subject, tree, edits)? {
                let mut numbers = Vec::new();
                while let Some(number) = self.next_to_pass_all(&batch, target, &mut numbers)? {
                    let source = batch.edits[number - 1].source();
                    match self.first_failure(&source)? {
                        Some(case) => self.pool.add(case),
                        None => return Ok(Some(Found::Complete(source))),
                    }
                }
                hopeful.push((batch, numbers));
            }
        }
        let hopeful =
            hopeful.iter().flat_map(|(batch, numbers)| numbers.iter().map(move |&it| (batch, it)));
        self.best_part(&unedited, &Vec::from_iter(hopeful))
    }

    /// The number of the next edit that passes the whole pool. It and each before it that passes the
    /// `target` join the `hopeful`, after the last of which the search begins.
    fn next_to_pass_all(
        &self,
        batch: &Batch<'_>,
        target: usize,
        hopeful: &mut Vec<usize>,
    ) -> Result<Option<usize>, Trouble> {
        self.host.announce(message!("progress-mending"));
        let first = hopeful.last().map_or(1, |last| last + 1);
        let found = std::sync::Mutex::new(Vec::new());
        let passes_all = |number: usize| {
            self.host.report(Progress::Spent(self.spent()));
            if self.spent() >= 1.0 || !self.pool.passes(batch, number, target)? {
                return Ok(false);
            }
            found.lock().into_iter().for_each(|mut found| found.push(number));
            Ok(self.pool.failures(batch, number, |_| true, 1)?.is_empty())
        };
        let budget = Budget::Cases((batch.edits.len() + 1 - first) as u64);
        let swept = Sweep { budget, at_least: 0, host: &Unattended }.run(|turn, (): &mut ()| {
            let number = first + turn as usize;
            passes_all(number).map(|passes| passes.then_some(number)).transpose()
        });
        // The threads may have run on past it.
        hopeful.extend(
            found
                .into_inner()
                .into_iter()
                .flatten()
                .filter(|&it| it < first + swept.cases as usize),
        );
        hopeful.sort_unstable();
        swept.result.err().transpose()
    }

    /// Of the `hopeful` edits, the one that mends the most and breaks the least.
    fn best_part(
        &mut self,
        unedited: &Batch<'_>,
        hopeful: &[(&Batch<'_>, usize)],
    ) -> Result<Option<Found>, Trouble> {
        let (pool, is_in_time) = (&self.pool, || self.spent() < 1.0);
        let failing = pool.failures(unedited, 0, |_| true, usize::MAX)?;
        let sample: Vec<_> =
            failing.iter().copied().step_by(failing.len().div_ceil(SAMPLE).max(1)).collect();
        let mut ranked = map_while(hopeful, is_in_time, |&(batch, number)| {
            Ok((
                pool.failures(batch, number, |case| sample.contains(&case), usize::MAX)?.len(),
                batch,
                number,
            ))
        })?;
        ranked.sort_by_key(|&(failed, ..)| failed);
        ranked.truncate(FINALISTS);

        let finalists = map_while(&ranked, is_in_time, |&(_, batch, number)| {
            let mut failed =
                pool.failures(batch, number, |case| !failing.contains(&case), MAX_BROKEN + 1)?;
            let broken = failed.len();
            if broken > MAX_BROKEN {
                return Ok(None);
            }
            failed.extend(pool.failures(
                batch,
                number,
                |case| failing.contains(&case),
                usize::MAX,
            )?);
            let gain = failing.len().saturating_sub(failed.len() + 3 * broken);
            // Chance mends a case or two.
            Ok((gain >= 3).then(|| (gain, batch.edits[number - 1], failed)))
        })?;
        let best = finalists.into_iter().flatten().min_by_key(|&(gain, ..)| Reverse(gain));
        let at_first = self.failed_at_first.get_or_insert(failing);
        Ok(best.map(|(_, edit, failed)| {
            let is_harmless = failed.iter().all(|case| *case != 0 && at_first.contains(case));
            Found::Partial {
                source: edit.source(),
                is_worth_showing: is_harmless && 2 * failed.len() <= at_first.len(),
            }
        }))
    }

    /// A case that `source` fails when it is built and graded as any program is, or on which it
    /// reaches outside an array.
    pub(super) fn first_failure(&self, source: &str) -> Result<Option<Case>, Trouble> {
        self.host.announce(message!("progress-proving"));
        let Ok(program) = self.subject.with_source(source)? else {
            return Ok(Some(self.pool.cases[0].clone()));
        };
        let log = Log::new(&*program).with(self.pool.workaround.clone());
        let (failure, overrun) = rayon::join(
            || {
                Ok(grade::run(&log, &self.plan, &Unattended)?
                    .any_failure()
                    .map(|it| it.case.clone()))
            },
            || (!self.may_overrun).then(|| place::overrun(&log, &self.plan, &Unattended)),
        );
        failure.map(|failure| failure.or(overrun.flatten().map(|overrun| overrun.case)))
    }

    /// The share of the time that is gone.
    fn spent(&self) -> f64 {
        (self.host.now() - self.started).div_duration_f64(self.time)
    }
}

/// An edit that no switch can make is a batch of its own, after the first of the others.
fn in_batches<'e>(edits: &'e [Edit<'e>]) -> Vec<Vec<&'e Edit<'e>>> {
    let (alone, switched): (Vec<_>, Vec<_>) =
        edits.iter().partition(|edit| edit.kind == Kind::Enlarge);
    let mut switched = switched.into_iter();
    let mut batches = BATCH_SIZES.map(|size| Vec::from_iter(switched.by_ref().take(size))).to_vec();
    batches.splice(1..1, alone.into_iter().take(MAX_ALONE).map(|edit| vec![edit]));
    batches.retain(|batch| !batch.is_empty());
    batches
}
