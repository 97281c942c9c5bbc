//! Trying edits, in their order, on a pool of small cases.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use blizzard_check::grade::{self, FRESH_CASES, Focus, Plan, Scoring};
use blizzard_check::sweep::{Sweep, map_while};
use blizzard_check::{Budget, Host, Log, Progress, Subject, Trouble, Unattended, Workaround};
use blizzard_core::Case;
use blizzard_gen::is_easy_to_follow;
use blizzard_messages::message;

use super::batch::Batch;
use super::edit::{Edit, Kind};
use super::syntax::Tree;
use crate::{Findings, place};

/// How many generated cases join the small stored ones in the pool.
const GENERATED: u64 = 100;
/// The first batch is small, since the fix is usually in it.
const BATCH_SIZES: [usize; 5] = [250, 500, 750, 750, 750];
/// One bug can hide another, so an edit that is right may still fail this many cases that passed.
const MAX_BROKEN: usize = 3;

pub(super) struct Search<'a> {
    subject: &'a dyn Subject,
    terms: Workaround,
    /// All that `grade` would run.
    plan: Plan,
    /// The counterexample, and then small to large.
    pool: Vec<Case>,
    /// Which of them the program passed before any edit.
    passed_at_first: Option<Vec<bool>>,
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

/// How an edit did on the pool.
struct Outcome<'e> {
    edit: &'e Edit<'e>,
    /// The cases that it still fails, or now fails.
    failed: Vec<usize>,
    gain: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        log: &Log<'a>,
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
        let tests =
            plan.stored.iter().cloned().chain((0..GENERATED).map(|index| plan.generated(index)));
        let mut pool: Vec<_> =
            tests.map(|test| test.case().clone()).filter(is_easy_to_follow).collect();
        pool.sort_by_key(|case| (case.spells().len(), case.board().marbles().len()));
        pool.insert(0, example.clone());
        let (subject, terms) = (log.subject(), findings.slips.workaround.clone());
        let may_overrun = findings.out_of_bounds.is_some();
        Self {
            subject,
            terms,
            plan,
            pool,
            passed_at_first: None,
            may_overrun,
            host,
            started: host.now(),
            time,
        }
    }

    /// The slips that are still worked around.
    pub(super) fn terms(&self) -> &Workaround {
        &self.terms
    }

    /// The first of `edits` with which the program does, for a judge, what it did past its slips.
    pub(super) fn without_slips(&mut self, edits: &[Edit<'_>]) -> Result<Option<String>, Trouble> {
        let before = Log::new(self.subject).with(self.terms.clone());
        for source in edits.iter().map(Edit::source) {
            let Ok(program) = self.subject.with_source(&source)? else { continue };
            let after = Log::new(&*program);
            let is_alike = |case| Ok(before.quick(case)?.is_like(&after.quick(case)?));
            if !map_while(&self.pool[..20], || true, is_alike)?.contains(&false) {
                self.terms = Workaround::default();
                return Ok(Some(source));
            }
        }
        Ok(None)
    }

    /// The first of `edits` that is complete, or else the one that gains the most.
    pub(super) fn best(
        &mut self,
        tree: &Tree,
        edits: &[Edit<'_>],
    ) -> Result<Option<Found>, Trouble> {
        let Some(unedited) = Batch::build(self.subject, tree, Vec::new())?.pop() else {
            return Ok(None);
        };
        let passes = |case: &Case| unedited.passes(0, case, &self.terms);
        let mut passed = map_while(&self.pool, || true, passes)?;
        let passed_at_first = self.passed_at_first.get_or_insert_with(|| passed.clone()).clone();
        // A bug that shows only in an optimised build cannot be searched for in a batch.
        let Some(target) = passed.iter().position(|passed| !passed) else { return Ok(None) };

        let (mut best, mut tried): (Option<Outcome<'_>>, _) = (None, 0);
        for edits in in_batches(edits) {
            if self.spent() >= 1.0 {
                break;
            }
            self.host.announce(message!("progress-trying-edits", count = tried));
            tried += edits.len();
            for batch in Batch::build(self.subject, tree, edits)? {
                let mut from = 0;
                while from < batch.edits.len() {
                    let (outcomes, next) = self.try_edits(&batch, from, target, &passed)?;
                    from = next;
                    for mut outcome in outcomes {
                        if outcome.failed.is_empty() {
                            let source = outcome.edit.source();
                            let Some(case) = self.first_failure(&source)? else {
                                return Ok(Some(Found::Complete(source)));
                            };
                            let is_broken = unedited.passes(0, &case, &self.terms)?;
                            outcome.failed.push(self.pool.len());
                            self.pool.push(case);
                            passed.push(is_broken);
                            if is_broken {
                                continue;
                            }
                        }
                        if best.as_ref().is_none_or(|best| outcome.gain > best.gain) {
                            best = Some(outcome);
                        }
                    }
                }
            }
        }
        Ok(best.map(|Outcome { edit, failed, .. }| {
            let is_harm = |&index: &usize| index == 0 || passed_at_first.get(index) == Some(&true);
            let failed_at_first = passed_at_first.iter().filter(|passed| !**passed).count();
            let is_worth_showing =
                2 * failed.len() <= failed_at_first && !failed.iter().any(is_harm);
            Found::Partial { source: edit.source(), is_worth_showing }
        }))
    }

    /// Tries the edits of `batch`, starting at `from`, until one passes the whole pool. Gives those
    /// that help, in their order, and where to go on.
    fn try_edits<'e>(
        &self,
        batch: &Batch<'e>,
        from: usize,
        target: usize,
        passed: &[bool],
    ) -> Result<(Vec<Outcome<'e>>, usize), Trouble> {
        // A case that has broken one edit is likely to break the next, so it moves to the front.
        let order = Mutex::new(Vec::from_iter((0..passed.len()).filter(|&index| passed[index])));
        let order = || order.lock().unwrap_or_else(PoisonError::into_inner);
        let failures = Vec::from_iter((0..passed.len()).filter(|&index| !passed[index]));
        let try_edit = |index: usize| {
            let passes = |case: usize| batch.passes(index + 1, &self.pool[case], &self.terms);
            self.host.report(Progress::Spent(self.spent()));
            if self.spent() >= 1.0 || !passes(target)? {
                return Ok(None);
            }
            let (mut failed, cases) = (Vec::new(), order().clone());
            for case in cases {
                if !passes(case)? {
                    order().sort_by_key(|&other| other != case);
                    failed.push(case);
                    if failed.len() > MAX_BROKEN {
                        return Ok(None);
                    }
                }
            }
            let broken = failed.len();
            for &case in &failures {
                failed.extend((!passes(case)?).then_some(case));
            }
            // Chance mends a case or two.
            let gain = (failures.len() + broken - failed.len()).saturating_sub(4 * broken);
            let helps = failed.is_empty() || gain >= 3.max(failures.len() / 20);
            Ok(helps.then(|| Outcome { edit: batch.edits[index], failed, gain }))
        };

        let helpful = Mutex::new(Vec::new());
        let budget = Budget::Cases((batch.edits.len() - from) as u64);
        let swept = Sweep { budget, at_least: 0, host: &Unattended }.run(|number, (): &mut ()| {
            let outcome = try_edit(from + number as usize).transpose()?;
            let ends = outcome.as_ref().map_or(true, |outcome| outcome.failed.is_empty());
            helpful.lock().unwrap_or_else(PoisonError::into_inner).push((number, outcome));
            ends.then_some(())
        });
        let mut helpful = helpful.into_inner().unwrap_or_else(PoisonError::into_inner);
        helpful.retain(|&(number, _)| number < swept.cases);
        helpful.sort_by_key(|&(number, _)| number);
        let outcomes =
            helpful.into_iter().map(|(_, outcome)| outcome).collect::<Result<_, Trouble>>()?;
        Ok((outcomes, from + swept.cases as usize))
    }

    /// A case that `source` fails when it is built and graded as any program is, or on which it
    /// reaches outside an array.
    pub(super) fn first_failure(&self, source: &str) -> Result<Option<Case>, Trouble> {
        self.host.announce(message!("progress-proving"));
        let Ok(program) = self.subject.with_source(source)? else {
            return Ok(Some(self.pool[0].clone()));
        };
        let log = Log::new(&*program).with(self.terms.clone());
        let failure =
            grade::search(&log, &self.plan, self.plan.budget, |_| true, &Unattended)?.failure;
        let failure = match failure {
            Some(result) => Some(result.trial),
            None => grade::run(&log, &self.plan, &Unattended)?.any_failure().cloned(),
        };
        let overrun = || place::overrun(&log, &self.plan, &Unattended).map(|overrun| overrun.case);
        Ok(failure
            .map(|trial| trial.case)
            .or_else(|| if self.may_overrun { None } else { overrun() }))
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
    batches.splice(1..1, alone.into_iter().take(6).map(|edit| vec![edit]));
    batches.retain(|batch| !batch.is_empty());
    batches
}
