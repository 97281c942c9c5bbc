//! What one run did.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Limit, Limits};

/// What one run did.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// User and system time, of all its processes.
    pub cpu_time: Duration,
    /// The most resident memory, in bytes.
    pub peak_memory: u64,
    /// Standard output, up to the limit.
    pub stdout: Vec<u8>,
    /// Standard error. A long one loses its middle.
    pub stderr: String,
    /// Whether it read from descriptor 0. Opening `/dev/stdin` anew does not show here.
    pub read_stdin: bool,
    /// Whether it left a file in its scratch folder.
    pub wrote_files: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By this signal.
    Signalled(i32),
    /// Past a limit, whether it was stopped there or finished first.
    Exceeded(Limit),
}

impl Ending {
    /// What the run did, such as "exited with code 1".
    pub fn describe(self, limits: &Limits) -> String {
        match self {
            Self::Exited(code) => format!("exited with code {code}"),
            Self::Exceeded(limit) => limit.describe(limits),
            // These numbers are the same on every Unix.
            Self::Signalled(signal) => match signal {
                4 | 5 => "hit a trap: does a function end without returning its value?".to_owned(),
                6 => "aborted (SIGABRT): an uncaught exception or a failed check".to_owned(),
                8 => "crashed (SIGFPE): a division by zero".to_owned(),
                11 => "crashed (SIGSEGV): a bad index or pointer, or endless recursion".to_owned(),
                _ => format!("was ended by signal {signal}"),
            },
        }
    }
}
