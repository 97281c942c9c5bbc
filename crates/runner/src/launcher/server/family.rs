//! The processes of one run, and their end.

use std::io;
use std::time::{Duration, Instant};

use super::census::{self, Census};
use crate::launcher::sys::{self, Pid, Reaped};

/// How long to go on killing processes that have left the group, which only unconfined ones can.
const HUNT: Duration = Duration::from_secs(10);

/// A child and its descendants. None outlives this value.
pub(super) struct Family {
    /// Also the id of their process group. `None` once reaped.
    leader: Option<Pid>,
}

impl Family {
    pub(super) fn led_by(leader: Pid) -> Self {
        Self { leader: Some(leader) }
    }

    pub(super) fn leader_has_ended(&self) -> io::Result<bool> {
        self.leader.map_or(Ok(true), sys::has_ended)
    }

    pub(super) fn census(&self, max_tasks: u64) -> Option<Census> {
        Census::take(self.leader?, max_tasks)
    }

    /// Kills whoever is left. Gives the leader's status, and what they all used.
    pub(super) fn end(&mut self) -> io::Result<Reaped> {
        let leader = self.leader.take().ok_or(io::ErrorKind::NotFound)?;
        sys::signal(-leader, libc::SIGKILL);
        sys::signal(leader, libc::SIGKILL);
        let mut all = sys::reap(leader)?;
        let started = Instant::now();
        while let Ok(orphan) = sys::reap_any() {
            if let Some(orphan) = orphan {
                all.cpu_time += orphan.cpu_time;
                all.peak_memory = all.peak_memory.max(orphan.peak_memory);
            } else if started.elapsed() < HUNT {
                census::own_children().into_iter().for_each(|c| sys::signal(c, libc::SIGKILL));
                std::thread::sleep(Duration::from_millis(1));
            } else {
                return Err(io::Error::other("it left a process that cannot be stopped"));
            }
        }
        Ok(all)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.end();
    }
}
