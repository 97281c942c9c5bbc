//! What a run of a program may use, and what it did.
//!
//! A process and a browser's sandbox both give a [`Run`], and every check reads that same type.

#![forbid(unsafe_code)]

mod limits;
mod options;

use std::borrow::Cow;
use std::time::Duration;

use blizzard_messages::{Message, message};
use serde::{Deserialize, Serialize};

pub use limits::{Limit, Limits, MIB};
pub use options::{Instrument, RunOptions};

/// What one run did.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it was allowed.
    pub limits: Limits,
    /// User and system time, of all its processes.
    pub cpu_time: Duration,
    /// The most resident memory, in bytes.
    pub peak_memory: u64,
    /// Standard output, up to the limit.
    pub stdout: Vec<u8>,
    /// Standard error. A long one loses its middle.
    pub stderr: String,
    /// What a watcher or a profiler recorded. See [`Instrument`] for the format.
    pub trace: String,
    /// Whether it read or mapped its standard input. Where the temporary folder keeps no access
    /// times (`noatime`), only reading from descriptor 0 shows.
    pub read_stdin: bool,
    /// Whether it left a file in its scratch folder.
    pub wrote_files: bool,
    /// Whether a runtime that has served other runs served this one.
    pub was_warm: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By this signal.
    Signalled(i32),
    /// By a fault that a browser caught, which standard error describes.
    Trapped,
    /// Past a limit, whether it was stopped there or finished first.
    Exceeded(Limit),
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(0)
    }
}

impl Run {
    /// A run that read its input, printed `answer` and ended.
    pub fn printing(answer: impl ToString) -> Self {
        Self { stdout: answer.to_string().into_bytes(), read_stdin: true, ..Self::default() }
    }

    /// Standard output as text.
    pub fn printed(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.stdout)
    }

    /// Whether it ended abnormally, and not because of a limit.
    pub fn crashed(&self) -> bool {
        !matches!(self.ending, Ending::Exited(0) | Ending::Exceeded(_))
    }

    /// What it did, such as "exited with code 1", unless it ended normally.
    pub fn cause(&self) -> Option<Message> {
        Some(match self.ending {
            Ending::Exited(0) => return None,
            Ending::Exited(code) => message!("ended-exit", code = code),
            Ending::Exceeded(limit) => limit.message(&self.limits),
            Ending::Trapped => message!("ended-in-browser"),
            // These numbers are the same on every Unix.
            Ending::Signalled(4 | 5) => message!("ended-trap"),
            Ending::Signalled(6) => message!("ended-abort"),
            Ending::Signalled(8) => message!("ended-division"),
            Ending::Signalled(11) => message!("ended-segfault"),
            Ending::Signalled(signal) => message!("ended-signal", signal = signal),
        })
    }
}
