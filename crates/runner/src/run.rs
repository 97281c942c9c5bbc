//! What one run did.

use std::time::Duration;

use blizzard_messages::{Message, message};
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
    /// Whether it read or mapped its standard input. Where the temporary folder keeps no access
    /// times (`noatime`), only reading from descriptor 0 shows.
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

impl Run {
    pub(crate) fn crashed(&self) -> bool {
        !matches!(self.ending, Ending::Exited(0) | Ending::Exceeded(_))
    }

    /// Where a runtime's complaint would be. The JVM's go to standard output.
    pub(crate) fn words(&self) -> String {
        let start = &self.stdout[..self.stdout.len().min(4096)];
        format!("{}{}", String::from_utf8_lossy(start), self.stderr)
    }
}

impl Ending {
    /// What the run did, such as "exited with code 1".
    pub fn describe(self, limits: &Limits) -> String {
        self.message(limits).to_string()
    }

    /// What [`describe`](Self::describe) says, for any language.
    #[doc(hidden)]
    pub fn message(self, limits: &Limits) -> Message {
        match self {
            Self::Exited(code) => message!("ended-exit", code = code),
            Self::Exceeded(limit) => limit.message(limits),
            // These numbers are the same on every Unix.
            Self::Signalled(4 | 5) => message!("ended-trap"),
            Self::Signalled(6) => message!("ended-abort"),
            Self::Signalled(8) => message!("ended-division"),
            Self::Signalled(11) => message!("ended-segfault"),
            Self::Signalled(signal) => message!("ended-signal", signal = signal),
        }
    }
}
