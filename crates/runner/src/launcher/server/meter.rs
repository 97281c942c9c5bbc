//! Deciding, from one sample after another, when a run must be stopped.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use blizzard_run::{Limit, Limits, MIB};
use rustix::process::Pid;

use super::usage::Usage;

/// The time between samples. Most runs end before the first.
const TICK: Duration = Duration::from_millis(10);

/// How many times its idle limit a run may last on the clock, however busy the machine is.
const WALL_FACTOR: u32 = if cfg!(target_os = "linux") { 30 } else { 3 };

/// The system time that touching a MiB may take in a virtual machine. A run is not stopped for
/// that, so that a greedy one lives to meet its memory limit.
const PAGING_PER_MIB: Duration = Duration::from_millis(8);

pub(super) struct Meter {
    pub(super) limits: Limits,
    last_sample: Instant,
    wall_time: Duration,
    idle_time: Duration,
    /// What a warm runtime had used before this run.
    before: Usage,
    /// What each process had used when last seen. The kernel keeps no account of one whose parent
    /// ignores `SIGCHLD`.
    seen: HashMap<Pid, Duration>,
    pub(super) peak_memory: u64,
}

impl Meter {
    pub(super) fn new(limits: Limits, before: Usage) -> Self {
        let (wall_time, idle_time, seen, peak_memory) = Default::default();
        Self {
            limits,
            last_sample: Instant::now(),
            wall_time,
            idle_time,
            before,
            seen,
            peak_memory,
        }
    }

    /// The least CPU time that the run has used.
    pub(super) fn sampled_cpu_time(&self) -> Duration {
        let before = self.before.processes.iter().map(|(_, own)| own).sum();
        self.seen.values().sum::<Duration>().saturating_sub(before)
    }

    /// How long until the next sample.
    pub(super) fn until_due(&self) -> Duration {
        TICK.saturating_sub(self.last_sample.elapsed())
    }

    /// The limit that the run has passed, if any. With no sample, only the clock is known.
    pub(super) fn record(&mut self, usage: Option<Usage>, waits_for_us: bool) -> Option<Limit> {
        // Neither a full pipe nor a long gap, in which we were held up, is the program's doing.
        let elapsed =
            self.last_sample.elapsed().min(if waits_for_us { Duration::ZERO } else { 10 * TICK });
        self.last_sample = Instant::now();
        self.advance(elapsed, &usage.unwrap_or(Usage { busy: true, ..Usage::default() }))
    }

    fn advance(&mut self, elapsed: Duration, usage: &Usage) -> Option<Limit> {
        self.wall_time += elapsed;
        if !usage.busy {
            self.idle_time += elapsed;
        }
        self.peak_memory = self.peak_memory.max(usage.memory);
        let paging = PAGING_PER_MIB * (self.peak_memory / MIB) as u32;
        self.seen.extend(usage.processes.iter().copied());
        let counted = usage.cpu_time().saturating_sub(self.before.cpu_time());
        let excused = paging.min(usage.system_time.saturating_sub(self.before.system_time));
        let cpu_time = counted.max(self.sampled_cpu_time()).saturating_sub(excused);
        let idle_limit = self.limits.idle_time();
        let passed = [
            (usage.tasks > self.limits.tasks, Limit::Tasks),
            (usage.memory > self.limits.memory, Limit::Memory),
            (usage.hidden_files > self.limits.files, Limit::Files),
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

    fn after_five_seconds(usage: Usage) -> Option<Limit> {
        Meter::new(Limits::default(), Usage::default()).advance(Duration::from_secs(5), &usage)
    }

    #[test]
    fn waiting_for_a_core_is_free_but_sleeping_is_not() {
        assert_eq!(after_five_seconds(Usage { busy: true, ..Usage::default() }), None);
        assert_eq!(after_five_seconds(Usage::default()), Some(Limit::IdleTime));
    }

    #[test]
    fn system_time_is_excused_only_as_far_as_memory_explains_it() {
        let system_time = Duration::from_secs(2);
        let holding = |memory| Usage { busy: true, system_time, memory, ..Usage::default() };
        assert_eq!(after_five_seconds(holding(900 * MIB)), None);
        assert_eq!(after_five_seconds(holding(MIB)), Some(Limit::CpuTime));
    }
}
