//! Trying the subject on cases, with a memory of what it did.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use blizzard_core::Case;
use blizzard_messages::Message;

use crate::{Attempt, Host, Progress, Request, Subject, Trouble};

pub(super) struct Tester<'a> {
    pub(super) subject: &'a dyn Subject,
    pub(super) host: &'a dyn Host,
    memory: Mutex<HashMap<Case, Attempt>>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(subject: &'a dyn Subject, host: &'a dyn Host) -> Self {
        Self { subject, host, memory: Mutex::default() }
    }

    pub(super) fn attempt(&self, case: &Case) -> Result<Attempt, Trouble> {
        let run = self.subject.run(Request { input: &case.to_string(), ..Request::default() })?;
        Ok(Attempt::new(&run, blizzard_core::solve(case).score()))
    }

    /// Like [`attempt`](Self::attempt), but runs no case twice.
    pub(super) fn recall(&self, case: &Case) -> Result<Attempt, Trouble> {
        let memory = || self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memory().get(case) {
            return Ok(known.clone());
        }
        let attempt = self.attempt(case)?;
        memory().insert(case.clone(), attempt.clone());
        Ok(attempt)
    }

    pub(super) fn announce(&self, step: Message) {
        self.host.report(Progress::Doing(step));
    }
}
