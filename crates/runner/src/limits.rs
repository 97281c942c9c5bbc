//! What one run may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) const MIB: u64 = 1 << 20;

/// What one run may use, all its processes together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
    pub(crate) const COMPILER: Self = Self {
        cpu_time: Duration::from_secs(20),
        memory: 2048 * MIB,
        output: 16 * MIB,
        files: 256 * MIB,
        // Linkers start a thread for each core.
        tasks: 1024,
    };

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
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::cpu_time`].
    CpuTime,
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
    pub(crate) fn describe(self, limits: &Limits) -> String {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        match self {
            Self::CpuTime => format!("used more than {} s of CPU time", seconds(limits.cpu_time)),
            Self::IdleTime => {
                format!("slept or waited for more than {} s", seconds(limits.idle_time()))
            }
            Self::Memory => format!("needed more than {} MiB of memory", limits.memory / MIB),
            Self::Output => format!("printed more than {} MiB", limits.output / MIB),
            Self::Files => format!("wrote more than {} MiB of files", limits.files / MIB),
            Self::Tasks => format!("started more than {} processes or threads", limits.tasks),
        }
    }
}
