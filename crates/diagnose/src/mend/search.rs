//! Looking among the edits for one that is complete, or else for the one that helps the most.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use blizzard_check::sweep::{Sweep, map_while};
use blizzard_check::{Budget, Host, Progress, Subject, Trouble, Unattended};
use blizzard_messages::message;

use super::batch::Batch;
use super::edit::{Edit, Kind};
use super::pool::Pool;
use super::proof::Proof;
use super::syntax::Tree;

/// The first batch is small, since the fix is usually in it. No more edits are tried for one bug.
const BATCH_SIZES: [usize; 5] = [250, 500, 750, 750, 750];
/// After so many batches, an edit that plainly mends one of several bugs ends the search for that one.
const LIKELY_BATCHES: usize = 2;
/// How many edits that need a build of their own are tried.
const MAX_ALONE: usize = 6;
/// The share of the time for trying edits. The rest is for weighing those that help.
const TRYING: f64 = 0.85;
/// The hopeful edits are ranked on so many failures. The best are then tried on all, a few at a time.
const SAMPLE: usize = 10;
const FINALISTS: usize = 4;
const HEATS: usize = 8;
/// One bug can hide another, so an edit that is right may still fail this many cases that passed.
const MAX_BROKEN: usize = 3;

pub(super) struct EditSearch<'a> {
    pub(super) subject: &'a dyn Subject,
    pub(super) pool: Pool,
    pub(super) proof: Proof<'a>,
    pub(super) host: &'a dyn Host,
    pub(super) started: Duration,
    pub(super) time: Duration,
}

pub(super) enum Found {
    /// This source passes everything.
    Complete(String),
    Partial(Partial),
    Nothing,
    /// The program does not build, or does not fail, behind a switch.
    Unsearchable,
}

/// An edit that helps, and the cases of the pool that fail before and after it.
pub(super) struct Partial {
    pub(super) source: String,
    pub(super) failed_before: Vec<usize>,
    pub(super) failed_after: Vec<usize>,
}

/// An edit that mends the first failure: its batch, and its number there.
type Hopeful<'b, 'e> = (&'b Batch<'e>, usize);

impl EditSearch<'_> {
    pub(super) fn best(&mut self, tree: &Tree, edits: &[Edit<'_>]) -> Result<Found, Trouble> {
        let Some(unedited) = Batch::build(self.subject, tree, Vec::new())?.pop() else {
            return Ok(Found::Unsearchable);
        };
        let Some(target) = self.pool.first_failure(&unedited, 0, 0..self.pool.cases.len())? else {
            return Ok(Found::Unsearchable);
        };

        let (groups, mut best) = (in_batches(edits), None);
        let (likely, unlikely) = groups.split_at(LIKELY_BATCHES.min(groups.len()));
        for groups in [likely, unlikely] {
            let mut tried = Vec::new();
            for edits in groups {
                if self.spent() >= TRYING {
                    break;
                }
                for batch in Batch::build(self.subject, tree, edits.clone())? {
                    match self.try_batch(&batch, target)? {
                        Ok(source) => return Ok(Found::Complete(source)),
                        Err(numbers) => tried.push((batch, numbers)),
                    }
                }
            }
            let hopeful = tried
                .iter()
                .flat_map(|(batch, numbers)| numbers.iter().map(move |&it| (batch, it)));
            best = strongest(
                best.into_iter().chain(self.best_part(&unedited, &Vec::from_iter(hopeful))?),
            );
            if best
                .as_ref()
                .is_some_and(|it| it.broken() == 0 && 3 * it.gain() >= it.failed_before.len())
            {
                break;
            }
        }
        Ok(best.map_or(Found::Nothing, Found::Partial))
    }

    /// The first source that is proven, or else the numbers of the edits that pass the `target`.
    fn try_batch(
        &mut self,
        batch: &Batch<'_>,
        target: usize,
    ) -> Result<Result<String, Vec<usize>>, Trouble> {
        let is_hopeful = Vec::from_iter((0..=batch.edits.len()).map(|_| AtomicBool::new(false)));
        let mut first = 1;
        loop {
            self.host.announce(message!("progress-mending"));
            let passes_all = |number: usize| {
                self.host.report(Progress::Spent(self.spent()));
                let passes = self.spent() < TRYING && self.pool.passes(batch, number, target)?;
                is_hopeful[number].store(passes, Relaxed);
                Ok(passes && self.pool.failures(batch, number, |_| true, 1)?.is_empty())
            };
            let budget = Budget::Cases((is_hopeful.len() - first) as u64);
            let swept =
                Sweep { budget, at_least: 0, host: &Unattended }.run(|turn, (): &mut ()| {
                    let number = first + turn as usize;
                    passes_all(number).map(|passes| passes.then_some(number)).transpose()
                });
            let Some(number) = swept.result.err().transpose()? else {
                return Ok(Err((1..is_hopeful.len())
                    .filter(|&it| is_hopeful[it].load(Relaxed))
                    .collect()));
            };
            self.host.announce(message!("progress-proving"));
            let source = batch.edits[number - 1].source();
            match self.proof.refutation(&source, &self.pool.workaround)? {
                Some(case) => self.pool.add(case),
                None => return Ok(Ok(source)),
            }
            first = number + 1;
        }
    }

    /// Of the `hopeful` edits, the one that mends the most and breaks the least.
    fn best_part(
        &self,
        unedited: &Batch<'_>,
        hopeful: &[Hopeful<'_, '_>],
    ) -> Result<Option<Partial>, Trouble> {
        if hopeful.is_empty() {
            return Ok(None);
        }
        let (pool, is_in_time) = (&self.pool, || self.spent() < 1.0);
        let failing = pool.all_failures(unedited)?;
        let sample = Vec::from_iter(failing.iter().step_by(failing.len().div_ceil(SAMPLE).max(1)));
        let rank = |&(batch, number): &Hopeful<'_, '_>| {
            Ok(pool.failures(batch, number, |case| sample.contains(&&case), usize::MAX)?.len())
        };
        let mut ranked =
            Vec::from_iter(map_while(hopeful, is_in_time, rank)?.into_iter().zip(hopeful));
        ranked.sort_by_key(|&(failed, _)| failed);

        let weigh = |&(_, &(batch, number)): &(usize, &Hopeful<'_, '_>)| {
            let has_failed = |case| failing.contains(&case);
            let mut failed_after =
                pool.failures(batch, number, |case| !has_failed(case), MAX_BROKEN + 1)?;
            if failed_after.len() > MAX_BROKEN {
                return Ok(None);
            }
            failed_after.extend(pool.failures(batch, number, has_failed, usize::MAX)?);
            let source = batch.edits[number - 1].source();
            // Chance mends a case or two.
            Ok(Some(Partial { source, failed_before: failing.clone(), failed_after })
                .filter(|it| it.gain() >= 3))
        };
        let heat = |finalists| {
            map_while(finalists, is_in_time, weigh).map(|it| strongest(it.into_iter().flatten()))
        };
        ranked
            .chunks(FINALISTS)
            .take(HEATS)
            .find_map(|finalists| heat(finalists).transpose())
            .transpose()
    }

    /// The share of the time that is gone.
    fn spent(&self) -> f64 {
        (self.host.now() - self.started).div_duration_f64(self.time)
    }
}

impl Partial {
    fn broken(&self) -> usize {
        self.failed_after.iter().filter(|case| !self.failed_before.contains(case)).count()
    }

    /// A case that it breaks weighs as much as four that it mends.
    fn gain(&self) -> usize {
        self.failed_before.len().saturating_sub(self.failed_after.len() + 3 * self.broken())
    }
}

/// The first of those that gain the most.
fn strongest(edits: impl Iterator<Item = Partial>) -> Option<Partial> {
    edits.min_by_key(|edit| Reverse(edit.gain()))
}

/// An edit that no switch can make is a batch of its own, after the likely ones.
fn in_batches<'e>(edits: &'e [Edit<'e>]) -> Vec<Vec<&'e Edit<'e>>> {
    let (alone, switched): (Vec<_>, Vec<_>) =
        edits.iter().partition(|edit| edit.kind == Kind::Enlarge);
    let mut switched = switched.into_iter();
    let mut batches = BATCH_SIZES.map(|size| Vec::from_iter(switched.by_ref().take(size))).to_vec();
    batches.splice(
        LIKELY_BATCHES..LIKELY_BATCHES,
        alone.into_iter().take(MAX_ALONE).map(|edit| vec![edit]),
    );
    batches.retain(|batch| !batch.is_empty());
    batches
}
