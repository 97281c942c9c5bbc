//! What a long job needs from the front end that runs it.

use std::time::Duration;

use blizzard_messages::Message;

use crate::grade::TestResult;

/// A clock, and somewhere to show progress.
pub trait Host: Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Hears how far the job has come.
    fn report(&self, progress: Progress);

    /// Hears what the job does now.
    fn announce(&self, step: Message) {
        self.report(Progress::Doing(step));
    }
}

/// How far a job has come.
#[derive(Clone, Debug)]
pub enum Progress {
    /// It has spent this share of its budget, from 0 to 1.
    Spent(f64),
    /// It has finished one more of its steps.
    Step,
    /// It has run this test.
    Tested(Box<TestResult>),
    /// It is now doing this.
    Doing(Message),
}

/// A host that shows nothing, and whose clock stands still: give it a budget in cases.
#[derive(Clone, Copy, Debug)]
pub struct Unattended;

impl Host for Unattended {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn report(&self, _: Progress) {}
}

/// Tells whether less than `time` has passed since this call.
pub fn within(host: &dyn Host, time: Duration) -> impl Fn() -> bool + Sync {
    let deadline = host.now() + time;
    move || host.now() < deadline
}
