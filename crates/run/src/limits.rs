//! What one run may use.

use std::time::Duration;

use blizzard_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// A mebibyte.
pub const MIB: u64 = 1 << 20;

/// What one run may use, all its processes together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// User and system time.
    pub cpu_time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// Standard output, in bytes.
    pub output: u64,
    /// The files in the scratch folder, in bytes.
    pub files: u64,
    /// Processes and threads at one time.
    pub tasks: u64,
}

impl Limits {
    /// How long a run may sleep or block. Waiting for a core does not count, so that a busy
    /// machine changes no verdict.
    pub fn idle_time(&self) -> Duration {
        self.cpu_time.saturating_add(Duration::from_secs(1))
    }
}

impl Default for Limits {
    /// 1 s, 1024 MiB of memory, 16 MiB each of output and files, and 128 tasks.
    fn default() -> Self {
        Self {
            cpu_time: Duration::from_secs(1),
            memory: 1024 * MIB,
            output: 16 * MIB,
            files: 16 * MIB,
            tasks: 128,
        }
    }
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// [`Limits::cpu_time`].
    CpuTime,
    /// [`Limits::cpu_time`] by the clock, which is all that a browser can measure.
    ClockTime,
    /// [`Limits::idle_time`].
    IdleTime,
    /// [`Limits::memory`].
    Memory,
    /// [`Limits::output`].
    Output,
    /// [`Limits::files`].
    Files,
    /// [`Limits::tasks`].
    Tasks,
}

impl Limit {
    /// What a run did to pass this limit, such as "used more than 1 s of CPU time".
    pub(crate) fn message(self, limits: &Limits) -> Message {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        match self {
            Self::CpuTime => message!("ended-cpu-time", seconds = seconds(limits.cpu_time)),
            Self::ClockTime => message!("ended-clock-time", seconds = seconds(limits.cpu_time)),
            Self::IdleTime => message!("ended-idle-time", seconds = seconds(limits.idle_time())),
            Self::Memory => message!("ended-memory", mib = limits.memory / MIB),
            Self::Output => message!("ended-output", mib = limits.output / MIB),
            Self::Files => message!("ended-files", mib = limits.files / MIB),
            Self::Tasks => message!("ended-tasks", count = limits.tasks),
        }
    }
}
