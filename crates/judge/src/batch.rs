//! Checking many programs side by side, with a bar that counts them.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{iter, panic, thread};

use anyhow::Context;
use blizzard_check::{Host, Progress};
use blizzard_messages::message;
use blizzard_messages::text::harmless;
use indicatif::ProgressBar;

use crate::terminal;

pub(crate) struct Batch {
    pub(crate) bar: ProgressBar,
    count: usize,
    started: Instant,
}

impl Batch {
    pub(crate) fn new(count: usize) -> Self {
        Self { bar: terminal::progress(count as u64), count, started: Instant::now() }
    }

    pub(crate) fn show(&self, name: &str) {
        self.bar.set_message(format!("{}/{} {}", self.bar.position(), self.count, harmless(name)));
    }

    /// `work` for each index, in their order. A job finishes one before it starts the next.
    ///
    /// In one shared pool, a thread that waits takes up more work, and ever more programs are alive.
    pub(crate) fn run<T: Send>(
        &self,
        jobs: usize,
        work: impl Fn(usize) -> anyhow::Result<T> + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let (next, workers) = (AtomicUsize::new(0), jobs.min(self.count));
        let job = || -> anyhow::Result<Vec<_>> {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs / workers).build()?;
            let indices = iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let done = indices.take_while(|&index| index < self.count).map(|index| {
                let result = pool.install(|| work(index));
                self.bar.inc(1);
                Ok((index, result.inspect_err(|_| next.store(self.count, Relaxed))?))
            });
            done.collect()
        };
        let mut done = thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, job);
            let started: Result<Vec<_>, _> = (0..workers).map(start).collect();
            let mut done = Vec::new();
            for job in started.context(message!("jobs-not-started"))? {
                done.extend(job.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
            }
            anyhow::Ok(done)
        })?;
        self.bar.finish_and_clear();
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    }
}

/// The steps of one program's checks are not shown.
impl Host for Batch {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn report(&self, _: Progress) {}
}
