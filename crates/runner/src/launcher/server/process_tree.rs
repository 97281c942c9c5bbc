//! The processes of one run, and their end.

use std::io;
use std::time::{Duration, Instant};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};

use super::usage::{self, Usage};
use crate::launcher::sys::{self, Reaped};

/// How long to go on killing processes that have left the group, which only unconfined ones can.
const KILL_TIMEOUT: Duration = Duration::from_secs(10);

/// A child and its descendants. None outlives this value.
pub(super) struct ProcessTree {
    /// Also the id of their process group. `None` once reaped.
    leader: Option<Pid>,
}

impl ProcessTree {
    pub(super) fn led_by(leader: Pid) -> Self {
        Self { leader: Some(leader) }
    }

    pub(super) fn leader_has_ended(&self) -> io::Result<bool> {
        let Some(leader) = self.leader else { return Ok(true) };
        // It is left unreaped, so that its id stays its own.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(leader), options)?.is_some())
    }

    pub(super) fn usage(&self, max_tasks: u64) -> Option<Usage> {
        Usage::sample(self.leader?, max_tasks)
    }

    /// Kills whoever is left. Gives the leader's status, and what they all used.
    pub(super) fn end(&mut self) -> io::Result<Reaped> {
        let leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        _ = kill_process_group(leader, Signal::KILL);
        _ = kill_process(leader, Signal::KILL);
        let mut all = sys::reap(leader)?;
        let started = Instant::now();
        while let Ok(orphan) = sys::reap_any() {
            if let Some(orphan) = orphan {
                all.cpu_time += orphan.cpu_time;
                all.peak_memory = all.peak_memory.max(orphan.peak_memory);
            } else if started.elapsed() < KILL_TIMEOUT {
                usage::own_children().into_iter().for_each(|c| _ = kill_process(c, Signal::KILL));
                std::thread::sleep(Duration::from_millis(1));
            } else {
                return Err(io::Error::other("it left a process that cannot be stopped"));
            }
        }
        Ok(all)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        _ = self.end();
    }
}
