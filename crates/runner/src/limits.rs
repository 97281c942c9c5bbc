//! The limits that only a process has.

use std::time::Duration;

use blizzard_run::{Limits, MIB};

/// Judges give deep recursion room; only the part in use counts as memory. macOS allows no more.
pub(crate) const STACK: u64 = if cfg!(target_vendor = "apple") { 65_520 << 10 } else { 512 * MIB };

#[cfg(unix)]
pub(crate) const OPEN_FILES: u64 = 256;

/// The CPU time after which a warm runtime is replaced, since the kernel's limit covers all its runs.
#[cfg(unix)]
pub(crate) const WARM_LIFETIME: Duration = Duration::from_secs(30);

/// The most that is read of a trace. The watchers stop a program at about 8 MiB.
pub(crate) const TRACE: u64 = 12 * MIB;

/// As much of [`STACK`] as a run can be given here.
pub(crate) fn stack_size() -> u64 {
    #[cfg(unix)]
    if let Some(ceiling) = rustix::process::getrlimit(rustix::process::Resource::Stack).maximum {
        return ceiling.min(STACK);
    }
    STACK
}

pub(crate) fn for_compiler(cpu_time: Duration) -> Limits {
    // Linkers start a thread for each core.
    Limits { cpu_time, memory: 2048 * MIB, output: 16 * MIB, files: 256 * MIB, tasks: 1024 }
}
