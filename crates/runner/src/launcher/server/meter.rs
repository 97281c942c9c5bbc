//! Deciding, from one census after another, when a run must be stopped.

use std::time::{Duration, Instant};

use super::census::Census;
use crate::limits::MIB;
use crate::{Limit, Limits};

/// The time between censuses. Most runs end before the first.
const TICK: Duration = Duration::from_millis(10);

/// How many times its idle limit a run may last on the clock, however busy the machine is.
const WALL_FACTOR: u32 = if cfg!(target_os = "linux") { 30 } else { 3 };

/// The system time that touching a MiB may take in a virtual machine. A run is not stopped for
/// that, so that a greedy one lives to meet its memory limit.
const PAGING_PER_MIB: Duration = Duration::from_millis(8);

pub(super) struct Meter {
    limits: Limits,
    last_census: Instant,
    wall_time: Duration,
    idle_time: Duration,
    pub(super) peak_memory: u64,
}

impl Meter {
    pub(super) fn new(limits: Limits) -> Self {
        let (wall_time, idle_time) = Default::default();
        Self { limits, last_census: Instant::now(), wall_time, idle_time, peak_memory: 0 }
    }

    /// How long until the next census.
    pub(super) fn until_due(&self) -> Duration {
        TICK.saturating_sub(self.last_census.elapsed())
    }

    /// The limit that the run has passed, if any. With no census, only the clock is known.
    pub(super) fn record(&mut self, census: Option<Census>) -> Option<Limit> {
        // A long gap means that the launcher was held up, which is not the program's doing.
        let elapsed = self.last_census.elapsed().min(10 * TICK);
        self.last_census = Instant::now();
        self.advance(elapsed, &census.unwrap_or(Census { busy: true, ..Census::default() }))
    }

    fn advance(&mut self, elapsed: Duration, census: &Census) -> Option<Limit> {
        self.wall_time += elapsed;
        if !census.busy {
            self.idle_time += elapsed;
        }
        self.peak_memory = self.peak_memory.max(census.memory);
        let paging = PAGING_PER_MIB * (self.peak_memory / MIB) as u32;
        let cpu_time = census.user_time + census.system_time.saturating_sub(paging);
        let idle_limit = self.limits.idle_time();
        let passed = [
            (census.tasks > self.limits.tasks, Limit::Tasks),
            (census.memory > self.limits.memory, Limit::Memory),
            (census.hidden_files > self.limits.files, Limit::Files),
            (cpu_time > self.limits.cpu_time, Limit::CpuTime),
            (self.idle_time > idle_limit, Limit::IdleTime),
            (self.wall_time > idle_limit.saturating_mul(WALL_FACTOR), Limit::IdleTime),
        ];
        passed.into_iter().find_map(|(passed, limit)| passed.then_some(limit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_five_seconds(census: Census) -> Option<Limit> {
        Meter::new(Limits::default()).advance(Duration::from_secs(5), &census)
    }

    #[test]
    fn waiting_for_a_core_is_free_but_sleeping_is_not() {
        assert_eq!(after_five_seconds(Census { busy: true, ..Census::default() }), None);
        assert_eq!(after_five_seconds(Census::default()), Some(Limit::IdleTime));
    }

    #[test]
    fn system_time_is_excused_only_as_far_as_memory_explains_it() {
        let system_time = Duration::from_secs(2);
        let holding = |memory| Census { busy: true, system_time, memory, ..Census::default() };
        assert_eq!(after_five_seconds(holding(900 * MIB)), None);
        assert_eq!(after_five_seconds(holding(MIB)), Some(Limit::CpuTime));
    }
}
