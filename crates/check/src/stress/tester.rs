//! Trying the subject on cases, with a memory of what it did.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use blizzard_core::Case;
use blizzard_messages::Message;

use crate::{Attempt, Host, Progress, Request, Subject, Trouble};

/// How runs are made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// In a warm runtime, and with a time limit that suits the case. What this finds must be confirmed.
    Quick,
    /// As a judge makes them.
    Exact,
}

pub(super) struct Tester<'a> {
    pub(super) subject: &'a dyn Subject,
    pub(super) host: &'a dyn Host,
    pub(super) pace: Pace,
    /// By the hash of the case, since a case can take megabytes.
    memory: Mutex<HashMap<u64, Attempt>>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(subject: &'a dyn Subject, host: &'a dyn Host, pace: Pace) -> Self {
        Self { subject, host, pace, memory: Mutex::default() }
    }

    pub(super) fn attempt(&self, case: &Case) -> Result<Attempt, Trouble> {
        attempt(self.subject, case, self.pace)
    }

    /// Like [`attempt`](Self::attempt), but runs no case twice.
    pub(super) fn recall(&self, case: &Case) -> Result<Attempt, Trouble> {
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
        let memory = || self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memory().get(&key) {
            return Ok(known.clone());
        }
        let attempt = self.attempt(case)?;
        memory().insert(key, attempt.clone());
        Ok(attempt)
    }

    pub(super) fn announce(&self, step: Message) {
        self.host.report(Progress::Doing(step));
    }
}

pub(super) fn attempt(subject: &dyn Subject, case: &Case, pace: Pace) -> Result<Attempt, Trouble> {
    let is_quick = pace == Pace::Quick;
    let run = subject.run(Request {
        input: &case.to_string(),
        patience: is_quick.then(|| patience(case)),
        may_be_warm: is_quick,
        also_as_file: None,
    })?;
    Ok(Attempt::new(&run, blizzard_core::solve(case).score()))
}

/// Several times what a slow Python solution needs: a pass over the board for each spell, and for each
/// wave of the deepest chain that fits.
pub(super) fn patience(case: &Case) -> Duration {
    let cells = case.board().capacity() as u64;
    let passes = case.spells().len() as u64 + cells / 4;
    Duration::from_millis(100) + Duration::from_micros(20 * cells * passes)
}
