//! The terminal as the host of a long job: the real clock, and a progress bar.

use std::time::{Duration, Instant};

use blizzard_check::{Host, Progress};
use blizzard_messages::message;
use blizzard_messages::text::harmless;
use indicatif::ProgressBar;

use crate::terminal;

pub(crate) struct Bar {
    pub(crate) bar: ProgressBar,
    counts_steps: bool,
    started: Instant,
}

impl Bar {
    /// For a job that counts this many steps.
    pub(crate) fn of_steps(steps: usize) -> Self {
        Self { bar: terminal::progress(steps as u64), counts_steps: true, started: Instant::now() }
    }

    /// For a job that spends a budget.
    pub(crate) fn of_budget() -> Self {
        Self { counts_steps: false, ..Self::of_steps(1000) }
    }
}

impl Host for Bar {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn report(&self, progress: Progress) {
        let length = self.bar.length().unwrap_or(0) as f64;
        match progress {
            _ if self.bar.is_hidden() => {}
            Progress::Spent(_) if self.counts_steps => {}
            Progress::Spent(share) => self.bar.set_position((share * length) as u64),
            Progress::Tested(result) => {
                let (name, verdict) = (result.test.name(), result.trial.verdict.code());
                self.announce(message!("progress-test", name = name, verdict = verdict));
            }
            Progress::Step => self.bar.inc(1),
            Progress::Doing(step) => self.bar.set_message(harmless(step.say(terminal::lang()))),
        }
    }
}
